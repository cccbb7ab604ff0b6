"""The examples of the manual, run in a copy of examples/webapp."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest

from envdoctor.config import parse_config
from envdoctor.errors import InstallFailed
from envdoctor.lab.sandbox import Sandbox
from tests.conftest import REPOSITORY

PAGES = [*sorted(REPOSITORY.glob("*.md")), *sorted(REPOSITORY.glob("docs/*.md"))]


def blocks(language, start=""):
    found = (
        pytest.param(text, id=f"{page.name}-{number}")
        for page in PAGES
        for number, text in enumerate(re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8")))
        if text.startswith(start)
    )
    return pytest.mark.parametrize("text", list(found))


def require_python(version):
    try:
        Sandbox(version).close()
    except InstallFailed:
        pytest.skip(f"the example runs on Python {version}")


@blocks("console")
def test_a_command_prints_what_is_shown(envdoctor, project, text):
    """`...` stands for any text."""
    command, _, shown = text.removeprefix("$ envdoctor ").partition("\n")
    shutil.copytree(REPOSITORY / "examples/webapp", project, dirs_exist_ok=True)
    shutil.copytree(REPOSITORY / "rules/flask", project / "team")
    if command.startswith(("bisect", "rules verify")):
        require_python("3.11" if command.startswith("bisect") else "3.10")
    result = envdoctor(*shlex.split(command))
    assert result.returncode in (0, 1), result.stderr
    shown = shown.replace("linux: from", f"{sys.platform}: from")
    pattern = ".*?".join(map(re.escape, shown.strip().split("...")))
    assert re.match(pattern, result.stdout, re.DOTALL), result.stdout


@blocks("yaml", "title:")
def test_a_rule_lints(envdoctor, project, text):
    (project / "flask-werkzeug-3.yaml").write_text(text)
    result = envdoctor("rules", "lint", "flask-werkzeug-3.yaml")
    assert result.returncode == 0, result.stdout


@blocks("toml", "[tool.envdoctor]")
def test_settings_are_accepted(text):
    assert parse_config(text, "pyproject.toml").ignores


@blocks("python")
def test_the_guard_for_a_script_stops_a_broken_environment(venv, text):
    venv.add("lib", "1", requires=["gone"])
    code = f"import sys; sys.executable = {str(venv.python)!r}\n{text}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, "warning[missing:lib:gone]" in done.stderr) == (1, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
