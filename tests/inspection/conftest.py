"""A real virtualenv in which `user` requires `base`, checked in this process so that tests stay quick."""

import os
import subprocess
import textwrap
import zipfile

import pytest

from envdoctor.checks.links import check_links
from envdoctor.sources.environment import read_environment
from envdoctor.sources.project import Project
from tests.wheels import build_wheel


class Bench:
    def __init__(self, venv, project, wheels):
        self.venv, self.project, self.wheels = venv, project, wheels

    def install(self, name, code, version="1.0", **metadata):
        """`code` is the package's `__init__.py`, or a mapping from paths to text."""
        files = {f"{name}/__init__.py": code} if isinstance(code, str) else code
        files = {
            path: textwrap.dedent(text) if isinstance(text, str) else text for path, text in files.items()
        }
        with zipfile.ZipFile(build_wheel(self.wheels, name, version, files, **metadata)) as wheel:
            wheel.extractall(self.venv.site)

    def set_up(self, base, user, app="import user"):
        self.install("base", base, "2.0")
        self.install("user", user, requires=["base"])
        if app is not None:
            (self.project / "app.py").write_text(textwrap.dedent(app))

    def findings(self, declared=(), **target):
        environment = read_environment(str(self.venv.path))
        environment = environment._replace(target=environment.target._replace(**target))
        return {each.id: each for each in check_links(environment, Project(self.project), declared)}

    def severities(self, *declared, **target):
        return {name: each.severity for name, each in self.findings(declared, **target).items()}

    def last_line(self):
        """What Python itself says of the project: nothing if it runs."""
        done = subprocess.run(
            [self.venv.python, "-B", "app.py"], capture_output=True, text=True, env=os.environ
        )
        return done.stderr.splitlines()[-1] if done.returncode else ""


@pytest.fixture
def bench(venv, project, tmp_path):
    return Bench(venv, project, tmp_path / "built")
