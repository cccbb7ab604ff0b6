"""The hooks, run by the real pre-commit from `git commit`."""

import re
import subprocess
import sys

import pytest
import yaml

from tests.ci.conftest import BROKEN, HEALTHY, RULE, Repository
from tests.conftest import REPOSITORY
from tests.files.samples import LOCKS, SAMPLES, write


@pytest.fixture
def hooked(repository, installable, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path_factory.getbasetemp() / "pre-commit"))

    def install(*hooks):
        source = {
            "repo": str(installable),
            "rev": Repository(installable).git("rev-parse", "HEAD"),
            "hooks": [*hooks],
        }
        write(".pre-commit-config.yaml", yaml.safe_dump({"repos": [source]}))
        write(".gitignore", ".venv\n")
        subprocess.run([sys.executable, "-m", "pre_commit", "install"], check=True, capture_output=True)
        return repository

    return install


def test_a_bad_pin_is_blocked_then_patched_then_passes(hooked, project):
    repository = hooked({"id": "envdoctor"})
    blocked = repository.try_commit({"requirements.txt": "flask==2.2.2\n"})
    assert blocked.returncode == 1 and f"warning[{RULE}]" in blocked.stdout

    hooked({"id": "envdoctor-fix", "args": ["--offline"]}, {"id": "envdoctor"})
    assert "files were modified by this hook" in repository.try_commit({}).stdout
    assert (project / "requirements.txt").read_text().startswith("flask==2.2.2\nwerkzeug<3  # envdoctor: ")

    repository.commit({})
    assert "werkzeug<3" in repository.git("show", "HEAD:requirements.txt")


def test_the_environment_hook_checks_the_projects_and_not_its_own(hooked, venv):
    venv.add("flask", "2.2.2").add("werkzeug", "3.0.0")
    blocked = hooked({"id": "envdoctor-env"}).try_commit({})
    assert (
        blocked.returncode == 1 and "Checked .venv" in blocked.stdout and f"error[{RULE}]" in blocked.stdout
    )


def test_a_change_to_an_include_checks_its_includers(envdoctor):
    write("api/requirements.txt", "flask==2.2.2\n-r ../common/all.txt\n")
    write("common/all.txt", "-c pins.txt\n")
    write("other/requirements.txt", BROKEN)
    done = envdoctor("check", "--hook", write("common/pins.txt", "werkzeug==3.0.0\n"), "--format", "json")
    assert [each["locations"][0]["path"] for each in done.report["findings"] if each["id"] == RULE] == [
        "api/requirements.txt"
    ]


@pytest.mark.parametrize("command", [["check"], ["fix", "--offline"]])
def test_a_clean_run_prints_one_line(envdoctor, command):
    done = envdoctor(*command, "--hook", write("requirements.txt", HEALTHY + "-e .\n"))
    assert (done.returncode, len((done.stdout + done.stderr).splitlines())) == (0, 1)


def test_other_files_are_passed_over_in_silence(envdoctor):
    write("pyproject.toml", '[tool.envdoctor]\nexclude = ["old"]\n')
    names = (
        write("notes.txt", "not a requirement!"),
        write("app.py", "x ="),
        write("old/requirements.txt", BROKEN),
    )
    done = envdoctor("check", "--hook", *names)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_script_is_checked(envdoctor):
    assert RULE in envdoctor("check", "--hook", write("tool.py", SAMPLES["tool.py"])).stdout


def test_no_environment_is_not_a_healthy_one(envdoctor):
    done = envdoctor("check", "--hook", env={"PATH": ""})
    assert done.returncode == 2 and "no environment" in done.stderr


def test_the_hook_is_given_every_format():
    pattern = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())[0]["files"]
    wanted = [
        *SAMPLES,
        *LOCKS,
        "a/requirements-dev.lock",
        "ci/conda_gpu.yaml",
        "pylock.dev.toml",
        "requirements/a.pip",
    ]
    assert [
        name for name in (*wanted, "a.txt.bak", "README.md", "mkdocs.yml") if re.search(pattern, name)
    ] == wanted
