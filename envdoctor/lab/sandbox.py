"""A throw-away virtualenv, and commands run in it under a time limit."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from envdoctor.errors import InstallFailed
from envdoctor.model import normalise
from envdoctor.process import Outcome, run
from envdoctor.uv import uv_path

INSTALL_SECONDS = 1800
SITE = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"


class Sandbox:
    def __init__(self, python: str, variables: Mapping[str, str] | None = None) -> None:
        """`python` is a version or an interpreter. `variables` are for uv alone."""
        self._variables = variables or {}
        self.folder = Path(tempfile.mkdtemp(prefix="envdoctor-"))
        self.venv = self.folder / "venv"
        self.bin = self.venv / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.bin / ("python.exe" if os.name == "nt" else "python")
        try:
            self._uv("venv", "--no-project", "--python", find_python(python), str(self.venv))
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "Sandbox":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def install(
        self,
        requirements: Sequence[str],
        *,
        as_of: str = "",
        force: bool = False,
        build_constraints: Sequence[str] = (),
        rebuild: bool = False,
        constraints: Sequence[str] = (),
        overrides: Sequence[str] = (),
    ) -> dict[str, str]:
        """Make the environment what a fresh install would give. Exact pins are exempt from `as_of`."""
        pins = [requirement for requirement in requirements if "==" in requirement]
        options = self._option("build-constraints", build_constraints)
        options += ["--no-cache"] * rebuild  # a wheel that was built earlier would hide a failing build
        if as_of:
            options += ["--exclude-newer", f"{as_of}T23:59:59Z"]
            options += [f"--exclude-newer-package={pin.split('==')[0].split('[')[0]}=false" for pin in pins]
        limits = self._option("overrides", pins if force else overrides)
        limits += self._option("constraints", constraints)
        resolved = self.folder / "resolved.txt"
        resolved.unlink(missing_ok=True)
        wanted = self._file("wanted.txt", requirements)
        self.pip("compile", wanted, "--no-annotate", "--no-header", "-o", str(resolved), *limits, *options)
        self.pip("sync", "--allow-empty-requirements", str(resolved), *options)
        return self.versions()

    def sync(self, requirements: Iterable[str]) -> None:
        """Make the environment hold exactly these, whatever they require."""
        self.pip("sync", "--allow-empty-requirements", self._file("resolved.txt", requirements))

    def reinstall(self, name: str, version: str) -> None:
        """Of distributions that share files, the last one installed wins."""
        self.pip("install", "--no-deps", "--reinstall-package", name, f"{name}=={version}")

    def pip(self, verb: str, *arguments: str) -> str:
        # uv leaves the bytecode of top-level modules, which Python may take for the next release's.
        for bytecode in self.venv.glob(f"{SITE}/__pycache__"):
            shutil.rmtree(bytecode, ignore_errors=True)
        return self._uv("pip", verb, "--python", str(self.python), *arguments)

    def versions(self) -> dict[str, str]:
        infos = (info.stem.split("-") for info in self.venv.glob(f"{SITE}/*.dist-info"))
        return {normalise(name): version for name, version, *_ in infos}

    def run(self, command: Sequence[str], *, timeout: float, cwd: str | os.PathLike[str]) -> Outcome:
        path = os.pathsep.join((str(self.bin), os.environ.get("PATH", "")))
        program = shutil.which(command[0], path=path) or command[0]
        variables = {"PATH": path, "VIRTUAL_ENV": str(self.venv), "MPLBACKEND": "Agg"}
        variables["PYTHONDONTWRITEBYTECODE"] = ""  # compiling is most of a short run, so keep it for the next
        return run([program, *command[1:]], timeout=timeout, cwd=cwd, variables=variables)

    def probe(self, code: str, *, timeout: float) -> Outcome:
        """Run a script in a folder of its own."""
        cwd = Path(tempfile.mkdtemp(dir=self.folder))
        (cwd / "probe.py").write_text(code, encoding="utf-8")
        return self.run([str(self.python), "probe.py"], timeout=timeout, cwd=cwd)

    def _option(self, name: str, lines: Sequence[str]) -> list[str]:
        """uv warns of an empty file, which would bury the cause of a failed install."""
        return [f"--{name}", self._file(f"{name}.txt", lines)] if lines else []

    def _file(self, name: str, lines: Iterable[str]) -> str:
        (self.folder / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return name

    def _uv(self, *arguments: str) -> str:
        variables = {**self._variables, "UV_PYTHON_DOWNLOADS": os.environ.get("UV_PYTHON_DOWNLOADS", "never")}
        command = [uv_path(), "--color", "never", *arguments]
        outcome = run(command, timeout=INSTALL_SECONDS, cwd=self.folder, variables=variables)
        if outcome.status:
            raise InstallFailed(outcome.output.strip())
        return outcome.output


def find_python(version: str) -> str:
    """uv finds its own Pythons and those on PATH, but not the inactive ones of pyenv."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv", "versions")
    found = (
        []
        if os.sep in version
        else [*pyenv.glob(f"{version}/bin/python"), *pyenv.glob(f"{version}.*/bin/python")]
    )
    return str(max(found, key=lambda path: (len(str(path)), path), default=version))
