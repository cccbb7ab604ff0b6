"""Input made to hang, exhaust or crash the readers gets a message, or is read."""

import contextlib
import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from envdoctor.errors import InputError
from envdoctor.sources.files import read_files
from envdoctor.sources.files.patching import CannotPatch, Change, patch
from tests.files.samples import LOCKS, SAMPLES, listed, read, write

ALL = {**SAMPLES, **LOCKS}
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
REFUSED = {
    "a cycle": ("requirements.txt", "-r requirements.txt\n", "cycle"),
    "a huge line": ("requirements.txt", "a" * 2**21, "longer than"),
    "a huge continuation": ("requirements.txt", "a\\\n" * 2**19, "longer than"),
    "a long requirement": ("requirements.txt", "a" + ">=1," * 9000, "longer than"),
    "a deep marker": ("requirements.txt", "a;" + "(" * 4000, "not a valid requirement"),
    "binary": ("requirements.txt", b"\x7fELF\x02\x01\0\0" * 9, "binary"),
    "not UTF-8": ("requirements.txt", b"# caf\xe9\n", "save it as UTF-8"),
    "an alias bomb": ("environment.yml", BOMB + "dependencies: *a59\n", "expands to"),
    "deep YAML": ("environment.yml", "dependencies: " + "[" * 9000, "nest"),
    "deep TOML": ("pyproject.toml", "a = " + "[" * 9000, "nested"),
    "a long TOML key": ("pyproject.toml", "a\t." * 30000 + "a = 1", "nested"),
    "deep JSON": ("Pipfile.lock", "[" * 200_000, "nested"),
    "a long number": ("requirements.txt", "a==" + "9" * 5000, "digits"),
    "many groups": (
        "pyproject.toml",
        "[dependency-groups]\n" + "".join(f"g{n}=[]\n" for n in range(2000)),
        "groups",
    ),
    "a bomb of names": (
        "setup.py",
        "".join(f"a{n}=dict(**a{n + 1},**a{n + 1})\n" for n in range(60)) + "setup(**a0)",
        "steps",
    ),
    "a huge setup.py": ("setup.py", "a\n" * 2**20, "longer than"),
}
pieces = st.sampled_from(
    [
        *"\"'[]{}=,#\\\n\r\t -*:;@&!|^~<>.()é\x0c\u2028",
        '"""',
        "1",
        "-r ",
        "null",
        "[[",
        "9" * 5000,
        "\\u0000",
        "\\ud800",
    ]
)


def limit_memory():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


@pytest.mark.parametrize("case", REFUSED)
def test_is_refused_within_a_gigabyte(project, case):
    name, text, cause = REFUSED[case]
    done = subprocess.run(
        [sys.executable, "-m", "envdoctor", "check", write(name, text)],
        capture_output=True,
        text=True,
        preexec_fn=limit_memory if sys.platform == "linux" else None,
    )
    assert done.returncode == 2 and done.stderr.startswith(f"envdoctor: {name}") and cause in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs named pipes and symbolic links")
@pytest.mark.parametrize(
    "make", [lambda name: os.mkfifo(name), lambda name: os.symlink(name, name), os.mkdir]
)
def test_an_include_that_is_no_file(project, make):
    make("other.txt")
    with pytest.raises(InputError, match=r"other\.txt"):
        read("requirements.txt", "-r other.txt\n")


def test_includes_that_double_at_each_level_are_read_once(project):
    for level in range(50):
        write(f"{level}.txt", f"-r {level + 1}.txt\n" * 2)
    write("50.txt", "flask\n")
    assert listed(read("0.txt")[1][""]) == ["flask"]


def test_includes_past_the_limit(project):
    for level in range(70):
        write(f"{level}.txt", f"-r {level + 1}.txt\n")
    with pytest.raises(InputError, match="deeper than 64"):
        read("0.txt")


def test_a_broken_file_that_a_search_found_is_skipped(envdoctor):
    write("template/requirements.txt", "{{ framework }}\n")
    write("requirements.txt", "flask==2.2.2\n")
    done = envdoctor("check", ".", "--format", "json")
    assert "flask-werkzeug-3" in done.findings
    assert [each["what"] for each in done.report["skipped"]] == ["template/requirements.txt"]


@settings(
    derandomize=True,
    max_examples=600,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(
    st.sampled_from(list(ALL)),
    st.lists(st.tuples(st.integers(0, 999), st.integers(0, 8), pieces), min_size=1, max_size=3),
)
def test_a_damaged_file_is_read_or_refused(project, name, edits):
    text = ALL[name]
    for place, length, piece in edits:
        at = place * len(text) // 1000
        text = text[:at] + piece + text[at + length :]
    with contextlib.suppress(InputError, CannotPatch):
        files, sets = read_files([name], pending={name: text.encode()})
        assert all(1 <= each.location.line <= len(text.splitlines()) for each in files[0].requirements)
        changes = [
            Change("flask", "2.3.3", ">=2.3.3"),
            Change("numpy", bound="<1.24"),
            Change("b", bound="<3"),
        ]
        new = patch(sets[0], changes, {name: text.encode()})
        assert "b<3" in listed(read_files([name], pending=new)[0][0])
