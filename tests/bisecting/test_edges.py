"""`rules verify --edges`."""

import pytest
import yaml

from tests.conftest import PYTHON_VERSION
from tests.rule_files import write_rule


@pytest.fixture(autouse=True)
def releases(index):
    for version in "123":
        index.add("lib", version, {"lib.py": "from core import old" * (version < "3")}, requires=["core"])
    for version in "12345":
        index.add("core", version, {"core.py": "old = 1" * (version in "15")})


def draft(*pins):
    reproduce = {
        "python": PYTHON_VERSION,
        "as_of": "2024-01-01",
        "probe": "import lib",
        "fails": [list(pins)],
    }
    return write_rule(proven=False, when={"lib": "==2", "core": "==3"}, reproduce=reproduce)


@pytest.mark.parametrize(("mended_needs", "bound"), [("", "<3"), ("core>=4", "<2.1"), ("core<2", "<2.1")])
def test_a_probe_and_one_failing_pair_become_a_rule_that_lints_and_verifies(
    envdoctor, index, mended_needs, bound
):
    if mended_needs:
        index.add("lib", "2.1", {"lib.py": "import core"}, requires=[mended_needs])
    path = draft("lib==2", "core==3")
    found = yaml.safe_load(envdoctor("rules", "verify", "--edges", path).stdout)
    assert found["when"] == {"lib": bound, "core": ">=2,<5"}
    write_rule(
        proven=False,
        when=found["when"],
        reproduce=yaml.safe_load(path.read_text())["reproduce"] | found["reproduce"],
    )
    assert envdoctor("rules", "lint", path).returncode == 0
    assert envdoctor("rules", "verify", path).returncode == 0


def test_the_first_trial_must_fail(envdoctor):
    result = envdoctor("rules", "verify", "--edges", draft("lib==3", "core==3"))
    assert result.returncode == 2 and "[lib==3 core==3] passes" in result.stderr
