"""`[tool.envdoctor]` and ignores."""

import pytest

from tests.rule_files import write_rule

BAD = ("lib==1", "core==3")


def configure(project, text):
    (project / "pyproject.toml").write_text(f"[tool.envdoctor]\n{text}\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "fail_on = 'error'",
            "pyproject.toml:2: in [tool.envdoctor]: unknown key 'fail_on'; did you mean 'fail-on'?",
        ),
        ("python-version = 3.10", 'pyproject.toml:2: python-version must be in quotes, such as "3.10"'),
        ("ignore = 'x'", "ignore must be a list"),
        ("ignore = [{id = 'x', expiry = 2030-01-01}]", "did you mean 'expires'?"),
        ("ignore = [{id = 'x', expires = 'soon'}]", "expires must be a date"),
        ("rules = ['nowhere']", "no such folder of rules"),
        ("paths = [", "not valid TOML"),
    ],
)
def test_a_bad_setting_is_told_with_its_line(check_pins, project, text, message):
    configure(project, text)
    result = check_pins(*BAD)
    assert result.returncode == 2
    assert message in result.stderr


def test_settings_choose_paths_rules_target_and_level(envdoctor, project):
    write_rule(when={"lib": "<2", "python": "<3.9"}, proven=False)
    (project / "deps.txt").write_text("lib==1\n")
    configure(project, "paths = ['deps.txt']\nrules = ['team']\npython-version = '3.8'\nfail-on = 'error'")
    result = envdoctor("check", "--format", "json", env={"PATH": ""})
    assert (result.severities, result.returncode) == ({"lib-core-3": "warning"}, 0)
    assert envdoctor("check", "deps.txt", "--fail-on", "warning").returncode == 1


def test_excluded_folders_are_not_searched(check, project):
    write_rule()
    (project / "old").mkdir()
    (project / "old/requirements.txt").write_text("\n".join(BAD))
    (project / "requirements.txt").write_text("lib==1\n")
    assert check(".").findings
    configure(project, "exclude = ['old']")
    assert not check(".").findings


def test_ignores_by_flag_comment_and_setting(check_pins, project):
    write_rule()
    assert not check_pins(*BAD, flags=("--ignore", "lib-core-3")).findings
    assert not check_pins("lib==1  # envdoctor: ignore[lib-core-3]", "core==3").findings
    configure(project, "ignore = [{id = 'lib-core-3', reason = 'patched', expires = 2999-01-01}]")
    result = check_pins(*BAD)
    assert (result.findings, [each["id"] for each in result.report["ignored"]]) == ({}, ["lib-core-3"])


def test_a_comment_silences_only_its_own_line(check_pins):
    write_rule()
    result = check_pins(*BAD, "other==1  # envdoctor: ignore[lib-core-3]")
    assert result.severities == {"lib-core-3": "error", "unused-ignore:lib-core-3": "note"}


def test_expired_and_idle_ignores_are_notes(check_pins, project):
    write_rule()
    configure(project, "ignore = [{id = 'lib-core-3', expires = 2020-01-01}, 'retired']")
    expected = {"lib-core-3": "error", "expired-ignore:lib-core-3": "note", "unused-ignore:retired": "note"}
    assert check_pins(*BAD).severities == expected


def test_settings_with_a_huge_dotted_key_are_refused(project, venv, envdoctor):
    (project / "pyproject.toml").write_text("[tool.envdoctor]\n" + "a." * 50_000 + "b = 1\n")
    result = envdoctor("check", "--python", venv.path)
    assert result.returncode == 2
    assert "pyproject.toml:2: nested deeper than 64 levels" in result.stderr


def test_a_choice_in_another_letter_case(project, envdoctor):
    (project / "requirements.txt").write_text("flask==2.2.2\nwerkzeug==3.0.0\n")
    (project / "pyproject.toml").write_text('[tool.envdoctor]\nfail-on = "Never"\nplatform = "macOS"\n')
    result = envdoctor("check", "requirements.txt")
    assert (result.returncode, "on darwin" in result.stdout) == (0, True)
