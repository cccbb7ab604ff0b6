"""Every kind of condition that a rule can have, and the severity and fixes that follow."""

import pytest

from tests.rule_files import write_rule


def installs(finding):
    return [fix["install"] for fix in finding["fixes"]]


@pytest.mark.parametrize(
    ("core", "flagged"),
    [
        ("2.9", False),
        ("2.9.post1", False),
        ("3.0.0", True),
        ("3.0.0rc1", True),
        ("3.0+cu118", True),
        ("3.0a0+git12", True),
    ],
)
def test_a_version_counts_as_its_release(check_pins, core, flagged):
    write_rule()
    result = check_pins("lib==1.0", f"core=={core}")
    assert result.severities == ({"lib-core-3": "error"} if flagged else {})
    assert result.returncode == flagged


def test_a_range_that_names_a_post_release_is_exact(check_pins):
    write_rule(when={"lib": ">=1.0,<1.0.post1"})
    assert installs(check_pins("lib==1.0").findings["lib-core-3"]) == [["lib>=1.0.post1"], ["lib<1.0"]]
    assert not check_pins("lib==1.0.post1").findings


def test_fixes_step_over_the_next_reproduced_rule(check_pins):
    write_rule()
    write_rule("lib-2-core-3", when={"lib": ">=2,<2.3", "core": ">=3"})
    write_rule("lib-rumour", when={"lib": ">=2.3,<2.5", "core": ">=3"}, proven=False)
    assert installs(check_pins("lib==1.0", "core==3.1").findings["lib-core-3"]) == [["core<3"], ["lib>=2.3"]]


def test_either_distribution_and_ranges_with_holes(check_pins):
    write_rule(when={"lib | lib-cpu": "*", "core": ["==1.4", ">=3,<4"]})
    assert [
        each["name"] for each in check_pins("Lib_CPU==1", "core==1.4").findings["lib-core-3"]["packages"]
    ] == ["lib-cpu", "core"]
    assert not check_pins("lib==1", "core==2").findings


def test_python_down_to_the_patch_and_platform(check_pins):
    write_rule(when={"lib": "<2", "python": ">=3.12.4"}, platform="win32")
    on_windows = ("--platform", "windows")
    assert not check_pins("lib==1", python="3.12.3", flags=on_windows).findings
    assert not check_pins("lib==1", python="3.12", flags=("--platform", "linux")).findings
    fixes = check_pins("lib==1", python="3.12", flags=on_windows).findings["lib-core-3"]["fixes"]
    assert [(fix["install"], fix["python"]) for fix in fixes] == [(["lib>=2"], None), ([], "3.11")]


def test_absence_is_known_only_of_a_freeze(check_pins):
    write_rule(when={"lib": "*", "core": ["absent", ">=3"]})
    assert installs(check_pins("lib==1", "other==1").findings["lib-core-3"]) == [["core<3"]]
    assert not check_pins("lib==1", "other").findings


def test_a_freeze_says_nothing_of_setuptools(check_pins):
    write_rule(when={"lib": "*", "setuptools": "absent"})
    assert not check_pins("lib==1").findings


def test_a_pairing_table(check_pins):
    write_rule(
        when=None, pairs={"packages": ["vision", "core"], "rows": {"==0.1.*": "==1.*", "==0.2.*": "==2.*"}}
    )
    assert installs(check_pins("vision==0.1.1", "core==2.0").findings["lib-core-3"]) == [
        ["vision==0.2.*"],
        ["core==1.*"],
    ]
    older, newer = (check_pins("vision==0.2.1", f"core=={version}") for version in ("0.9", "3.0"))
    assert installs(older.findings["lib-core-3"]) == [["vision<0.1"], ["core==2.*"]]
    assert installs(newer.findings["lib-core-3"]) == [["core==2.*"]]
    assert not check_pins("vision==0.2.1", "core==2.0").findings
    assert not check_pins("vision==0.3", "core==2.0").findings


def test_exclusive_distributions_keep_the_first_listed(check_pins):
    write_rule(when=None, exclusive=["full", "slim", "tiny"])
    [fix] = check_pins("tiny==1", "full==2").findings["lib-core-3"]["fixes"]
    assert (fix["remove"], fix["reinstall"]) == (["tiny"], ["full==2"])
    assert not check_pins("tiny==1").findings


def test_a_failure_to_install_concerns_files_only(check, check_pins, venv):
    write_rule(when={"lib": "<2"}, breaks="install", build_constraints=["cython<3"])
    assert check_pins("lib==1").findings["lib-core-3"]["fixes"][-1]["build_constraints"] == ["cython<3"]
    venv.add("lib", "1")
    assert not check("--python", ".venv").findings


def test_a_source_install_is_known_by_its_files(check, venv):
    write_rule(when={"lib": ">=2"}, holds={"lib": "lib/task.py"})
    venv.add("lib", "0.9")
    assert not check("--python", ".venv").findings
    venv.add("lib", "0.9", {"lib/__init__.py": "", "lib/task.py": ""})
    assert check("--python", ".venv").severities == {"lib-core-3": "error"}


def test_a_rule_for_several_gpus_is_silent_on_files(check_pins):
    write_rule(gpus=2)
    assert not check_pins("lib==1", "core==3").findings


def test_a_precise_rule_replaces_a_vague_one(check_pins):
    write_rule("vague", when={"lib": "*"}, proven=False)
    write_rule(replaces=["vague"])
    assert check_pins("lib==1", "core==3").severities == {"lib-core-3": "error"}
    assert check_pins("lib==1", "core==2").severities == {"vague": "warning"}


@pytest.mark.parametrize(
    ("breaks", "code", "severity"),
    [
        ("main", "", "warning"),
        ("feature", "import lib\nlib.other()", "note"),
        ("feature", "import other\nother.plot()", "note"),
        ("feature", "# lib.plot\nx = 'lib.plot'", "note"),
        ("feature", "import lib as l\nl.plot.bar()", "error"),
        ("feature", "from lib import *\nplot()", "error"),
        ("feature", "from lib import Chart\nChart().draw(annot=True)", "error"),
        ("feature", "from lib import Chart\nChart().draw()", "note"),
        ("feature", "import lib\nlib.load('**kern 4c')", "error"),
        ("feature", "import lib\nlib.plot(", "note"),
    ],
)
def test_use_sets_severity(check_pins, project, breaks, code, severity):
    write_rule(breaks=breaks, uses=["lib.plot", "lib .draw annot=", "lib ~**kern"])
    (project / "app.py").write_text(code)
    assert check_pins("lib==1", "core==3").severities == {"lib-core-3": severity}


def test_one_service_is_not_judged_by_the_code_of_another(check, project):
    write_rule(breaks="feature", uses=["lib.plot"])
    for service, code in (("a", "import lib.plot"), ("b", "import lib")):
        (project / service).mkdir()
        (project / service / "app.py").write_text(code)
        (project / service / "requirements.txt").write_text("lib==1\ncore==3\n")
    found = [(each["locations"][0]["path"], each["severity"]) for each in check(".").report["findings"]]
    assert found == [("a/requirements.txt", "error"), ("b/requirements.txt", "note")]


def test_a_rule_speaks_for_the_link_that_it_explains_and_for_no_idle_one(check, venv, project):
    write_rule()
    (project / "app.py").write_text("import lib\n")
    venv.add("core", "3").add("lib", "1", {"lib.py": "from core import old"}, requires=["core"])
    assert check("--python", ".venv").severities == {"lib-core-3": "error"}
    venv.add("lib", "1", {"lib.py": "import core\ndef idle():\n    core.other"}, requires=["core"])
    assert check("--python", ".venv").severities == {"lib-core-3": "error", "link:lib:core": "note"}
