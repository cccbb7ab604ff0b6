"""pip's requirements files."""

import optparse
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from packaging.markers import Marker
from packaging.specifiers import SpecifierSet

from envdoctor.errors import InputError
from envdoctor.model import normalise
from envdoctor.sources.files import is_dependency_file, read_files
from tests.files.samples import listed, read, write

names = st.sampled_from(["flask", "Foo_Bar", "zope.interface", "a", "2to3", "py-x"])
versions = st.sampled_from(
    ["1", "1.0", "2.2.2", "1.0rc1", "1!2.0", "3.0.post1", "v1.0", "1.0-1", "1.*", "2.1+cu118", "1..2"]
)
gaps = st.sampled_from(["", "", "", " ", "\t", "\\\n", " \\\n  "])
operators = st.sampled_from(["==", "==", "==", ">=", "<", "!=", "~=", "<=", ">", "="])
clauses = st.tuples(gaps, operators, gaps, versions).map("".join)
specifiers = st.lists(clauses, max_size=2).map(",".join)
extras = st.sampled_from(["", "", "[x]", "[x, Y_z]", " [x]", "[]"])
markers = st.sampled_from(
    ["", "", "", ' ; python_version < "3.9"', ";os_name=='nt' or os_name=='posix'", "; bad"]
)
tails = st.sampled_from(
    ["", "", "", " --hash=sha256:00", " \\\n    --hash sha256:00", " --pre", " -C a=b", " --nope"]
)
comments = st.sampled_from(["", "", "", "  # a==1", "#x", " # joins \\", "\t#"])
requirement_lines = st.one_of(
    st.tuples(gaps, names, extras, specifiers, markers, tails, comments).map("".join),
    st.tuples(names, st.just(" ("), specifiers, st.just(")")).map("".join),
)
other_lines = st.sampled_from(
    [
        "",
        "   ",
        "# a==1",
        "# no join \\",
        "-r inner.txt",
        "-rinner.txt",
        "--requirem=inner.txt",
        "-c inner.txt",
        '--constraint "inner.txt"  # x',
        "-i https://wheels.example/simple",
        "--pre",
        "--no-binary :all:",
        "-f wheels a==1",
        "b @ https://wheels.example/b.zip#sha256=00",
        "-e git+https://code.example/c.git#egg=c",
        "--no",
        "-r",
        "a===1.0-x",
        "https://wheels.example/d-1.0-py3-none-any.whl ; os_name == 'nt'",
    ]
)


def as_pip_reads(path):
    from pip._internal.exceptions import PipError
    from pip._internal.req.constructors import install_req_from_parsed_requirement
    from pip._internal.req.req_file import parse_requirements

    try:
        parsed = list(parse_requirements(path, None, options=optparse.Values({"features_enabled": []})))
        built = [(install_req_from_parsed_requirement(each), each) for each in parsed]
    except (PipError, ValueError):  # pip 26.0 lets a bad marker escape as a ValueError
        return None
    return {
        (
            *row(each.name, "" if each.link else each.specifier, each.extras, each.markers, line.constraint),
            int(line.comes_from.rpartition(" ")[2][:-1]),
        )
        for each, line in built
    }


def row(name, specifier, extras, marker, is_constraint):
    marker = str(Marker(str(marker))) if marker else ""
    return (
        normalise(name),
        SpecifierSet(str(specifier)),
        frozenset(map(normalise, extras)),
        marker,
        is_constraint,
    )


@settings(derandomize=True, max_examples=300, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.one_of(requirement_lines, other_lines), max_size=3),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_agrees_with_pip(project, lines, newline, encoding):
    write("inner.txt", "inner<2\n")
    write("requirements.txt", "\n".join(lines).replace("\n", newline).encode(encoding))
    expected = as_pip_reads("requirements.txt")
    try:
        file, sets = read("requirements.txt")
    except InputError:
        assert expected is None
        return
    if expected is None:
        assert any("pip rejects" in entry.why for entry in file.skipped)
    else:
        ours = {
            (*row(e.name, e.specifier, e.extras, e.marker, e.role == "constraint"), e.location.line)
            for e in sets[""].requirements
        }
        assert ours == expected


def test_a_file_with_its_includes_is_one_set(project):
    write("deps/base.txt", "flask\n-c limits.txt\n")
    write("deps/limits.txt", "werkzeug<3\n-r more.txt\n")
    write("deps/more.txt", "rich\n")
    write("dev.txt", "-r deps/base.txt\npytest\n")
    _, (found,) = read_files(["deps/base.txt", "dev.txt"])
    assert {each.name: (each.role, str(each.location)) for each in found.requirements} == {
        "pytest": ("install", "dev.txt:2"),
        "flask": ("install", "deps/base.txt:1"),
        "werkzeug": ("constraint", "deps/limits.txt:1"),
        "rich": ("install", "deps/more.txt:1"),
    }


def test_requirements_txt_is_also_installed_by_itself(project):
    paths = [
        write("requirements-dev.txt", "-r requirements.txt\nwerkzeug<3\n"),
        write("requirements.txt", "flask\n"),
    ]
    assert [listed(each) for each in read_files(paths)[1]] == [["flask"], ["flask", "werkzeug<3"]]


def test_a_constraints_file_installs_nothing(envdoctor):
    write("constraints.txt", "flask==2.2.2\n")
    assert envdoctor("check", "constraints.txt", "--format", "json").findings == {}


def test_standard_input(envdoctor):
    report = envdoctor("check", "-", "--format", "json", stdin="Flask==2.2.2\nWerkzeug==3.0.0\n")
    assert report.findings["flask-werkzeug-3"]["locations"][0] == {"path": "<stdin>", "line": 1}


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("git+https://user:secret@code.example/a.git", "without a name"),
        ("a @ https://secret@code.example/a.zip?token=secret", "version is unknown"),
        ("-e .", "without a name"),
        ("a==${SECRET}", "never expanded"),
        ("-r https://user:secret@code.example/r.txt", "never fetched"),
        ("-r absent.txt", "does not exist"),
        ("pyyaml>=5.1.*", "pip rejects"),
        ("-f wheels torch==1.4", "pip ignores it"),
    ],
)
def test_what_cannot_be_known_is_skipped(project, monkeypatch, line, why):
    monkeypatch.setenv("SECRET", "secret")
    file, sets = read("requirements.txt", f"rich\n{line}\n")
    (skipped,) = file.skipped
    assert why in skipped.why and skipped.what.endswith("(requirements.txt:2)")
    assert "rich" in listed(sets[""]) and "secret" not in repr((file, sets))


def test_a_bad_line_is_named_with_its_cause(envdoctor):
    write("requirements.txt", "rich\nflask=2.2.2\n")
    done = envdoctor("check", "requirements.txt")
    assert (done.returncode, done.stderr) == (
        2,
        "envdoctor: requirements.txt:2: not a valid requirement: write == instead of =\n",
    )


def test_an_include_cannot_print_a_file_of_secrets(envdoctor):
    write(".env", "TOKEN=hunter2\n")
    done = envdoctor("check", write("requirements.txt", "-r .env\n"))
    assert done.returncode == 2 and "hunter2" not in done.stderr + done.stdout


def test_ignore_comments(project):
    text = "a  # envdoctor: ignore[x, y]\n# envdoctor: ignore[z]\nb\n"
    text += "c==1 \\\n  --hash=sha256:00  # envdoctor: ignore[w]\n"
    assert read("requirements.txt", text)[0].ignores == ((1, "x"), (1, "y"), (3, "z"), (4, "w"))


COMPILED = """\
#
# This file is autogenerated by pip-compile with Python 3.11
# by the following command:
#
#    {command}
#
flask==2.2.2
    # via -r deps/base.in
werkzeug==3.0.0
    # via
    #   -c deps/limits.txt
    #   Flask
    #   other
"""


@pytest.mark.parametrize(
    ("command", "relock"),
    [
        ("pip-compile --output-file=deps/base.txt deps/base.in",) * 2,
        ("make upgrade", "pip-compile -o deps/base.txt deps/base.in"),
        ("pip-compile -o deps/base.txt deps/base.in; touch x", "pip-compile -o deps/base.txt deps/base.in"),
    ],
)
def test_a_compiled_file_knows_its_source(project, command, relock):
    write("deps/base.in", "flask\n")
    found = read("deps/base.txt", COMPILED.format(command=command))[1][""]
    assert (found.locked, found.source, found.relock, found.python) == (
        True,
        "deps/base.in",
        relock,
        "==3.11.*",
    )
    assert [each.via for each in found.requirements] == [(), ("flask", "other")]


def test_which_files_a_search_takes():
    taken = [
        "requirements-dev.txt",
        "a/dev_requirements.in",
        "requirements/base.txt",
        "Requirements.TXT",
        "Pipfile",
        "pylock.dev.toml",
        "ci/environment-gpu.yaml",
        "conda_env.yml",
        "constraints.txt",
    ]
    left = [
        "notes.txt",
        "MANIFEST.in",
        "requirements/README.txt",
        "tox.ini",
        ".github/workflows/conda.yml",
        "app.py",
    ]
    assert [name for name in taken + left if is_dependency_file(name.replace("/", os.sep))] == taken
