"""Fixes without a rule, and `--deep`, against a local index."""

import pytest

from envdoctor.index.client import open_index
from envdoctor.model import Fix, Link
from envdoctor.remedy.link_search import fixes_for_links
from envdoctor.sources.environment import read_environment

NEEDS = "from base import old"


def publish(index, name, codes, **metadata):
    for version, code in codes.items():
        index.add(name, version, {f"{name}/__init__.py": code}, **metadata)


def fixes(bench, finding="link:user:base"):
    found = fixes_for_links(bench.findings()[finding], read_environment(str(bench.venv.path)), open_index())
    return [fix.install[0] for fix in found]


def test_the_nearest_release_of_each_end_by_bisection(bench, index):
    publish(index, "base", {f"1.{minor}": "old = 1" if minor <= 20 else "" for minor in range(32)})
    guarded = f"try:\n    {NEEDS}\nexcept ImportError:\n    old = None"
    publish(index, "user", {"1.0": NEEDS, "1.1": NEEDS, "1.2": guarded, "1.3": ""}, requires=["base"])
    bench.set_up("", NEEDS)
    assert fixes(bench) == ["base<=1.20", "user>=1.2"]
    assert len({path for path in index.requests if "/base-" in path}) < 10


def test_a_later_release_that_is_only_harder_to_read_is_no_cure(bench, index):
    publish(index, "base", {"1.0": "old = 1", "3.0": "def __getattr__(name):\n    return find(name)"})
    bench.set_up("", NEEDS)
    assert fixes(bench) == ["base<=1.0"]


def test_a_name_that_a_starred_module_only_imports_is_no_cure(bench, index):
    publish(index, "base", {"1.0": "old = 1"})
    package = "from .part import *\nglobals().update({})"
    index.add("base", "3.0", {"base/__init__.py": package, "base/part.py": "__all__ = ['x']\nx = old = 1"})
    bench.set_up("", NEEDS)
    assert fixes(bench) == ["base<=1.0"]


def test_a_provider_that_is_too_old(bench, index):
    publish(index, "base", {"2.1": "", "2.2": "old = 1", "3.0": "old = 1"})
    bench.set_up("", NEEDS)
    assert fixes(bench) == ["base>=2.2"]


@pytest.mark.parametrize("call", ["base.send(1, retries=2)", "base.send(1, 2)"])
def test_a_changed_signature(bench, index, call):
    publish(index, "base", {"1.0": "def send(a, retries=0): pass", "1.1": "def send(a): pass"})
    bench.set_up("def send(a): pass", f"import base\n{call}")
    assert fixes(bench) == ["base<=1.0"]


def test_an_absent_module_comes_from_a_wheel_that_holds_it(bench, index):
    index.add("extra", "1.0", {"unrelated.py": ""})
    index.add("base", "1.0", {"base/__init__.py": "", "extra/__init__.py": ""})
    index.add("base", "2.0")
    bench.set_up("", "import extra")
    assert fixes(bench, "absent:user:extra") == ["base<=1.0"]


def test_a_removed_standard_module_gets_its_backport(bench, index):
    index.add("standard-imghdr", "3.13.0", {"imghdr/__init__.py": ""})
    bench.set_up("", "")
    found = fixes_for_links(
        [Link("user", "python", "imghdr")], read_environment(str(bench.venv.path)), open_index()
    )
    assert found == (Fix(install=("standard-imghdr",)), Fix(python="3.12"))


@pytest.mark.parametrize(("pin", "expected"), [("base==2.0", {"link:user:base": "error"}), ("base==1.0", {})])
def test_deep_inspects_what_a_file_resolves_to(project, envdoctor, index, pin, expected):
    publish(index, "base", {"1.0": "import collections.abc\nold = 1", "2.0": ""})
    publish(index, "user", {"1.0": NEEDS}, requires=["base"])
    (project / "requirements.txt").write_text(f"user\n{pin}\n")
    arguments = "requirements.txt", "--deep", "--no-rules", "--python-version", "3.9", "--format", "json"
    assert envdoctor("check", *arguments).severities == expected


def test_deep_merges_a_package_that_two_wheels_share_and_writes_only_in_its_folder(
    project, envdoctor, index, tmp_path
):
    publish(index, "base", {"1.0": ""})
    index.add("addon", "1.0", {"base/addon.py": "", "../../../escaped.py": "", f"{tmp_path}/absolute.py": ""})
    publish(index, "user", {"1.0": "import base.addon"}, requires=["base", "addon"])
    (project / "requirements.txt").write_text("user\n")
    assert envdoctor("check", "requirements.txt", "--deep", "--no-rules", "--format", "json").severities == {}
    assert not [*tmp_path.parent.rglob("escaped.py"), *tmp_path.glob("absolute.py")]
