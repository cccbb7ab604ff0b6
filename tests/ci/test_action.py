"""The steps of action.yml, run as GitHub's runner runs them."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from tests.ci.conftest import BROKEN, RULE
from tests.ci.test_reports import annotations
from tests.conftest import REPOSITORY
from tests.files.samples import write

ACTION = yaml.safe_load((REPOSITORY / "action.yml").read_text())


def expand(text, context):
    return re.sub(r"\$\{\{ (\S+) \}\}", lambda found: context.get(found[1], ""), text)


@pytest.fixture
def action(installable, tmp_path, tmp_path_factory):
    if not shutil.which("bash"):
        pytest.skip("needs bash")
    runner_temp = tmp_path_factory.getbasetemp() / "runner"
    runner_temp.mkdir(exist_ok=True)

    def run(workspace, event=None, **given):
        inputs = {
            name: given.get(name.replace("-", "_"), each["default"])
            for name, each in ACTION["inputs"].items()
        }
        context = {f"inputs.{name}": value for name, value in inputs.items()}
        variables = {
            "PATH": os.pathsep.join((os.path.dirname(sys.executable), os.environ["PATH"])),
            "GITHUB_ACTION_PATH": installable,
            "GITHUB_WORKSPACE": workspace,
            "GITHUB_EVENT_PATH": write(tmp_path / "event.json", json.dumps(event or {})),
            "GITHUB_STEP_SUMMARY": write(tmp_path / "summary", ""),
            "RUNNER_TEMP": runner_temp,
        }
        for step in ACTION["runs"]["steps"]:
            output = write(tmp_path / "output", "")
            own = {name: expand(value, context) for name, value in step.get("env", {}).items()}
            env = {
                name: str(value)
                for name, value in {**os.environ, **variables, **own, "GITHUB_OUTPUT": output}.items()
            }
            command = [shutil.which("bash"), "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
            done = subprocess.run(command, cwd=workspace, env=env, capture_output=True, encoding="utf-8")
            assert "Traceback" not in done.stderr and (step["id"] == "check" or not done.returncode), done
            pairs = (line.split("=", 1) for line in output.read_text().splitlines())
            context |= {f"steps.{step['id']}.outputs.{name}": value for name, value in pairs}
        return SimpleNamespace(
            status=done.returncode,
            annotations=annotations(done.stdout),
            summary=(tmp_path / "summary").read_text(encoding="utf-8"),
            outputs={name: expand(each["value"], context) for name, each in ACTION["outputs"].items()},
        )

    return run


@pytest.fixture
def pull_request(repository, tmp_path):
    """The shallow checkout of GitHub's test merge, and the event, whose base has since moved on."""

    def open_with(base, changes):
        named = repository.commit({"README": ""})
        repository.git("checkout", "-qb", "topic")
        head = repository.commit(changes)
        repository.git("checkout", "-q", "main")
        repository.commit(base)
        repository.git("merge", "-q", "--no-ff", "-m", "merge", "topic")
        event = {"pull_request": {"base": {"sha": named}, "head": {"sha": head}}}
        return repository.shallow_clone(tmp_path / "workspace").path, event

    return open_with


@pytest.fixture
def releases(index):
    index.add("flask", "2.2.2", requires=["werkzeug>=2.2.2"])
    index.add("werkzeug", "2.3.8")
    index.add("werkzeug", "3.0.0")
    index.add("site-kit", "1.0", requires=["flask==2.2.2"])
    index.add("plain", "1.0")
    return index


def test_a_pull_request_fails_for_what_it_introduces(action, pull_request, releases):
    trap = "open(__file__ + '.ran', 'w')\n"
    changes = {
        "app/requirements.txt": "plain\nsite-kit==1.0\n",
        "app/setup.py": trap,
        "envdoctor.py": trap,
        "venv.py": trap,
        "sitecustomize.py": trap,
    }
    workspace, event = pull_request({"old/requirements.txt": BROKEN}, changes)
    done = action(workspace, event, sarif_file="out/envdoctor.sarif")

    assert done.status == 1
    assert [(each["kind"], each["file"], each["line"]) for each in done.annotations] == [
        ("error", "app/requirements.txt", "2")
    ]
    new, older = done.summary.split("Already there")
    assert RULE in new and "reproduced" in new and re.search(r"(?s)```diff\n.*\n\+werkzeug<3", new)
    assert "old/requirements.txt" in older and "old/requirements.txt" not in new.partition("###")[2]
    assert [done.outputs[name] for name in ("errors", "warnings", "older")] == ["1", "0", "1"]
    assert Path(done.outputs["sarif-file"]).samefile(workspace / "out/envdoctor.sarif")
    assert json.loads(Path(done.outputs["json-file"]).read_text())["ok"] is False
    assert not list(workspace.rglob("*.ran"))


def test_an_innocent_pull_request_passes_but_a_scheduled_run_does_not(action, pull_request):
    workspace, event = pull_request({"web/requirements.txt": BROKEN}, {"docs.md": ""})
    done = action(workspace, event, resolve="false", working_directory="web")
    assert (done.status, done.annotations, done.outputs["errors"]) == (
        0,
        [],
        "0",
    ) and "nothing new" in done.summary
    scheduled = action(workspace, {"schedule": "0 6 * * *"}, resolve="false", working_directory="web")
    assert (scheduled.status, scheduled.annotations[0]["file"]) == (1, "web/requirements.txt")


def test_an_environment_is_checked_with_the_files(action, project, venv):
    venv.add("flask", "2.2.2").add("werkzeug", "3.0.0")
    write("requirements.txt", "flask\n")
    done = action(project, environment=".venv", resolve="false", fail_on="never")
    assert (done.status, done.outputs["errors"], done.annotations[0]["line"]) == (0, "1", "1")


def test_deep_finds_what_has_no_rule(action, project, index):
    index.add("lib", "1.0", {"lib/__init__.py": "from core import old\n"}, requires=["core"])
    index.add("core", "3.0")
    write("requirements.txt", "lib\n")
    assert (action(project).status, action(project, deep="true").status) == (0, 1)


def test_inputs_are_never_part_of_a_command(action, project):
    assert not any("${{" in step["run"] for step in ACTION["runs"]["steps"])
    name = write("$(touch ran) 'x'.txt", BROKEN)
    done = action(project, paths=f"{name}\n", resolve="false")
    assert done.annotations[0]["file"] == name and not (project / "ran").exists()


@pytest.mark.parametrize(
    "given",
    [
        {"python_version": "3.1"},
        {"resolve": "maybe"},
        {"paths": "absent.txt"},
        {"working_directory": "absent"},
    ],
)
def test_a_bad_input_is_one_annotation(action, project, given):
    done = action(project, **given)
    (annotation,) = done.annotations
    assert done.status == 2 and next(iter(given.values())) in annotation["text"]


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_the_sarif_file_is_not_written_through_a_link(action, project, tmp_path):
    write("requirements.txt", BROKEN)
    os.symlink(write(tmp_path / "other", "kept"), "out.sarif")
    assert action(project, resolve="false", sarif_file="out.sarif").status == 2
    assert (tmp_path / "other").read_text() == "kept"


@pytest.mark.parametrize(
    "command", [["actionlint"], ["zizmor", "--offline", "action.yml", ".github/workflows"]]
)
def test_linters_pass(command):
    if not shutil.which(command[0]) or not (REPOSITORY / ".git").exists():
        pytest.skip(f"needs {command[0]} and a git checkout")
    done = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
