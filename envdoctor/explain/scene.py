"""A log together with the environment and the machine that it is judged against."""

import functools
import re
from enum import IntEnum
from typing import NamedTuple

from envdoctor.explain.frames import Frame
from envdoctor.explain.lines import Line
from envdoctor.explain.log import Log
from envdoctor.explain.origin import local_path, origin_of, ran_here, why_foreign
from envdoctor.explain.privacy import without_secrets
from envdoctor.explain.tracebacks import Failure
from envdoctor.inspection.owners import Owners
from envdoctor.model import PROJECT, PYTHON, Environment, Finding, normalise

MAX_QUOTED_CHARACTERS = 300


class Rank(IntEnum):
    """How well the evidence bears a cause out, best first."""

    CONFIRMED = 0  # a rule, by its symptom, the frames and the installed versions
    SHOWN = 1  # by the installed files, the facts of the machine or other releases
    LIKELY = 2
    POSSIBLE = 3  # its versions are unknown, or its package is not in the frames
    GUESS = 4
    DOUBTED = 5  # the facts of the machine speak against it


class Cause(NamedTuple):
    finding: Finding
    rank: Rank
    line: int  # of the log


class Scene:
    def __init__(self, log: Log, environment: Environment | None, *, named: bool) -> None:
        self.log = log
        self.origin = origin_of(log)
        self.foreign = why_foreign(log, self.origin, environment, named=named) if environment else ""
        self.environment = None if self.foreign else environment
        self.ran_here = ran_here(log, self.origin, self.environment is not None)
        self.owner = functools.cache(self._owner)

    @functools.cached_property
    def owners(self) -> Owners | None:
        return Owners(self.environment) if self.environment else None

    @functools.cached_property
    def libraries(self) -> set[str]:
        """The distributions, and the packages, that have a frame anywhere in the log."""
        return {name for frame in self.log.frames for name in self.names_of(frame)}

    def names_of(self, frame: Frame) -> set[str]:
        """What a frame's code may be known as. A source checkout is known by its folders."""
        if frame.site or frame.standard:
            return {self.owner(frame), _package_of(frame)} - {PYTHON, ""}
        return {self.owner(frame), *map(normalise, frame.path.split("/")[-5:-1])} - {""}

    def mentions(self, name: str) -> bool:
        if name in self.libraries or name in self.origin.versions:
            return True
        spellings = {name, name.replace("-", "_")}
        text = self._lower_text
        return any(word in text and re.search(rf"\b{re.escape(word)}(?![a-z])", text) for word in spellings)

    def chain_of(self, failure: Failure) -> list[Failure]:
        return [other for other in self.log.failures if other.chain == failure.chain]

    def _owner(self, frame: Frame) -> str:
        """A distribution, PYTHON or PROJECT. With no environment, the package stands for the first."""
        if frame.standard:
            return PYTHON
        if self.environment and self.owners:
            path = local_path(frame, self.environment) or frame.path
            if owner := self.owners.of(path) or self._owner_of_compiled(frame, self.owners):
                return owner
        return _package_of(frame)

    def _owner_of_compiled(self, frame: Frame, owners: Owners) -> str:
        """Cython and mypyc print the paths of the build, such as `src/black/files.py`."""
        if frame.source or frame.path.startswith(("/", "<")):
            return PROJECT
        if "." in frame.function:
            top = frame.function.removeprefix("init ").partition(".")[0]
        else:
            top = frame.path.removeprefix("src/").partition("/")[0]
        return next((name for name, tops in owners.tops.items() if top in tops), PROJECT)

    @functools.cached_property
    def _lower_text(self) -> str:
        return self.log.text.lower()


def quote(line: Line) -> tuple[str, str]:
    """A line of the log as a detail of a finding."""
    text = without_secrets(line.text.strip())
    return f"Log line {line.number}", text[:MAX_QUOTED_CHARACTERS] + "..." * (
        len(text) > MAX_QUOTED_CHARACTERS
    )


def _package_of(frame: Frame) -> str:
    return normalise(frame.installed_path.partition("/")[0].removesuffix(".py"))
