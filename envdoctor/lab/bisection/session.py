"""The whole of `envdoctor bisect`: set up the broken state, search, and clean up."""

import contextlib
import os
from collections.abc import Callable, Iterable
from typing import NamedTuple

from envdoctor.errors import EnvdoctorError
from envdoctor.index.client import open_index
from envdoctor.index.settings import index_variables
from envdoctor.lab.bisection.broken import Broken, read_broken
from envdoctor.lab.bisection.outcome import Bisection, outcome_of
from envdoctor.lab.bisection.scratch import Scratch
from envdoctor.lab.bisection.search import Search
from envdoctor.lab.bisection.start import fresh_install, good_freeze, project_set, python_for, require_public
from envdoctor.lab.bisection.states import Candidate, States
from envdoctor.lab.bisection.steps import Experiment, Step, Steps
from envdoctor.lab.sandbox import Sandbox
from envdoctor.markers import applicable
from envdoctor.model import InstallSet
from envdoctor.options import Options
from envdoctor.remedy.as_of import day_of
from envdoctor.resolving.asking import line_of
from envdoctor.sources.environment import read_environment
from envdoctor.sources.locate import named_environment
from envdoctor.sources.project import Project


class Request(NamedTuple):
    experiment: Experiment
    good: str = ""  # a date, "git" or a freeze; searched for when empty
    extra: tuple[str, ...] = ()  # requirements that the command needs besides the project's


def bisect(options: Options, request: Request, tell: Callable[[Step | str], None]) -> Bisection:
    """After Ctrl-C it gives what is known so far. `tell` hears of each step, and of each notice."""
    project, index = Project("."), open_index(options)
    named = read_environment(named_environment(options.python)) if options.python else None
    install_set = project_set(options, project, required=named is None)
    good = (
        request.good if os.path.isfile(request.good) or not request.good else _day(request.good, install_set)
    )
    if install_set and not named:
        require_public(install_set, index, options)
    with Sandbox(python_for(named, install_set, options), index_variables(index.settings)) as sandbox:
        scratch = Scratch(project, sandbox.folder / "project")
        if not scratch.is_whole:
            tell("The project is large, so its copy lacks what git ignores")
        broken = read_broken(
            fresh_install(sandbox, scratch, named, install_set, request.extra), install_set, index
        )
        for notice in broken.notices:
            tell(notice)
        steps = Steps(request.experiment, broken, sandbox, scratch, tell)
        search = Search(States(broken, index, _stated(install_set, broken)), steps)
        with contextlib.suppress(KeyboardInterrupt):
            _search(search, good)
        return outcome_of(search, install_set)


def _search(search: Search, good: str) -> None:
    symptom = search.steps.reproduce()
    suspects = search.states.broken.suspects(symptom) if symptom else []
    search.run(_candidates(search.states, good, suspects) if symptom else (), suspects)


def _candidates(states: States, good: str, suspects: list[str]) -> Iterable[Candidate]:
    if not good:
        return states.candidates(suspects)
    if os.path.isfile(good):
        return [(good, good_freeze(good, states.broken))]
    return ((f"as of {good}", states.as_of(good, constraints)) for constraints in (states.stated, ()))


def _day(good: str, install_set: InstallSet | None) -> str:
    if good == "git" and not install_set:
        raise EnvdoctorError("--good git needs a dependency file")
    if good != "git" and not good[:4].isdecimal():
        raise EnvdoctorError(f"--good: {good} is neither a file nor a date such as 2023-06-30")
    return day_of(good, install_set.path if install_set else "")


def _stated(install_set: InstallSet | None, broken: Broken) -> list[str]:
    entries = applicable(install_set.requirements, broken.target) if install_set else ()
    return [line_of(each._replace(extras=())) for each in entries if each.specifier and each.role != "build"]
