"""Each case really runs, so nothing at all may be reported."""

# ruff: noqa: E501  (a table with one case on each line)

import pytest

from tests.inspection.test_broken import ASKS

CALL = "import user\nuser.go()"
USE = "import base\nbase.old"

# base, user, and the project's code if it does more than import user
CASES = {
    "caught": ("", "try:\n    from base import old\nexcept ImportError:\n    old = None"),
    "dataclass with its own constructor": ("from dataclasses import dataclass\nclass Base:\n    def __init__(self, **more): pass\n@dataclass(init=False)\nclass Settings(Base):\n    size: int = 0", "import base\nbase.Settings(other=1)"),
    "a namesake of dataclass": ("def dataclass(kind):\n    kind.__init__ = lambda self, **more: None\n    return kind\n@dataclass\nclass Settings: pass", "import base\nbase.Settings(other=1)"),
    "names from dir": ("", "import base\ndef copy(module, names=None):\n    return module.__all__ if names is None else names\ncopy(base, dir(base))"),
    "no such distribution": ("", ASKS.format("json")),
    "unused fallback": ("new = 1", "try:\n    from base import new\nexcept ImportError:\n    from base import old"),
    "flag from a try": ("", "try:\n    import extra\n    OK = True\nexcept ImportError:\n    OK = False\ndef go():\n    if OK:\n        import extra.more", CALL),
    "caught by the caller": ("", "import base\ndef inner():\n    base.old\ndef go():\n    try:\n        inner()\n    except AttributeError:\n        pass", CALL),
    "suppressed": ("", "import contextlib\nwith contextlib.suppress(ImportError):\n    import base.old"),
    "type checking": ("", "import typing\nif typing.TYPE_CHECKING:\n    from base import old"),
    "postponed annotation": ("", "from __future__ import annotations\nimport base\ndef f(x: base.Old): pass"),
    "hasattr": ("", "import base\nx = base.old if hasattr(base, 'old') else None"),
    "python version": ("", "import sys\nif sys.version_info < (3, 6):\n    from base import old"),
    "platform": ("", "import sys\nif sys.platform == 'plan9':\n    import plumber"),
    "installed version": ("", "from importlib.metadata import version\nif version('base').startswith('1.'):\n    from base import old"),
    "undecided guard": ("", "import base, zlib\nNEW = zlib.crc32(b'a') > 1\ndef go():\n    if NEW:\n        return\n    base.old", CALL),
    "find_spec": ("", "import importlib.util\nif importlib.util.find_spec('extra'):\n    import extra"),
    "main block": ("", "if __name__ == '__main__':\n    import extra"),
    "optional integration": ("", "def go():\n    pass\ndef to_frame():\n    import extra", CALL),
    "its own tests": ("", {"user/__init__.py": "", "user/tests/test_a.py": "from base import old"}),
    "too new to parse": ("old = 1", {"user/__init__.py": "try:\n    from . import new\nexcept SyntaxError:\n    pass", "user/new.py": "from base import gone\nx = $"}),
    "computed names": ("for n in ['o' + 'ld']:\n    globals()[n] = 1", USE),
    "namespace handed over": ("def fill(space):\n    space['o' + 'ld'] = 1\nfill(\n    globals(),\n)", USE),
    "namespace as a default": ("def put(name, to=vars()):\n    to[name] = 1\nput('OLD'.lower())", USE),
    "global in a function": ("def start():\n    global old\n    old = 1\nstart()", USE),
    "lazy module": ("def __getattr__(name):\n    return name", USE),
    "growing exports": ({"base/__init__.py": "from .a import *", "base/a.py": "__all__ = ['x']\nx = old = 1\nfor n in dir():\n    if n == 'old':\n        __all__.append(n)"}, USE),
    "submodule through a star": ({"base/__init__.py": "from .a import *", "base/a/__init__.py": "from .old import x", "base/a/old.py": "x = 1"}, USE),
    "submodule of the same name": ({"base/__init__.py": "from .a import *\nfrom .form import x", "base/form.py": "x = 1", "base/a/__init__.py": "from .form import y", "base/a/form.py": "y = 1"}, "from base import form\nform.x"),
    "computed in the standard library": ("", "from multiprocessing import Pool\nfrom inspect import CO_VARARGS\nfrom hashlib import sha1"),
    "both namespaces handed over": ("def fill(space, _):\n    space['o' + 'ld'] = 1\nfill(globals(), locals())", USE),
    "namespace under another name": ("space = locals()\nfor n in ['OLD'.lower()]:\n    space[n] = 1", USE),
    "one of several kinds": ("class Bar: pass\nclass Dots: pass\nfor n in ['colour']:\n    type.__setattr__(Dots, 'get_' + n, print)\n'Use Dots.get_colour'", "import base, os\ndef go():\n    made = base.Bar()\n    if os.getpid() < 0:\n        made.get_colour()", CALL),
    "patched": ("", "import base\ndef mend():\n    base.old = 1\nlist(map(lambda f: f(), [mend]))\nbase.old"),
    "aliased module": ("import sys, json\nsys.modules['base.old'] = json", "import base.old"),
    "vendored on the path": ({"base/__init__.py": "import sys\nsys.path.append(__path__[0] + '/_vendor')", "base/_vendor/extra.py": ""}, "import base\nimport extra"),
    "quotes in code": ("def a():\n    return '\"\"\"'\ndef old():\n    pass\ndef b():\n    return '\"\"\"'\n", USE),
    "keyword taken off": ("def f(a=1): pass", "import base\ndef go(**kw):\n    kw.pop('b')\n    base.f(**kw)", "import user\nuser.go(b=1)"),
    "decorator renames": ("def old_names(f):\n    return lambda b: f(a=b)\n@old_names\ndef f(a): pass", "import base\nbase.f(b=1)"),
    "dataclass": ("import dataclasses\nclass A:\n    def __init__(self): pass\n@dataclasses.dataclass\nclass B(A):\n    x: int", "import base\nbase.B(x=1).x"),
    "instance attribute": ("class A:\n    def open(self):\n        self.handle = 1", "import base\na = base.A()\na.open()\na.handle"),
    "getattr hook": ("class A:\n    def __getattr__(self, name):\n        return 1", "import base\nbase.A().old"),
    "metaclass": ("class M(type):\n    def __getattr__(cls, name):\n        return 1\nclass A(metaclass=M): pass", "import base\nbase.A.old"),
    "mixin": ("class A: pass", "import base\nclass Mixin(base.A):\n    def go(self):\n        self.step()\nclass C(Mixin):\n    def step(self): pass\nC().go()"),
    "super in a mixin": ("class A: pass", "", "import base\nclass Mixin(base.A):\n    def go(self):\n        super().go()\nclass B:\n    def go(self): pass\nclass C(Mixin, B): pass\nC().go()"),
    "flag set by a computed name": ("", "HACK = True\nglobals()['KCAH'[::-1].upper()] = False\nif HACK:\n    import extra"),
    "module that replaces itself": ({"base/__init__.py": "from .lazy import start\nstart(__name__)", "base/lazy.py": "import sys, types\ndef start(name):\n    sys.modules[name] = types.SimpleNamespace(old=1)"}, USE),
    "doubling string": ("", "x = 'ab'\n" + "x = x + x if len(x) < 9999 else x\n" * 60),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_working_code_is_left_alone(bench, case):
    bench.set_up(*CASES[case])
    assert bench.last_line() == ""
    assert bench.severities() == {}


def test_an_extension_may_fill_the_module_beside_it(bench):
    files = {"base/__init__.py": "", "base/errors.py": "", "base/_core.so": b"\0base.errors\0Timeout\0"}
    bench.set_up(files, "from base.errors import Timeout, Gone")
    assert [link.name for link in bench.findings()["link:user:base"].links] == ["base.errors.Gone"]


def test_a_short_stub_does_not_rule_computed_names_out(bench):
    bench.set_up(
        {"base/__init__.py": "globals().update(dict.fromkeys(['old']))", "base/__init__.pyi": "x: int"}, USE
    )
    assert bench.severities() == {}
