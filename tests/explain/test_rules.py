"""Rules against logs: confirmed, excluded, or left open because the log is from elsewhere."""

import pytest

from tests.explain.helpers import details, first, log_of

APP = {"flask/__init__.py": "from werkzeug.urls import url_quote\n"}
URLS = {"werkzeug/__init__.py": "", "werkzeug/urls.py": ""}
ELSEWHERE = r"""Traceback (most recent call last):
  File "C:\Users\Ada Lovelace\site\main.py", line 1, in <module>
    import flask
  File "C:\Python38\Lib\site-packages\flask\app.py", line 30, in <module>
    from werkzeug.urls import url_quote
ImportError: cannot import name 'url_quote' from 'werkzeug.urls'
"""


@pytest.fixture
def broken(venv):
    return venv.add("flask", "2.2.2", APP, requires=["werkzeug"]).add("werkzeug", "3.0.0", URLS)


def test_installed_versions_confirm_a_rule_and_its_fix_is_resolved(explain, venv, project, index):
    index.add("flask", "2.2.2", APP, requires=["werkzeug"])
    index.add("werkzeug", "2.3.8", URLS, requires=["markupsafe"])
    index.add("werkzeug", "3.0.0", URLS)
    index.add("markupsafe", "2.1")
    venv.pip("install", "flask")
    result = explain(log_of(venv, project, "import flask"))
    assert (result.returncode, result.severities) == (1, {"flask-werkzeug-3": "error"})
    assert sorted(first(result)["fixes"][0]["install"]) == ["markupsafe==2.1", "werkzeug==2.3.8"]


def test_installed_versions_exclude_a_rule(explain, venv, project):
    venv.add("flask", "3.0.0", APP).add("werkzeug", "3.0.0", URLS)
    assert list(explain(log_of(venv, project, "import flask"), "--offline").findings) == [
        "link:flask:werkzeug"
    ]


def test_an_error_that_the_program_survived_is_not_the_cause(explain, broken, project):
    code = "import traceback\ntry:\n    import flask\nexcept ImportError:\n    traceback.print_exc()\n1 / 0"
    result = explain(log_of(broken, project, code), "--offline")
    assert (result.returncode, result.severities) == (0, {"flask-werkzeug-3": "note"})
    assert first(result)["fixes"] == []


def test_a_parent_that_reports_its_child_does_not_hide_the_cause(explain, broken, project):
    code = "import subprocess, sys\nsubprocess.run([sys.executable, '-c', 'import flask'], check=True)"
    assert explain(log_of(broken, project, code), "--offline").severities == {"flask-werkzeug-3": "error"}


def test_a_log_from_elsewhere_is_not_laid_on_this_environment(explain, broken):
    result = explain(ELSEWHERE, "--python", broken.path)
    assert [package["version"] for package in first(result)["packages"]] == ["", ""]
    assert "pip freeze" in details(first(result))["To confirm"]
    assert "Python 3.8" in result.report["skipped"][0]["why"]
    assert first(result)["command"] == ""


@pytest.mark.parametrize(
    "listing",
    [
        "Flask==2.1.0\nWerkzeug==3.0.1\n",
        "Package    Version\n---------- -------\nFlask      2.1.0\nWerkzeug   3.0.1\n",
        "# Name      Version   Build  Channel\nflask    2.1.0   pyhd8ed1ab_0\nwerkzeug   3.0.1   pypi_0\n",
        "Successfully installed Flask-2.1.0 Werkzeug-3.0.1\n",
    ],
)
def test_pasted_versions_confirm_a_rule(explain, listing):
    finding = first(explain(listing + ELSEWHERE))
    assert (finding["id"], finding["severity"]) == ("flask-werkzeug-3", "error")
    assert [package["version"] for package in finding["packages"]] == ["2.1.0", "3.0.1"]


def test_pasted_versions_exclude_a_rule(explain):
    result = explain("flask==3.0.0\n" + ELSEWHERE)
    assert (list(result.findings), first(result)["fixes"]) == (["link:flask:werkzeug"], [])


def test_a_log_older_than_the_environment_is_recognised(explain, broken, project):
    log = log_of(broken, project, "import flask")
    broken.add("flask", "2.2.3", {"flask/__init__.py": "import os\n"})
    assert "not the one installed here" in explain(log, "--offline").report["skipped"][0]["why"]


def test_two_rules_with_one_symptom_come_with_the_step_that_tells_them_apart(explain, venv, project):
    (project / "ours").mkdir()
    for name in ("left", "right"):
        venv.add(name, "1.0")
        rule = f"title: {name} crashes\nwhen: {{{name}: '<2'}}\nbreaks: main\nsymptom: Segmentation fault\n"
        (project / "ours" / f"{name}-crash.yaml").write_text(rule)
    findings = explain("train.py exited with code 139\n", "--rules", "ours", "--offline").findings
    assert "right-crash" in details(findings["left-crash"])["To tell apart"]
    assert "envdoctor bisect" in details(findings["right-crash"])["To tell apart"]


def test_markdown_holds_no_user_name_or_credential(envdoctor):
    secrets = [
        "hunter2",
        "s3cr3t",
        "hf_" + "aB3" * 9,
        "abc.def.ghi1",
        "p4ssw0rd",
        "Lovelace",
        "grace",
        "gpu-box",
    ]
    log = (
        f"grace@gpu-box:~/work$ API_KEY=hunter2 python main.py --token s3cr3t\nusing {secrets[2]} for grace\n"
        "Authorization: Bearer abc.def.ghi1\npostgres://app:p4ssw0rd@db /home/grace/work\n``` <b>\n"
    )
    text = envdoctor("explain", "-", "--format", "markdown", stdin=log + ELSEWHERE).stdout
    assert [secret for secret in secrets if secret in text] == []
    assert "/home/USER/work" in text
    assert "````text" in text
    assert "Werkzeug 3" in text
