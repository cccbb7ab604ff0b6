"""Each case really fails, and the finding foretells Python's own message."""

# ruff: noqa: E501  (a table with one case on each line)

import pytest

CLIENT = "class Client:\n    def __init__(self, proxy=None): pass\n    def send(self, body, timeout): pass\n"
FIELDS = "from dataclasses import dataclass\n@dataclass\nclass Base:\n    size: int\n@dataclass(repr=False)\nclass Settings(Base):\n    depth: int = 0\n"
CALL = "import user\nuser.go()"
LAZY = """
    def __getattr__(name):
        if name in {"new": 1}:
            return 1
        raise AttributeError(f"module 'base' has no attribute {name!r}")
"""

ASKS = """
    import importlib.metadata, importlib.util
    LEAST = "1"
    def is_available(name, least=LEAST):
        if importlib.util.find_spec(name) is None:
            return False
        try:
            return importlib.metadata.version(name) >= least
        except importlib.metadata.PackageNotFoundError:
            return False
    FOUND = [is_available("one"), is_available("two"), is_available("three"), is_available("four")]
    if is_available("{}"):
        from base import old
"""
NAMES = [f"name{number}" for number in range(20)]
LOADER = f"""
    from typing import TYPE_CHECKING
    def attach(names):
        table = {{name: 1 for name in names}}
        def __getattr__(name):
            if name in table:
                return 1
            raise AttributeError(name)
        return __getattr__
    __getattr__ = attach({NAMES})
    if TYPE_CHECKING:
        from .inner import {", ".join(NAMES)}
"""
STUBBED = {
    "base/__init__.py": "from .loader import attach\n__getattr__ = attach(__name__, __file__)",
    "base/loader.py": "def attach(*_):\n    return lambda name: getattr(__import__('base.inner').inner, name)",
    "base/__init__.pyi": "from .inner import send",
    "base/inner.py": "def send(a): pass",
}

# base, user, and the project's code
CASES = {
    "name": ("", "from base import old", "import user"),
    "patched too late": ("", "from base import old\nimport base\nbase.old = None", "import user"),
    "only asked of others": ("def f(x):\n    return hasattr(x, 'old')", "from base import old", "import user"),
    "an enum's member": ("import enum\nclass Kind(enum.Enum):\n    old = 'old'", "from base import old", "import user"),
    "reads the frames of others": ("def show(frame):\n    return dict(names=frame.f_globals)", "from base import old", "import user"),
    "private and starred": ({"base/__init__.py": "from .a import *", "base/a.py": "_old = 1"}, "from base import _old", "import user"),
    "imported by name": ("", "found = __import__('base')\nfound.old", "import user"),
    "offered under another name": ("", {"user/__init__.py": "from user.packages.base import old", "user/packages.py": "import sys\nfor name in ('base',):\n    locals()[name] = sys.modules['user.packages.base'] = __import__(name)"}, "import user"),
    "after a module that builds itself": ({"base/__init__.py": "", "base/made.py": "", "base/maker.py": "import sys, base.made\nsys.modules['base.made'].x = 1"}, {"user/__init__.py": "try:\n    import user.a\n    import base\n    base.old\nexcept ImportError as error:\n    raise ImportError('install more') from error", "user/a.py": "import base.maker\nfrom base.made import x"}, "import user"),
    "field of a dataclass": (FIELDS, "import base\nbase.Settings(size=1, depth=2, strategy=3)", "import user"),
    "member of a stream": ("import io\nclass Response(io.IOBase): pass", "import base\ndef go():\n    made = base.Response()\n    made.closed, made.strict", CALL),
    "behind a test that holds": ("", ASKS.format("base"), "import user"),
    "module": ("", "import base.old", "import user"),
    "attribute": ("", "import base as b\nx = b.old", "import user"),
    "default value": ("", "import base\ndef f(kind=base.old):\n    pass\n", "import user"),
    "base class": ("", "import base\nclass A(base.Old): pass", "import user"),
    "decorator": ("def wrap(a, b): pass", "import base\n@base.wrap(1)\ndef f(): pass", "import user"),
    "star": ({"base/__init__.py": "from .a import *", "base/a.py": "__all__ = ['x']\nfrom os import sep\nx = 1"}, "from base import sep", "import user"),
    "lazy module": (LAZY, "import base\nbase.new\nbase.old", "import user"),
    "namespace only read": ("x = 1\nspace = locals()\nfor name in ['x']:\n    print(space[name])", "from base import old", "import user"),
    "lazy table": (LOADER, "from base import name1, old", "import user"),
    "lazy stub": (STUBBED, "from base import old", "import user"),
    "through a lazy module": (STUBBED, "import base\nbase.send(1, b=2)", "import user"),
    "only for type checkers": ("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    old = 1", "from base import old", "import user"),
    "fallback too": ("", "try:\n    from base import a\nexcept ImportError:\n    from base import b", "import user"),
    "wrong handler": ("", "try:\n    from base import a\nexcept ModuleNotFoundError:\n    pass", "import user"),
    "true guard": ("__version__ = '2.0'", "import base\nif int(base.__version__.split('.')[0]) >= 2:\n    base.old", "import user"),
    "in a call": ("", "import base\ndef go():\n    return helper()\ndef helper():\n    return base.old", CALL),
    "after a check": ("", "import base, sys\ndef go():\n    if not sys.argv:\n        raise ValueError\n    base.old", CALL),
    "keyword": (CLIENT, "import base\ndef go():\n    base.Client(proxies=1)", CALL),
    "forwarded keyword": (CLIENT, "import base\nclass C(base.Client):\n    def __init__(self, **kw):\n        kw.setdefault('proxies', 1)\n        super().__init__(**kw)\ndef go():\n    C()", CALL),
    "missing argument": (CLIENT, "import base\ndef go():\n    base.Client().send(1)", CALL),
    "extra argument": (CLIENT, "import base\ndef go():\n    base.Client(1, 2)", CALL),
    "method": (CLIENT, "import base\ndef go():\n    base.Client().post()", CALL),
    "inherited method": (CLIENT, "import base\nclass C(base.Client):\n    def go(self):\n        self._check()", "import user\nuser.C().go()"),
    "super": (CLIENT, "import base\nclass C(base.Client):\n    def go(self):\n        super().go()", "import user\nuser.C().go()"),
    "lost initialiser": ("class S: pass", "import base\nclass C(base.S):\n    def __init__(self):\n        super().__init__(1)", "import user\nuser.C()"),
    "stored object": (CLIENT, "import base\nclass C:\n    def __init__(self):\n        self.client = base.Client()\n    def __enter__(self):\n        self.client.open()\n    def __exit__(self, *_): pass", "import user\nwith user.C(): pass"),
    "import by name": ("", "import importlib\nimportlib.import_module('base.old')", "import user"),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_a_certain_failure_is_an_error(bench, case):
    bench.set_up(*CASES[case])
    finding = bench.findings()["link:user:base"]
    assert finding.severity == "error"
    assert finding.symptom
    assert bench.last_line().startswith(finding.symptom)


def test_a_name_that_left_the_standard_library(bench):
    bench.set_up("", "from collections import Mapping")
    finding = bench.findings()["link:user:python"]
    assert bench.last_line().startswith(finding.symptom)
    assert [each.name for each in finding.packages] == ["user"]


def test_an_undeclared_dependency_that_is_absent(bench):
    bench.set_up("", "import helper")
    assert bench.findings()["absent:user:helper"].symptom == bench.last_line()


def test_the_projects_own_use_is_placed(bench):
    bench.set_up("", "", "import base\n\ndef later(flag):\n    if flag:\n        return base.old\n")
    finding = bench.findings()["link:project:base"]
    assert (finding.severity, str(finding.locations[0])) == ("error", "app.py:5")


@pytest.mark.parametrize(("python", "expected"), [("3.13.0", {"link:user:python": "error"}), ("3.10.0", {})])
def test_a_removed_module_depends_on_the_target(bench, python, expected):
    bench.set_up("", "import imghdr")
    assert bench.severities(python=python) == expected


@pytest.mark.parametrize(("python", "expected"), [("3.7.0", {"link:user:python": "error"}), ("3.8.0", {})])
def test_syntax_too_new_for_the_target(bench, python, expected):
    bench.set_up("", "def f():\n    return (x := 1)\n")
    assert bench.severities(python=python) == expected


def test_a_table_of_renamed_modules_does_not_bring_one_back(bench):
    moves = "import sys\nMOVED = [('imghdr', 'other')]\nsys.meta_path.extend([])"
    bench.set_up(moves, "import base, imghdr")
    assert bench.severities(python="3.13.0") == {"link:user:python": "error"}


def test_a_module_that_registers_one_name_does_not_hide_the_others(bench):
    helper = "import sys\ndef deprecate(module, name):\n    sys.modules[module] = sys.modules[module]"
    part = "from base.helper import deprecate\ndeprecate(__name__, name='aging')"
    bench.set_up(
        {"base/__init__.py": "", "base/helper.py": helper, "base/part.py": part}, "from base.part import old"
    )
    assert bench.last_line().startswith(bench.findings()["link:user:base"].symptom)


TABLE = """
    class Table:
        def __getitem__(self, name):
            return [1]
        def __getattr__(self, name):
            if name in self.__dict__.get("columns", "ab"):
                return self[name]
            return object.__getattribute__(self, name)
"""
PEN = "class Pen: pass\ndef pen(surface):\n    return surface.pen if len(surface) > 9999 else Pen()"


@pytest.mark.parametrize(
    ("base", "use"), [(TABLE, "base.Table().rows()"), (PEN, "base.pen(__file__).rows()")]
)
def test_a_method_that_the_likely_class_lacks_is_a_warning(bench, base, use):
    bench.set_up(base, f"import base\ndef go():\n    {use}", CALL)
    finding = bench.findings()["link:user:base"]
    assert (finding.severity, finding.symptom) == ("warning", bench.last_line())


@pytest.mark.parametrize(
    "user",
    [
        "def go():\n    base.Table().a",
        "def go():\n    table = base.Table()\n    if __file__.isupper():\n        table.tocsr()",
        "def add(method):\n    setattr(base.Table, method.__name__, method)\n@add\ndef rows(self): pass\n"
        "def go():\n    base.Table().rows()",
    ],
)
def test_a_table_may_have_columns_and_added_methods(bench, user):
    bench.set_up(TABLE, f"import base\n{user}", CALL)
    assert (bench.findings(), bench.last_line()) == ({}, "")
