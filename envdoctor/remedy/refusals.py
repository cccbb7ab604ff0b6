"""Requests that `fix` turns down before it changes anything."""

import difflib
from collections.abc import Iterable

from envdoctor.errors import EnvdoctorError
from envdoctor.model import Environment, Report
from envdoctor.remedy.plan import Plan
from envdoctor.remedy.request import Request
from envdoctor.suggest import unknown
from envdoctor.survey import Survey


def require_sensible(surveyed: Survey, request: Request) -> None:
    environment, tops = surveyed.environment, {each.path for each, _ in surveyed.sets}
    if request.apply and not environment:
        raise EnvdoctorError("--apply needs an environment: name one with --python")
    if request.apply and environment:
        _require_applicable(environment, named=bool(surveyed.options.python))
    if surveyed.files and (request.to or request.as_of) and len(tops) != 1:
        raise EnvdoctorError(
            f"{'--to' if request.to else '--as-of'} takes one dependency file, not {len(tops)}"
        )
    if request.as_of and not tops:
        raise EnvdoctorError("--as-of needs a dependency file")


def require_kept(request: Request, report: Report, plans: Iterable[Plan]) -> None:
    """A slip in the name would move the very package that was to stay."""
    moved = {move.name for plan in plans for move in plan.moves}
    environment = report.environment
    known = {each.name for file in report.inputs for each in file.requirements}
    known |= {package.name for finding in report.findings for package in finding.packages}
    for name in set(request.kept) - known - set(environment.distributions if environment else ()):
        if difflib.get_close_matches(name, moved, cutoff=0.75):
            raise EnvdoctorError(f"--keep: {unknown('package', name, moved)}")


def require_known_ids(request: Request, report: Report, surveyed: Survey) -> None:
    """An id that was fixed a moment ago is no error; a misspelt one is."""
    known = [*(each.id for each in (*report.findings, *report.ignored)), *surveyed.rules.ids()]
    for name in request.only:
        if name not in known and ":" not in name:
            raise EnvdoctorError(f"--only: {unknown('finding', name, known)}")


def _require_applicable(environment: Environment, *, named: bool) -> None:
    if environment.externally_managed:
        raise EnvdoctorError(
            f"{environment.path} is externally managed, so --apply leaves it alone; use a virtualenv"
        )
    if environment.kind == "system" and not named:
        raise EnvdoctorError("--apply needs a virtualenv, a conda environment or an explicit --python")
