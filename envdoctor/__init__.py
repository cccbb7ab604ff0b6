"""Find and repair the broken package combinations that `pip check` cannot see."""

import os
import sys
from collections.abc import Iterable

from envdoctor.errors import EnvdoctorError
from envdoctor.model import FailOn, Finding, Fix, Report
from envdoctor.options import Options
from envdoctor.report import render

__version__ = "0.2.0"
__all__ = ["EnvdoctorError", "Finding", "Fix", "Report", "check", "render"]


def check(
    *paths: str | os.PathLike[str],
    python: str | os.PathLike[str] | None = None,
    python_version: str | None = None,
    platform: str | None = None,
    rules: Iterable[str | os.PathLike[str]] = (),
    ignore: Iterable[str] = (),
    fail_on: FailOn | None = None,
    resolve: bool = False,
) -> Report:
    """The report of `envdoctor check`. With no paths and no `python`, it is about the running interpreter.

    Raises EnvdoctorError where the command would exit with 2.
    """
    from envdoctor.diagnosis import diagnose
    from envdoctor.survey import survey

    options = Options(
        paths=tuple(os.fspath(path) for path in paths),
        python=os.fspath(python) if python else None if paths else sys.executable,
        python_version=python_version,
        platform=platform,
        rules=tuple(os.fspath(folder) for folder in rules),
        ignore=tuple(ignore),
        fail_on=fail_on,
        resolve=resolve,
    )
    return diagnose(survey(options))
