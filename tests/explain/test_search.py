"""Real failures between small libraries for which no rule exists."""

import json

import pytest
from click.testing import CliRunner

from envdoctor.cli.group import group
from tests.explain.helpers import details, first, log_of

OLD_ENGINE = """
import json
class Base:
    def validate(self): pass
class Table(Base):
    def rows(self): return []
def connect(host, proxies=None): pass
def scale(value, by=2): return value * by
def pack(text): return text
def legacy(): pass
def size(table): return len(table.rows())
def check(level):
    if level not in (1, 2):
        raise ValueError(f"the level has to be 1 or 2, not {level}")
def parse(text): return json.loads(text)
def mean(values): return sum(values) / len(values)
def pick(mode): return {"fast": 1}[mode]
def named(kind): return kind
"""
NEW_ENGINE = (
    OLD_ENGINE.replace("def validate", "def _validate")
    .replace("def rows", "def records")
    .replace(", proxies=None", "")
    .replace("by=2", "by")
    .replace("def legacy(): pass", "")
    .replace("return text", "raise ValueError('only bytes can be packed from now on')")
    .replace("return kind", "raise ValueError(f'there is no such kind as {kind!r} here')")
)
TOOL = """
import importlib
import engine
class Model(engine.Base):
    def fit(self): self.validate()
def online(): engine.connect("here", proxies={})
def grow(): engine.scale(3)
def count(): return engine.Table().rows()
def store(): engine.pack("text")
def old(): engine.legacy()
def call(name, *arguments, **options): return getattr(engine, name)(*arguments, **options)
def columns(table): return table.columns
def load(module): return importlib.import_module(module)
"""


@pytest.fixture
def stack(venv, index):
    """A tool of 2020 beside the engine of 2023, which changed in 3.0."""
    for version, day in (("1.0", "2019"), ("1.1", "2020"), ("2.0", "2021"), ("3.0", "2022"), ("3.1", "2023")):
        files = {"engine/__init__.py": NEW_ENGINE if version >= "3" else OLD_ENGINE}
        index.add("engine", version, files, uploaded=f"{day}-01-01")
    tool = {"tool/__init__.py": TOOL, "tool/plugin.py": "import engine\nLIMIT = engine.pack('x')\n"}
    index.add("tool", "1.0", tool, uploaded="2020-06-01", requires=["engine"])
    venv.pip("install", "tool")
    return venv


@pytest.mark.parametrize("call", ["online()", "grow()", "count()", "Model().fit()", "old()"])
def test_the_nearest_release_that_has_the_definition_cures_it(explain, stack, project, call):
    code = f"import tool\ntool.{call}"
    finding = first(explain(log_of(stack, project, code), "--no-rules"))
    assert (finding["id"], finding["severity"]) == ("link:tool:engine", "error")
    assert finding["fixes"][0]["install"] == ["engine==2.0"]
    stack.pip("install", "engine==2.0")
    assert stack.run(code).returncode == 0


@pytest.mark.parametrize("code", ["import tool\ntool.store()", "import tool.plugin"])
def test_with_no_name_missing_the_callers_day_is_a_guess(explain, stack, project, code):
    finding = first(explain(log_of(stack, project, code), "--no-rules"))
    assert (finding["id"], finding["severity"]) == ("guess:tool:engine", "warning")
    assert finding["title"].startswith("A guess")
    assert finding["fixes"][0]["install"] == ["engine==1.1"]
    assert "envdoctor bisect" in details(finding)["To confirm"]


PLAIN_BUGS = [
    *("tool.call('connect', 'a', port=1)", "tool.call('connect')", "tool.call('connect', 1, 2, 3, 4)"),
    *("tool.call('connect', 'a', host='b')", "tool.call('connect', 'a', proxies={})", "tool.call('conect')"),
    *("tool.call('scale', None, 2)", "tool.call('scale', 'a', 'b')", "tool.call('size', [])"),
    *("tool.call('size', None)", "tool.call('size', object())", "tool.call('check', 3)"),
    *("tool.call('check', 'high')", "tool.call('parse', '{')", "tool.call('parse', 5)"),
    *("tool.call('mean', [])", "tool.call('mean', ['a'])", "tool.call('mean', 4)"),
    *("tool.call('pick', 'slow')", "tool.call('pick', [])", "tool.call('named', 'odd')"),
    *("tool.call(7)", "tool.columns(engine.Table())", "tool.columns({})", "tool.load('engin')"),
    *("tool.load('engine.setings')", "tool.online(1)", "tool.count(all=True)", "tool.onlin()"),
    *("engine.connect('a', proxies={})", "engine.check(0)", "engine.Table().sort()", "1 / 0"),
]


def test_wrong_arguments_get_no_pin_in_an_environment_that_has_faults(stack, project):
    for bug in PLAIN_BUGS:
        log = log_of(stack, project, f"import engine, tool\n{bug}")
        result = CliRunner().invoke(group, ["explain", "-", "--no-rules", "--format", "json"], input=log)
        assert result.exit_code == 0, (bug, result.output)
        assert not any(finding["fixes"] for finding in json.loads(result.stdout)["findings"]), bug


def test_a_plain_bug_is_said_to_be_one(envdoctor, stack, project):
    result = envdoctor("explain", "-", stdin=log_of(stack, project, "import tool\nshare = 1 / 0"))
    assert result.returncode == 0
    assert "No environment cause found" in result.stdout


def test_offline_a_missing_name_is_named_without_a_pin(explain, stack, project, index):
    index.requests.clear()
    result = explain(log_of(stack, project, "import tool\ntool.old()"), "--offline")
    assert first(result)["title"] == "tool uses engine.legacy, which engine 3.1 does not have"
    assert (first(result)["fixes"], index.requests) == ([], [])


def test_an_index_that_is_down_costs_only_the_pin(explain, stack, project, index):
    index.close()
    result = explain(log_of(stack, project, "import tool\ntool.old()"), "--no-rules")
    assert list(result.findings) == ["link:tool:engine"]
    assert result.report["skipped"][0]["what"] == "the search over releases"


def test_overwritten_files_are_put_back(explain, venv, project):
    venv.add("real", "1.0", {"port/__init__.py": "def open(): pass", "port/tools.py": ""})
    venv.add("namesake", "0.1", {"port/__init__.py": "", "port/other.py": ""})
    finding = first(explain(log_of(venv, project, "import port\nport.open()"), "--offline"))
    assert (finding["fixes"][0]["remove"], finding["fixes"][0]["reinstall"]) == (["namesake"], ["real==1.0"])


def test_a_file_that_shadows_a_package(explain, venv, project):
    venv.add("engine", "1.0", {"engine/__init__.py": OLD_ENGINE})
    (project / "engine.py").write_text("import engine\nengine.connect('a')")
    assert list(explain(log_of(venv, project, "import engine"), "--offline").findings) == ["shadow:engine"]


def test_a_crash_in_a_yanked_release(explain, venv, index, project):
    index.add("engine", "1.0")
    index.add("engine", "1.1", {"engine/__init__.py": "import os\ndef run(): os.abort()"}, yanked=True)
    venv.pip("install", "engine==1.1")
    log = log_of(venv, project, "import engine, faulthandler\nfaulthandler.enable()\nengine.run()")
    finding = first(explain(log, "--no-rules"))
    assert (finding["id"], finding["fixes"][0]["install"]) == ("guess:engine", ["engine==1.0"])
