"""One step of a bisection: install a state, run the command, and judge the run."""

import contextlib
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from envdoctor.errors import EnvdoctorError, InstallFailed
from envdoctor.lab.bisection.broken import Broken
from envdoctor.lab.bisection.scratch import Scratch
from envdoctor.lab.bisection.symptom import Symptom, symptom_of
from envdoctor.lab.boundary import Result
from envdoctor.lab.sandbox import Sandbox
from envdoctor.versions import Versions


class Experiment(NamedTuple):
    command: tuple[str, ...]
    repeat: int = 1
    timeout: float = 600


class Step(NamedTuple):
    label: str
    result: Result
    detail: str = ""


class Steps:
    def __init__(
        self,
        experiment: Experiment,
        broken: Broken,
        sandbox: Sandbox,
        scratch: Scratch,
        tell: Callable[[Step], None],
    ) -> None:
        self.experiment, self.broken, self.sandbox = experiment, broken, sandbox
        self.scratch, self.tell = scratch, tell
        self.symptom = Symptom("")
        self.taken: list[Step] = []
        self._results: dict[frozenset[tuple[str, str]], Result] = {}

    def reproduce(self) -> Symptom | None:
        """How the command fails in the broken state, if it does."""
        try:
            self._install(self.broken.versions)
        except InstallFailed as error:
            raise EnvdoctorError(f"the broken environment cannot be built again:\n{error}") from None
        symptom = self._run()
        self.symptom = symptom or self.symptom
        self._record(
            self.broken.versions, Step("as it is now", "bad" if symptom else "good", self.symptom.line)
        )
        return symptom

    def judge(self, versions: Versions | None, label: str) -> Result:
        """None stands for a state that does not resolve."""
        if versions is None:
            return "skip"
        if known := self._results.get(frozenset(versions.items())):
            return known
        return self._record(versions, self._step(versions, label))

    def _step(self, versions: Versions, label: str) -> Step:
        try:
            self._install(versions)
        except InstallFailed:
            return Step(label, "skip", "it does not install")
        symptom = self._run()
        if symptom and not symptom.is_like(self.symptom):
            return Step(label, "skip", symptom.line)
        return Step(label, "bad" if symptom else "good")

    def _record(self, versions: Versions, step: Step) -> Result:
        self._results[frozenset(versions.items())] = step.result
        self.taken.append(step)
        self.tell(step)
        return step.result

    def _install(self, versions: Versions) -> None:
        self.scratch.restore()
        carried = [_in_copy(line, self.scratch) for line in self.broken.carried.values()]
        self.sandbox.sync([*(f"{name}=={version}" for name, version in versions.items()), *carried])
        self.scratch.keep_new_files()
        for name in filter(versions.__contains__, self.broken.colliding):
            self.sandbox.reinstall(name, versions[name])

    def _run(self) -> Symptom | None:
        """The first failure of the repeats."""
        command = self._command()
        for _ in range(self.experiment.repeat):
            self.scratch.restore()
            outcome = self.sandbox.run(command, timeout=self.experiment.timeout, cwd=self.scratch.folder)
            if outcome.status:
                output = outcome.output.replace(f"{self.sandbox.folder}{os.sep}", os.sep)
                return symptom_of(outcome._replace(output=output))
        return None

    def _command(self) -> list[str]:
        """A tool of the user's own environment would test that one instead of ours."""
        program, *arguments = map(self.scratch.moved, self.experiment.command)
        name = os.path.basename(program)
        if re.fullmatch(r"python[\d.]*(\.exe)?", name):
            return [str(self.sandbox.python), *arguments]
        inside = self.scratch.folder / program
        if name != program and inside.is_relative_to(self.scratch.folder) and inside.is_file():
            return [str(inside), *arguments]
        if ours := shutil.which(name, path=self.sandbox.bin):
            return [ours, *arguments]
        if not self.taken and _belongs_to_a_python(shutil.which(program) or program):
            raise EnvdoctorError(f"{name} is not among the project's packages; add it by --with {name}")
        return [program, *arguments]


def _in_copy(line: str, scratch: Scratch) -> str:
    root = Path(scratch.root).as_uri()
    return re.sub(rf"{re.escape(root)}(?=[/#]|$)", scratch.folder.as_uri(), line)


def _belongs_to_a_python(path: str) -> bool:
    """Whether it is a console script, or pyenv's shim for one."""
    with contextlib.suppress(OSError), open(path, "rb") as file:
        start = file.read(300)
        return start.startswith(b"#!") and bool(re.search(rb"(?<!env )python|PYENV", start))
    return False
