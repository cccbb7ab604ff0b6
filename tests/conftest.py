"""Fixtures for using envdoctor as a person would: a project folder, real virtualenvs and the command."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.index_server import LocalIndex
from tests.wheels import build_wheel

REPOSITORY = Path(__file__).resolve().parents[1]
PYTHON_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path_factory):
    """Tests share a cache, but see neither the user's nor the developer's active environment."""
    monkeypatch.setenv("ENVDOCTOR_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "cache"))
    for name in ("VIRTUAL_ENV", "CONDA_PREFIX", "FORCE_COLOR", "NO_COLOR", "PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty project, which is the current folder."""
    folder = tmp_path / "project"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


class Result(subprocess.CompletedProcess):
    @property
    def report(self):
        assert self.returncode in (0, 1), self.stderr
        return json.loads(self.stdout)

    @property
    def findings(self):
        return {finding["id"]: finding for finding in self.report["findings"]}

    @property
    def severities(self):
        return {name: finding["severity"] for name, finding in self.findings.items()}


@pytest.fixture
def envdoctor(project):
    """Run the command in the project. With `--format json` the result has `.report` and `.findings`."""

    def run(*arguments, stdin="", env=None, cwd=None):
        done = subprocess.run(
            [Path(sysconfig.get_path("scripts"), "envdoctor"), *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
            cwd=cwd,
        )
        assert "Traceback (most recent call last)" not in done.stderr, done.stderr
        return Result(done.args, done.returncode, done.stdout, done.stderr)

    return run


class Venv:
    def __init__(self, path, wheels):
        self.path, self._wheels = path, wheels
        self.python = path / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self.site = path / ("Lib" if os.name == "nt" else f"lib/python{PYTHON_VERSION}") / "site-packages"
        subprocess.run([find_uv_bin(), "venv", "-q", "--no-project", "-p", sys.executable, path], check=True)

    def pip(self, verb, *arguments):
        command = [find_uv_bin(), "pip", verb, "-q", "-p", self.python, *arguments]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    def add(self, name, version, files=None, **metadata):
        """Build a wheel and install it, without what it requires."""
        self.pip(
            "install",
            "--no-deps",
            "--no-cache",
            "--reinstall",
            build_wheel(self._wheels, name, version, files, **metadata),
        )
        return self

    def run(self, code):
        return subprocess.run([self.python, "-c", code], capture_output=True, text=True)


@pytest.fixture
def venv(project, tmp_path):
    """The project's own `.venv`, empty."""
    return Venv(project / ".venv", tmp_path / "wheels")


@pytest.fixture
def index(tmp_path, monkeypatch):
    """An empty index, which is the user's default one."""
    served = LocalIndex(tmp_path / "index")
    monkeypatch.setenv("UV_DEFAULT_INDEX", served.url)
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "uv-cache"))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", served.url)
    for name in ("PIP_FIND_LINKS", "PIP_EXTRA_INDEX_URL", "UV_INDEX", "UV_INDEX_URL", "UV_EXTRA_INDEX_URL"):
        monkeypatch.delenv(name, raising=False)
    yield served
    served.close()
