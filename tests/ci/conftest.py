"""Scratch repositories, and a copy of envdoctor that pip can install without a network."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from tests.conftest import REPOSITORY
from tests.files.samples import write
from tests.wheels import build_wheel

BROKEN = "flask==2.2.2\nwerkzeug==3.0.0\n"
HEALTHY = "flask==2.2.2\nwerkzeug==2.2.3\n"
RULE = "flask-werkzeug-3"
BACKEND = """
import glob, os, shutil

def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    return os.path.basename(shutil.copy(glob.glob("*.whl")[0], wheel_directory))
"""


class Repository:
    def __init__(self, path):
        self.path = Path(path)

    @classmethod
    def create(cls, path):
        repository = cls(path)
        repository.git("init", "-qb", "main")
        return repository

    def run(self, *arguments):
        settings = (
            "user.name=test",
            "user.email=test@example.invalid",
            "commit.gpgsign=false",
            "core.autocrlf=false",
        )
        command = ["git", *(word for each in settings for word in ("-c", each)), *arguments]
        return subprocess.run(
            command, cwd=self.path, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )

    def git(self, *arguments):
        done = self.run(*arguments)
        assert done.returncode == 0, done.stdout
        return done.stdout.strip()

    def try_commit(self, files):
        for name, text in files.items():
            write(self.path / name, text)
        self.git("add", "--all")
        return self.run("commit", "--allow-empty", "-qm", "change")

    def commit(self, files):
        done = self.try_commit(files)
        assert done.returncode == 0, done.stdout
        return self.git("rev-parse", "HEAD")

    def shallow_clone(self, path):
        self.git("clone", "-q", "--depth=1", self.path.as_uri(), str(path))
        return Repository(path)


@pytest.fixture
def repository(project, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    write(".python-version", "3.11")
    return Repository.create(project)


@pytest.fixture(scope="session")
def installable(tmp_path_factory):
    """The real hook and Action files, around a package that leads to this checkout and its dependencies."""
    folder = tmp_path_factory.mktemp("installable")
    for name in (".pre-commit-hooks.yaml", "scripts/action-install"):
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(REPOSITORY / name, folder / name)
    files = {
        "checkout.pth": f"{REPOSITORY}\n{sysconfig.get_path('purelib')}\n",
        "shim-1.dist-info/entry_points.txt": "[console_scripts]\nenvdoctor = envdoctor.cli:main\n",
    }
    build_wheel(folder, "shim", "1", files)
    settings = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    Repository.create(folder).commit({"pyproject.toml": settings, "backend.py": BACKEND})
    return folder
