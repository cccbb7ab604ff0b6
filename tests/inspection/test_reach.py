"""Reach sets severity."""

import pytest

BROKEN = "from base import old"
LINK = "link:user:base"


@pytest.mark.parametrize(
    ("app", "declared", "severity"),
    [
        ("import user", (), "error"),
        ("print()", ("user",), "error"),
        (None, (), "error"),
        ("print()", (), "note"),
        (None, ("base",), "note"),
        ("extensions = ['user']", (), "warning"),
    ],
)
def test_on_the_import_path(bench, app, declared, severity):
    bench.set_up("", BROKEN, app)
    assert bench.severities(*declared) == {LINK: severity}


@pytest.mark.parametrize(
    ("app", "severity"),
    [("user.go(True)", "error"), ("user.go(input())", "warning"), ("pass", "note")],
)
def test_in_a_function(bench, app, severity):
    bench.set_up("", "import base\ndef go(fancy):\n    if fancy:\n        base.old", f"import user\n{app}")
    assert bench.severities() == {LINK: severity}


def test_a_method_called_on_an_unknown_value_is_guessed(bench):
    user = """
        import base, copy
        class Job:
            def run(self):
                base.old
        def go():
            copy.copy(Job()).run()
    """
    bench.set_up("", user, "import user\nuser.go()")
    assert bench.severities() == {LINK: "warning"}


def test_a_plugin_of_a_package_that_the_project_imports(bench):
    points = "[base11]\nuser = user.plugin\n"
    files = {"user/__init__.py": "", "user/plugin.py": BROKEN, "user-1.0.dist-info/entry_points.txt": points}
    bench.set_up("", files, "import base")
    assert bench.severities() == {LINK: "warning"}


def test_a_program_run_by_name(bench):
    files = {"user/__init__.py": "", "user/__main__.py": f"if __name__ == '__main__':\n    {BROKEN}"}
    bench.set_up("", files, "import runpy\nrunpy.run_module('user', run_name='__main__')")
    assert bench.severities() == {LINK: "warning"}


def test_a_module_that_only_the_project_lacks_is_a_note(bench):
    bench.set_up("", "", "import sphinx_theme\nimport sibling")
    (bench.project / "sibling.py").write_text("")
    assert bench.severities() == {"absent:project:sphinx_theme": "note"}


def test_the_command_shows_one_finding_with_its_lines_and_chain(bench, envdoctor):
    bench.set_up("", {"user/__init__.py": "from . import inner", "user/inner.py": "\nfrom base import a, b"})
    result = envdoctor("check", "--no-rules")
    assert result.returncode == 1
    assert "error[link:user:base]  user uses base.a, base.b, which base 2.0 does not have" in result.stdout
    assert " ".join(result.stdout.split()).count("app.py:1 user/__init__.py:1 user/inner.py:2") == 1


DROPPING = """
import functools
def drops(*names):
    def decorate(function):
        @functools.wraps(function)
        def wrapper(*args, **kwargs):
            return function(*args, **{key: kwargs[key] for key in kwargs if key not in names})
        return wrapper
    return decorate
"""


def set_up_decorated(bench, functions):
    files = {"base/__init__.py": f"from base.tools import drops\n{functions}", "base/tools.py": DROPPING}
    bench.set_up(files, "import base\nbase.error(1, squared=False)")


@pytest.mark.parametrize("neighbour", ["", "@drops(\n    'squared',\n)\ndef other(a): pass\n"])
def test_a_keyword_through_a_faithful_decorator_is_a_warning(bench, neighbour):
    set_up_decorated(bench, f"{neighbour}@drops()\ndef error(a): pass")
    assert bench.findings()[LINK].symptom == bench.last_line()
    assert bench.severities() == {LINK: "warning"}


@pytest.mark.parametrize("header", ["@drops('squared')", "OLD = ['squared']\n@drops(*OLD)"])
def test_a_decorator_that_is_told_of_a_keyword_may_take_it(bench, header):
    set_up_decorated(bench, f"@drops()\ndef other(a): pass\n{header}\ndef error(a): pass")
    assert (bench.findings(), bench.last_line()) == ({}, "")


def test_a_lazy_module_leads_into_another_distribution(bench):
    hook = """
        import importlib
        NAMES = ["Agent"]
        def __getattr__(name):
            if name in NAMES:
                return getattr(importlib.import_module("user"), name)
            raise AttributeError(name)
    """
    bench.install("front", {"front/__init__.py": hook, "front/__init__.pyi": "from user import Agent"})
    bench.set_up("", "from base import old\nclass Agent: pass", "from front import Agent")
    assert bench.last_line().startswith(bench.findings()[LINK].symptom)
    assert bench.severities() == {LINK: "error"}


def test_the_symptom_is_that_of_the_import_which_fails_first(bench):
    user = {
        "user/__init__.py": "from user.inner import go",
        "user/inner.py": "import base\nfrom base import old\ndef go():\n    base.gone()",
    }
    bench.set_up("", user, "import user\nuser.go()")
    assert bench.last_line().startswith(bench.findings()[LINK].symptom)


def test_a_missing_requirement_and_its_import_are_one_finding(bench, envdoctor):
    bench.install("user", "import base", requires=["base"])
    assert envdoctor("check", "--no-rules", "--format", "json").severities == {"absent:user:base": "error"}


@pytest.mark.parametrize(
    ("app", "severity"),
    [
        ("try:\n    import legacy\nexcept ImportError:\n    pass", "note"),
        ("import legacy", "error"),
        ("", "error"),
    ],
)
def test_a_module_of_the_project_that_is_only_tried(bench, app, severity):
    bench.set_up("", "", app)
    (bench.project / "legacy.py").write_text(BROKEN)
    assert bench.severities() == {"link:project:base": severity}


def test_a_method_that_an_extension_overrides(bench):
    user = "import base\nclass Include(base.Directive):\n    def run(self):\n        base.old"
    bench.set_up("class Directive:\n    def run(self): pass", user, "extensions = ['user']")
    assert bench.severities() == {LINK: "warning"}
