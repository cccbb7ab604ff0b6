"""Patches keep the style of a file, and all of its other bytes."""

import codecs
import difflib
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from packaging.specifiers import SpecifierSet

from envdoctor.model import Target
from envdoctor.sources.files import read_files
from envdoctor.sources.files.patching import CannotPatch, Change, patch
from tests.files.samples import LOCKS, SAMPLES, listed, patched, read, write

WERKZEUG = Change("werkzeug", "2.3.8", "<3", reason="why", beside=("flask",))
ENCODINGS = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
]
TEMPLATES = {
    "pip": ("requirements.txt", "a{}\n"),
    "poetry": ("pyproject.toml", '[tool.poetry.dependencies]\na = "{}"\n'),
    "conda": ("environment.yml", "dependencies:\n- a{}\n"),
}


@pytest.mark.parametrize(
    ("style", "old", "version", "bound", "new"),
    [
        ("pip", "==2.2.2", "2.3.3", ">=2.3.3", "==2.3.3"),
        ("pip", " == 2.1.0+cu118", "2.2.0", "", " == 2.2.0+cu118"),
        ("pip", "==2.1.0+cu118", "2.1.0", "==2.1.0", "==2.1.0+cu118"),
        ("pip", "==2.2.2", "", ">=2.3.3", "==2.3.3"),
        ("pip", "==3.0.0", "", "<3", "<3"),
        ("pip", "==2.3.0", "", "<3", "==2.3.0"),
        ("pip", "[x] ; os_name == 'nt'", "2.3.8", "<3", "[x]<3 ; os_name == 'nt'"),
        ("pip", " (>=2)", "2.3.8", "<3", " (>=2,<3)"),
        ("pip", ">=2.0, <4", "2.3.8", "<3", ">=2.0, <3"),
        ("pip", ">=2.0,<2.3", "2.3.3", ">=2.3.3", ">=2.3.3,<2.4"),
        ("pip", ">=3.0", "2.3.8", "<3", ">=2.3.8,<3"),
        ("pip", ">=3.0", "", "<3", "<3"),
        ("pip", ">=1", "2.1", "!=2.2", ">=1,!=2.2"),
        ("pip", "~=2.2.0", "2.3.3", ">=2.3.3", "~=2.3.3"),
        ("pip", "~=2.2", "2.3.3", ">=2.3.3", ">=2.3.3,~=2.2"),
        ("pip", "==1.13.*", "1.12.0", "<1.13", "==1.12.*"),
        ("poetry", "^2.2.2", "2.3.3", ">=2.3.3", "^2.3.3"),
        ("poetry", "^2.2.2", "3.0.1", ">=3", "^3.0.1"),
        ("poetry", "^1.10", "1.12.0", "<1.13", "^1.10,<1.13"),
        ("poetry", "~1.13", "1.12.0", "<1.13", "~1.12.0"),
        ("poetry", "2.2.2", "2.3.3", ">=2.3.3", "2.3.3"),
        ("poetry", "*", "2.3.8", "<3", "<3"),
        ("poetry", "^1.0 || ^3.0", "1.5", "<3", "^1.0"),
        ("poetry", "^1.0 || ^3.0", "3.1", "<3.2", "^1.0 || ^3.0,<3.2"),
        ("conda", "=1.24.1=py38_0", "1.23.5", "<1.24", "=1.23.5"),
        ("conda", "=2.0.1=*cuda*", "2.1.0", "", "=2.1.0=*cuda*"),
        ("conda", "=1.24", "1.23.5", "<1.24", "=1.23"),
        ("conda", "=1.24", "1.24.1", "<1.24.2", ">=1.24,<1.24.2"),
        ("conda", "", "1.23.5", "<1.24", "<1.24"),
    ],
)
def test_a_constraint_keeps_its_style(project, style, old, version, bound, new):
    name, template = TEMPLATES[style]
    assert patched(name, template.format(old), Change("a", version, bound)) == template.format(new)


@pytest.mark.parametrize(
    ("name", "added"),
    [
        ("requirements.txt", "rich\nwerkzeug<3  # envdoctor: why\n"),
        ("pyproject.toml", '    "rich",\n    "werkzeug<3"  # envdoctor: why\n]'),
        ("poetry/pyproject.toml", 'optional = true }\nwerkzeug = "<3"  # envdoctor: why\n'),
        ("setup.cfg", "    rich\n    werkzeug<3  # envdoctor: why\n"),
        ("setup.py", '    "rich",\n    "werkzeug<3",  # envdoctor: why\n]'),
        ("tool.py", '#   "rich",\n#   "werkzeug<3",  # envdoctor: why\n# ]'),
        ("environment.yml", '      - "rich"\n      - "werkzeug<3"  # envdoctor: why\n'),
        ("Pipfile", 'rich = "*"\nwerkzeug = "<3"  # envdoctor: why\n'),
        ("pixi.toml", 'rich = "*"\nwerkzeug = "<3"  # envdoctor: why\n'),
    ],
)
def test_a_new_entry_looks_like_its_neighbours(project, name, added):
    assert added in patched(name, SAMPLES[name], WERKZEUG)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("requirements.txt", "", "werkzeug<3  # envdoctor: why\n"),
        ("requirements.txt", "flask \\", "flask \\\n\nwerkzeug<3  # envdoctor: why\n"),
        ("requirements.txt", "werk\\\nzeug==\\\n3.0.0  # c\n", "werkzeug==2.3.8  # c\n"),
        (
            "pyproject.toml",
            "project.dependencies = ['flask']",
            "project.dependencies = ['flask', 'werkzeug<3']  # envdoctor: why",
        ),
        (
            "setup.cfg",
            "[options]\ninstall_requires = flask\n",
            "[options]\ninstall_requires = flask\n    werkzeug<3  # envdoctor: why\n",
        ),
        (
            "environment.yml",
            "dependencies: [flask]\n",
            'dependencies: [flask, "werkzeug<3"]  # envdoctor: why\n',
        ),
        (
            "environment.yml",
            "dependencies:\n- flask\n- pip:\n  - rich\n",
            "dependencies:\n- flask\n- werkzeug<3  # envdoctor: why\n- pip:\n  - rich\n",
        ),
    ],
)
def test_odd_layouts(project, name, old, new):
    assert patched(name, old, WERKZEUG) == new


changes = st.lists(
    st.sampled_from(
        [
            Change("flask", "2.3.3", ">=2.3.3"),
            Change("flask", "", "<2"),
            Change("numpy", "1.23.5", "<1.24"),
            Change("numpy", "3.1.0", ">=3.1"),
            Change("rich", "12.0", "<13"),
            Change("rich", remove=True),
            WERKZEUG,
            Change("jinja2", "3.0.0", reason="line\nbreak \\"),
        ]
    ),
    min_size=1,
    max_size=3,
    unique_by=lambda change: change.name,
)


@settings(derandomize=True, max_examples=250, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.sampled_from(list(SAMPLES)),
    changes,
    st.sampled_from(ENCODINGS),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.booleans(),
)
def test_a_patch_touches_only_what_it_must_and_only_once(
    project, name, changes, encoding, newline, ends_line
):
    bom, codec = encoding
    old = (SAMPLES[name] if ends_line else SAMPLES[name].rstrip()).replace("\n", newline)
    data = patch(read(name, bom + old.encode(codec))[1][""], changes)[name]
    assert data.startswith(bom)
    new = data[len(bom) :].decode(codec)
    assert not {"\r", "\n"} & set(new.replace(newline, ""))
    # The last entry of a list may gain a comma.
    before, after = ([line.rstrip(",") for line in text.splitlines()] for text in (old, new))
    for line in difflib.ndiff(before, after):
        assert line[0] in " ?" or any(change.name in line.lower() for change in changes)
    assert "# pinned" in new
    found = read(name, data)[1][""]
    specifiers = {each.name: SpecifierSet(each.specifier) for each in found.requirements}
    for change in changes:
        assert (change.name not in specifiers) == change.remove
        if not change.remove:
            assert specifiers[change.name].is_subset(SpecifierSet(change.bound))
            assert not change.version or change.version in specifiers[change.name]
    assert patch(found, changes) == {}


releases = st.tuples(st.integers(0, 3), st.integers(0, 3), st.integers(0, 2)).map(
    lambda parts: ".".join(map(str, parts))
)
shortened = st.tuples(releases, st.sampled_from([3, 5])).map(lambda pair: pair[0][: pair[1]])


def ranges(*operators):
    return st.lists(
        st.tuples(st.sampled_from(operators), shortened).map("".join), min_size=1, max_size=2
    ).map(",".join)


@settings(derandomize=True, max_examples=300, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.one_of(
        st.tuples(st.just("pip"), ranges("<", "<=", ">", ">=", "!=", "~=", "==")),
        st.tuples(st.just("poetry"), ranges("^", "~", "<", "")),
        st.tuples(st.just("conda"), ranges("=", "<", ">=")),
    ),
    ranges("<", ">=", "!=", "<=", ">"),
    releases,
    st.booleans(),
)
def test_any_constraint_comes_to_admit_the_release_and_keep_to_the_bound(
    project, written, bound, version, is_resolved
):
    name, template = TEMPLATES[written[0]]
    bound = bound if version in SpecifierSet(bound) else f"=={version}"
    change = Change("a", version if is_resolved else "", bound)
    once = patched(name, template.format(written[1]), change)
    specifier = read(name, once)[0].requirements[0].specifier
    allowed = SpecifierSet(
        specifier.removesuffix(".*") if specifier.count(".") == 3 else specifier
    )  # conda's pin
    assert allowed.is_subset(SpecifierSet(bound)) and not allowed.is_unsatisfiable()
    assert version in allowed or not is_resolved
    assert patched(name, once, change) == once


def test_included_files_never_end_in_conflict(project):
    write("base.txt", "flask>=2,<2.3\n-c limits.txt\n")
    write("limits.txt", "flask==2.2.2\n")
    found = read("requirements.txt", "flask\n-r base.txt\n")[1][""]
    assert patch(found, [Change("flask", "2.3.3", ">=2.3.3")]) == {
        "base.txt": b"flask>=2.3.3,<2.4\n-c limits.txt\n",
        "limits.txt": b"flask==2.3.3\n",
    }


def test_a_bound_goes_to_the_file_of_its_cause_and_only_once(project):
    paths = [
        write("base.txt", "flask==2.2.2\n"),
        write("a.txt", "-r base.txt\n"),
        write("b.txt", "-r base.txt\n"),
    ]
    first, second = read_files(paths)[1]
    pending = patch(first, [WERKZEUG])
    assert (list(pending), patch(second, [WERKZEUG], pending)) == (["base.txt"], {})


def test_another_extra_is_not_left_in_conflict(project):
    text = '[project]\ndependencies = ["flask==2.2.2"]\n'
    text += '[dependency-groups]\ndev = ["flask==2.2.2", "werkzeug>=3"]\n'
    assert patched("pyproject.toml", text, Change("flask", "2.3.3")) == text.replace("2.2.2", "2.3.3")
    with pytest.raises(CannotPatch, match=r"collides with werkzeug>=3 at pyproject\.toml:4"):
        patched("pyproject.toml", text, WERKZEUG)


def test_an_entry_for_another_target_stays(project):
    text = "a==1; python_version < '3.9'\na==3; python_version >= '3.9'\n"
    assert patched("requirements.txt", text, Change("a", "2", "<3"), target=Target("3.12")) == text.replace(
        "==3", "==2"
    )


def test_a_bound_for_an_extra_goes_into_that_extra(project):
    text = patched("pyproject.toml", SAMPLES["pyproject.toml"], Change("pillow", bound="<10"), label="plot")
    sets = read("pyproject.toml", text)[1]
    assert "pillow<10" in listed(sets["plot"]) and "pillow<10" not in listed(sets[""])


@pytest.mark.parametrize("change", [WERKZEUG, Change("flask", "2.3.3"), Change("jinja2", bound="<3")])
@pytest.mark.parametrize(
    ("name", "text"), [*LOCKS.items(), ("requirements.txt", "flask==2.2.2 --hash=sha256:00\n")]
)
def test_locks_and_hashes_are_never_patched(project, name, text, change):
    with pytest.raises(CannotPatch, match="is locked"):
        patch(next(iter(read(name, text)[1].values())), [change])


@pytest.mark.parametrize("change", [Change("flask", "2.3.3"), Change("flask", bound=">=2.3.3")])
def test_a_url_is_not_replaced(project, change):
    with pytest.raises(CannotPatch, match="comes from a URL"):
        patched("requirements.txt", "flask @ https://code.example/flask.zip\n", change)


@pytest.mark.parametrize("way", ["include", "linked include", "link"])
def test_nothing_outside_the_project_is_patched(project, way):
    write("../outside.txt", "flask==2.2.2\n")
    if way != "include":
        try:
            os.symlink("../outside.txt", "requirements.txt" if way == "link" else "base.txt")
        except OSError:
            pytest.skip("no symbolic links here")
    if way != "link":
        write("requirements.txt", "-r ../outside.txt\n" if way == "include" else "-r base.txt\n")
    with pytest.raises(CannotPatch, match="outside the project"):
        patch(read("requirements.txt")[1][""], [Change("flask", "2.3.3")])
