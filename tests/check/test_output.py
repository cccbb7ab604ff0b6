"""What a person, a script and a Python caller get."""

import json
import os
import subprocess
import sys

import pytest

import envdoctor as api
from tests.rule_files import write_rule

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell and signals")
COMMAND = [sys.executable, "-m", "envdoctor", "check"]


@pytest.fixture
def broken(project):
    write_rule(references=["https://example.org/1"])
    (project / "requirements.txt").write_text("lib==1\ncore==3\n")
    return ("requirements.txt", "--rules", "team", "--python-version", "3.11", "--platform", "linux")


def test_the_text_report(envdoctor, broken):
    heading, rest = envdoctor("check", *broken).stdout.split("\n", 1)
    assert heading.startswith("Checked requirements.txt (for Python 3.11 on linux: as asked) against ")
    assert (
        rest
        == """
error[lib-core-3]  lib before 2 needs a name that core 3 removed
  lib 1           requirements.txt:1
  core 3          requirements.txt:2
  You would see   cannot import name 'old' from 'core'
  Evidence        reproduced; https://example.org/1
  Fix             core<3  or  lib>=2
  Run             envdoctor fix requirements.txt --only lib-core-3

1 error. `envdoctor fix` patches requirements.txt.
"""
    )


def test_colour_only_when_it_is_wanted(envdoctor, broken):
    assert "\x1b[31m" in envdoctor("check", *broken, env={"FORCE_COLOR": "1", "TERM": "xterm"}).stdout
    assert "\x1b" not in envdoctor("check", *broken, env={"FORCE_COLOR": "1", "NO_COLOR": "1"}).stdout


def test_notes_are_folded(envdoctor, broken):
    write_rule(breaks="feature", uses=["lib.plot"])
    result = envdoctor("check", *broken)
    assert (result.returncode, result.stdout.splitlines()[1:]) == (
        0,
        ["No known problems. 1 note (see --verbose)."],
    )
    assert "If you use      lib.plot" in envdoctor("check", *broken, "--verbose").stdout


def test_text_from_a_rule_stays_text(envdoctor, broken):
    write_rule(title="a \x1b[2J\n::error::b", advice="::error::x ##[error]y https://me:secret@example.org/")
    text = envdoctor("check", *broken, env={"FORCE_COLOR": "1", "TERM": "xterm"}).stdout
    assert "a \\x1b[2J\\n::error::b" in text
    assert "secret" not in text and "##[" not in text
    assert "secret" not in json.dumps(envdoctor("check", *broken, "--format", "json").report)


def test_harmless_text_is_left_alone(envdoctor, broken):
    write_rule(title="caf\xe9\xa0\U0001f469\u200d\U0001f527 \u202e")
    assert "caf\xe9\xa0\U0001f469\u200d\U0001f527 \\u202e" in envdoctor("check", *broken).stdout


def test_a_clean_run(envdoctor):
    assert envdoctor("check", "-", stdin="lib==1").stdout.splitlines()[1:] == ["No known problems."]


def test_several_formats_in_one_run(envdoctor, broken, project):
    result = envdoctor("check", *broken, "--format", "json=out/report.json")
    assert "error[lib-core-3]" in result.stdout
    assert json.loads((project / "out/report.json").read_text())["schema"] == 1


@posix_only
def test_the_pasted_command_repairs_the_environment(check, venv, index):
    write_rule()
    index.add("core", "2")
    venv.add("lib", "1").add("core", "3")
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    command = check("--python", ".venv").findings["lib-core-3"]["command"]
    subprocess.run(command, shell=True, check=True, env={**os.environ, "PATH": path})
    assert not check("--python", ".venv").findings


def test_the_python_api_gives_the_same_report(envdoctor, broken):
    report = api.check("requirements.txt", rules=["team"], python_version="3.11", platform="linux")
    assert not report.ok
    assert api.render(report) + "\n" == envdoctor("check", *broken).stdout
    with pytest.raises(api.EnvdoctorError, match=r"missing\.txt"):
        api.check("missing.txt")


def test_the_python_api_checks_the_running_interpreter(venv, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(venv.add("lib", "1", requires=["gone"]).python))
    assert [finding.id for finding in api.check().findings] == ["missing:lib:gone"]


@posix_only
def test_an_ascii_locale_and_odd_paths(broken, project):
    (project / "mes dépôts").mkdir()
    (project / "requirements.txt").rename(project / "mes dépôts/requirements.txt")
    variables = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run([*COMMAND, ".", *broken[1:]], env=variables, capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")


@posix_only
def test_a_closed_pipe(broken):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, *broken], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@posix_only
def test_ctrl_c(project):
    process = subprocess.Popen([*COMMAND, "-"], stdin=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdin.write(b"\n" * 2**20)  # returns once the command is reading
    process.stdin.flush()
    process.send_signal(2)
    assert (process.communicate()[1], process.returncode) == (b"", 130)


def test_shell_completion(project):
    variables = {
        "_ENVDOCTOR_COMPLETE": "bash_complete",
        "COMP_WORDS": "envdoctor check --python-v",
        "COMP_CWORD": "2",
    }
    done = subprocess.run(COMMAND[:3], env={**os.environ, **variables}, capture_output=True, text=True)
    assert done.stdout.split() == ["plain,--python-version"]
