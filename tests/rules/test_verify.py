"""`rules verify`, with real uv and a local index."""

import os
import subprocess
import sys
import tempfile

import pytest

from tests.conftest import PYTHON_VERSION
from tests.rule_files import write_rule


@pytest.fixture(autouse=True)
def releases(index):
    index.add("lib", "1", {"lib.py": "from core import old"}, requires=["core"])
    index.add("lib", "2", {"lib.py": ""}, requires=["core"])
    index.add("core", "2", {"core.py": "old = 1"})
    index.add("core", "3", {"core.py": ""}, uploaded="2025-01-01")


def rule(rule_id="lib-core-3", proven=False, keys=(), **changes):
    trials = {"fails": [["lib==1", "core==3"]], "passes": [["lib==2", "core==3"], ["lib==1"]]}
    reproduce = {"python": PYTHON_VERSION, "as_of": "2024-01-01", "probe": "import lib", **trials, **changes}
    return write_rule(rule_id, proven=proven, reproduce=reproduce, **dict(keys))


def label(envdoctor):
    return envdoctor("rules", "list", "lib-core-3", "--rules", "team").stdout.split()[1]


def test_a_run_earns_the_label_and_an_edit_loses_it(envdoctor, tmp_path):
    path = rule()
    assert label(envdoctor) == "reported"
    scratch = tempfile.mkdtemp(dir=tmp_path)
    result = envdoctor("rules", "verify", "team", env={"TMPDIR": scratch})
    assert (result.returncode, result.stdout.split()) == (0, ["passed", "lib-core-3"])
    assert not [name for name in os.listdir(scratch) if name.startswith("envdoctor")]
    assert label(envdoctor) == "reproduced"
    path.write_text(path.read_text().replace("<2", "<3"))
    assert label(envdoctor) == "reported"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"probe": "pass"}, "should fail, but passed"),
        ({"probe": "import lib; lib.x"}, "should pass, but failed"),
        ({"keys": {"symptom": "another error"}}, "failed without the rule's symptom"),
        ({"keys": {"when": {"lib": "<3", "core": ">=3"}}}, "passed, but the rule's conditions match it"),
    ],
)
def test_a_wrong_rule_fails_and_loses_its_record(envdoctor, changes, cause):
    rule(proven=True, **changes)
    result = envdoctor("rules", "verify", "team")
    assert (result.returncode, cause in result.stdout) == (1, True)
    assert label(envdoctor) == "reported"


@pytest.mark.parametrize("changes", [{"python": "3.99"}, {"fails": [["lib==1", "core==9"]]}])
def test_what_cannot_be_tried_is_not_passed(envdoctor, changes):
    rule(**changes)
    result = envdoctor("rules", "verify", "team")
    assert (result.returncode, result.stdout.startswith("not tried")) == (1, True)
    assert label(envdoctor) == "reported"


def test_a_failed_install_shows_its_cause_alone(envdoctor):
    rule(fails=[["lib==1", "core==9"]])
    output = envdoctor("rules", "verify", "team").stdout
    assert ("core==9" in output, "warning:" in output) == (True, False)


@pytest.mark.parametrize(("symptom", "action"), [("Timed out", "time.sleep(600)"), ("Abort", "os.abort()")])
def test_hangs_and_crashes_are_symptoms(envdoctor, symptom, action):
    if symptom == "Abort" and os.name == "nt":
        pytest.skip("needs signals")
    probe = f"import os, time\ntry: import lib\nexcept ImportError: {action}"
    rule(probe=probe, timeout=3, keys={"symptom": symptom})
    assert envdoctor("rules", "verify", "team").returncode == 0


def test_changed_and_shard_choose_rules(envdoctor):
    def verified(*flags):
        return sorted(
            line.split()[-1] for line in envdoctor("rules", "verify", "team", *flags).stdout.splitlines()
        )

    rule("a")
    rule("b")
    assert (verified("--shard", "1/2"), verified("--shard", "2/2")) == (["a"], ["b"])
    for command in ("init -q", "add .", "-c user.name=t -c user.email=t@example.org commit -qm rules"):
        subprocess.run(["git", *command.split()], check=True)
    rule("b", timeout=60)
    rule("c")
    assert verified("--changed", "HEAD") == ["b", "c"]


def test_newest_notices_an_upstream_fix(envdoctor, index):
    rule(proven=True)
    assert envdoctor("rules", "verify", "team", "--newest").returncode == 0
    index.add("core", "3.1", {"core.py": "old = 1"}, uploaded="2026-01-01")
    result = envdoctor("rules", "verify", "team", "--newest")
    assert (result.returncode, "[lib==1 core==3.1] passes now" in result.stdout) == (1, True)
    assert label(envdoctor) == "reproduced"


def test_several_threads_can_look_for_uv_in_a_new_process():
    code = """
import sys, concurrent.futures, uv
from envdoctor.uv import uv_path
sys.setswitchinterval(1e-6)
print(len(set(concurrent.futures.ThreadPoolExecutor(8).map(lambda _: uv_path(), range(8)))))
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("1\n", "")


def test_a_symptom_may_be_wrapped(envdoctor):
    probe = "try:\n    import lib\nexcept ImportError:\n    raise SystemExit('the name is \\ngone')"
    rule(probe=probe, keys={"symptom": "the name is gone"})
    assert envdoctor("rules", "verify", "team").returncode == 0
