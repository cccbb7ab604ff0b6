"""The versions of an earlier day."""

import os
import subprocess

import pytest

from envdoctor.errors import EnvdoctorError
from envdoctor.index.client import open_index
from envdoctor.options import Options
from envdoctor.remedy.as_of import constraints_as_of
from envdoctor.survey import survey
from tests.rule_files import write_rule


@pytest.fixture
def revive(project, index):
    write_rule()
    index.add("lib", "1", requires=["core", "side"], uploaded="2019-01-01")
    index.add("lib", "2", requires=["core>=4", "side"], uploaded="2024-01-01")
    for version, day in (("2", "2019-01-01"), ("3", "2021-01-01"), ("4", "2023-01-01"), ("5", "2025-01-01")):
        index.add("core", version, uploaded=day)
        index.add("side", version, uploaded=day)

    def run(text, when):
        (project / "requirements.txt").write_text(text)
        surveyed = survey(Options(paths=("requirements.txt",), rules=("team",), python_version="3.11"))
        revival = constraints_as_of(surveyed, *surveyed.sets[0], open_index(), when)
        return {change.name: change.version for change in revival.changes}

    return run


def test_unpinned_packages_get_the_versions_of_the_day_less_the_known_bad(revive):
    assert revive("lib", "2020-12-31") == {"lib": "1", "core": "2", "side": "2"}
    assert revive("lib==1", "2021-01-01") == {"core": "2", "side": "3"}


def test_what_is_newer_than_the_day_gets_its_first_release(revive):
    assert revive("lib==2", "2020-01-01") == {"core": "4", "side": "2"}
    assert revive("side>=4", "2020-01-01") == {"side": "4"}


def test_git_gives_the_day_of_the_last_change(revive, project):
    (project / "requirements.txt").write_text("side")
    variables = {**os.environ, "GIT_AUTHOR_DATE": "2021-06-01T12:00:00Z"}
    for command in ("init -q", "add .", "-c user.name=a -c user.email=a@example.com commit -qm a"):
        subprocess.run(["git", *command.split()], check=True, env=variables)
    assert revive("side", "git") == {"side": "3"}


def test_a_bad_date_is_refused(revive):
    with pytest.raises(EnvdoctorError, match="neither a date"):
        revive("lib", "last spring")
