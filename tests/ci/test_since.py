"""`check --since REF`."""

import pytest

from tests.ci.conftest import BROKEN, HEALTHY, RULE
from tests.files.samples import write
from tests.rule_files import write_rule


@pytest.fixture
def since(envdoctor, repository):
    """The ids of the errors and warnings that are new, and of those that are older."""

    def run(*arguments, ref="HEAD", cwd=None):
        done = envdoctor("check", "--since", ref, "--format", "json", *(arguments or ["."]), cwd=cwd)
        run.report = done.report
        new, older = (
            [each["id"] for each in done.report[key] if each["severity"] != "note"]
            for key in ("findings", "older")
        )
        assert done.returncode == bool(new)
        return RULE in new, RULE in older

    return run


NEW, OLDER, NEITHER = (True, False), (False, True), (False, False)


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ({"requirements.txt": HEALTHY}, {"requirements.txt": BROKEN}, NEW),
        ({"README": ""}, {"requirements.txt": BROKEN}, NEW),
        ({"requirements.txt": "?"}, {"requirements.txt": BROKEN}, NEW),
        ({"requirements.txt": BROKEN}, {"requirements.txt": "# moved\nrich\n" + BROKEN}, OLDER),
        ({"requirements.txt": BROKEN}, {"requirements.txt": "-r base.txt\n", "base.txt": BROKEN}, OLDER),
        ({"a/requirements.txt": BROKEN}, {"b/requirements.txt": BROKEN}, (True, True)),
        ({"requirements.txt": BROKEN}, {"requirements.txt": HEALTHY}, NEITHER),
    ],
)
def test_only_what_is_introduced_fails(repository, since, before, after, expected):
    repository.commit(before)
    for name, text in after.items():
        write(name, text)
    assert since() == expected


def test_a_renamed_file_brings_nothing_new(repository, since):
    repository.commit({"requirements.txt": BROKEN})
    repository.git("mv", "requirements.txt", "requirements-web.txt")
    assert since() == OLDER


def test_from_a_subfolder(repository, since, project):
    repository.commit({"requirements.txt": BROKEN, "app/main.py": ""})
    assert since("../requirements.txt", cwd=project / "app") == OLDER


def test_the_changed_line_comes_first(repository, since):
    repository.commit({"requirements.txt": HEALTHY})
    write("requirements.txt", BROKEN)
    since()
    assert since.report["findings"][0]["locations"][0]["line"] == 2


@pytest.mark.parametrize("ref", ["HEAD~1", "origin/base", "commit"])
def test_a_shallow_clone_fetches_what_it_lacks(repository, since, envdoctor, tmp_path, ref):
    commit = repository.commit({"requirements.txt": BROKEN})
    repository.git("branch", "base")
    repository.commit({"README": ""})
    clone, ref = repository.shallow_clone(tmp_path / "clone").path, ref.replace("commit", commit)
    assert "shallow clone lacks" in envdoctor("check", ".", "--since", ref, "--offline", cwd=clone).stderr
    assert since(ref=ref, cwd=clone) == OLDER


@pytest.mark.parametrize("ref", ["nowhere", "--upload-pack=x", "main:main"])
def test_a_ref_that_is_no_commit(repository, envdoctor, ref):
    repository.commit({"requirements.txt": BROKEN})
    done = envdoctor("check", f"--since={ref}")
    assert done.returncode == 2 and ref in done.stderr


@pytest.mark.parametrize(
    "setting",
    [
        f'ignore = ["{RULE}"]',
        'fail-on = "never"',
        'exclude = ["requirements.txt"]',
        'paths = ["pyproject.toml"]',
    ],
)
def test_a_change_of_settings_hides_nothing(repository, since, setting):
    repository.commit({"requirements.txt": HEALTHY})
    write("requirements.txt", BROKEN)
    write("pyproject.toml", f"[tool.envdoctor]\n{setting}\n")
    assert since() == NEW
    assert (f"added-ignore:{RULE}" in str(since.report)) == setting.startswith("ignore")


def test_an_added_comment_silences_but_is_listed(repository, since):
    ignored = f"flask==2.2.2  # envdoctor: ignore[{RULE}]\nwerkzeug==3.0.0\n"
    repository.commit({"requirements.txt": "\n" + ignored})
    write("requirements.txt", ignored)
    write("new/requirements.txt", ignored)
    assert since() == NEITHER
    added = [each["locations"] for each in since.report["findings"] if each["id"] == f"added-ignore:{RULE}"]
    assert added == [[{"path": "new/requirements.txt", "line": 1}]]


@pytest.mark.parametrize("flags", [[], ["--rules", "team"]])
def test_project_rules_come_from_the_earlier_commit(repository, envdoctor, flags):
    rule = write_rule()
    repository.commit({"pyproject.toml": "" if flags else '[tool.envdoctor]\nrules = ["team"]\n'})
    rule.unlink()
    write("requirements.txt", "lib==1\ncore==3\n")
    assert envdoctor("check", ".", "--since", "HEAD", "--format", "json", *flags).severities == {
        "lib-core-3": "error"
    }


def test_starting_to_use_a_broken_feature_is_new(repository, envdoctor):
    write_rule(breaks="feature", uses=["lib.old"])
    repository.commit({"requirements.txt": "lib==1\ncore==3\n", "app.py": "import lib\n"})
    write("app.py", "import lib\nlib.old()\n")
    assert envdoctor("check", ".", "--since", "HEAD", "--rules", "team", "--format", "json").severities == {
        "lib-core-3": "error"
    }


def test_a_fault_of_the_environment_is_new_when_its_requirements_changed(repository, since, venv):
    venv.add("flask", "2.2.2").add("werkzeug", "3.0.0")
    repository.commit({"requirements.txt": "flask\n", ".gitignore": ".venv\n"})
    assert since("--python", ".venv") == OLDER
    write("requirements.txt", "flask<2.2.3\n")
    assert since("--python", ".venv") == NEW
