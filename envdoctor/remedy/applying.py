"""Carrying out the plan for an environment, or saying how to."""

from typing import NamedTuple

from envdoctor.diagnosis import diagnose
from envdoctor.errors import InstallFailed
from envdoctor.index.client import open_index
from envdoctor.model import Environment, Finding, Fix
from envdoctor.remedy.installer import install
from envdoctor.remedy.plan import Move, Plan
from envdoctor.remedy.request import Request
from envdoctor.report.commands import in_environment, shell
from envdoctor.sources.environment import read_environment
from envdoctor.survey import Survey


class Application(NamedTuple):
    findings: tuple[Finding, ...] | None = None  # of the check that follows an install
    undo: str = ""
    failure: str = ""
    next_steps: tuple[tuple[str, str], ...] = ()


def apply_plan(plan: Plan, survey: Survey, request: Request) -> Application:
    environment = survey.environment
    if not (plan.moves and environment):
        return Application()
    if by_conda := [move for move in plan.moves if _conda_name(move, environment)]:
        return Application(next_steps=_conda_steps(by_conda, environment))
    if not (request.apply and plan.resolved):
        how = (
            "--apply needs the index, so repair the environment with"
            if request.apply
            else "Repair the environment with --apply, or"
        )
        return Application(next_steps=((how, in_environment(plan.fix, environment)),))
    try:
        install(plan, environment, open_index(survey.options).settings)
    except InstallFailed as failure:
        return Application(failure=str(failure))
    return Application(
        _check_again(survey, environment), in_environment(_undoing(plan), environment, alone=True)
    )


def _check_again(survey: Survey, before: Environment) -> tuple[Finding, ...]:
    after = read_environment(before.path, refresh=survey.options.no_cache)
    owners = {path: after if each is before else each for path, each in survey.environments.items()}
    renewed = survey._replace(
        environment=after, environments=owners, options=survey.options._replace(offline=True)
    )
    return tuple(each for each in diagnose(renewed).findings if after.path in each.subjects)


def _undoing(plan: Plan) -> Fix:
    return Fix(
        install=tuple(f"{move.name}=={move.old}" for move in plan.moves if move.old and move.old != move.new),
        remove=tuple(move.name for move in plan.moves if not move.old),
    )


def _conda_name(move: Move, environment: Environment) -> str:
    installed = environment.distributions.get(move.name)
    return installed.conda_name or move.name if installed and installed.origin == "conda" else ""


def _conda_steps(moves: list[Move], environment: Environment) -> tuple[tuple[str, str], ...]:
    """pip's part waits, since conda may well move other packages too."""
    names = {move: _conda_name(move, environment) for move in moves}
    verbs = {
        ("remove",): [names[move] for move in moves if move.remove],
        ("install",): [
            names[move] + move.requirement.removeprefix(move.name)
            for move in moves
            if not move.remove and move.new != move.old
        ],
        ("install", "--force-reinstall"): [
            f"{names[move]}=={move.old}" for move in moves if move.new == move.old
        ],
    }
    commands = [
        shell(["conda", *verb, "--prefix", environment.path, *specs])
        for verb, specs in verbs.items()
        if specs
    ]
    return (
        (
            f"conda owns {', '.join(names.values())}, so run this and then `envdoctor fix` again",
            " && ".join(commands),
        ),
    )
