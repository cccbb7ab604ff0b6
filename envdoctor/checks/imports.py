"""`check --imports`: really importing the main module of each distribution."""

import functools
import os
import re
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from envdoctor.inspection.owners import Owners
from envdoctor.model import Distribution, Environment, Finding, Package, Requirement
from envdoctor.process import run, stop_all
from envdoctor.progress import track
from envdoctor.sources.dependencies import parents_in

IMPORT_SECONDS = 120


def check_imports(environment: Environment, wanted: Iterable[Requirement]) -> list[Finding]:
    installed = environment.distributions
    chosen = {each.name for each in wanted} or installed.keys() - parents_in(environment).keys()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        attempt = functools.partial(_attempt, environment, Owners(environment), chosen, folder)
        try:
            return list(
                filter(None, track(pool.map(attempt, installed.values()), "Importing", len(installed)))
            )
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            stop_all()


def _attempt(
    environment: Environment, owners: Owners, chosen: set[str], folder: str, distribution: Distribution
) -> Finding | None:
    if not (module := ", ".join(owners.main_modules(distribution.name))):
        return None
    outcome = run([environment.interpreter, "-c", f"import {module}"], timeout=IMPORT_SECONDS, cwd=folder)
    if not outcome.status:
        return None
    lines = outcome.output.strip().splitlines() or [f"exit status {outcome.status}"]
    raised = [line for line in lines if re.match(r"[\w.]+(Error|Exception)\b", line)]
    return Finding(
        id=f"import:{distribution.name}",
        check="imports",
        severity="error" if distribution.name in chosen and not outcome.timed_out else "warning",
        evidence="reproduced",
        title=f"`import {module}` fails",
        packages=(Package(distribution.name, distribution.version),),
        symptom=raised[-1] if raised and outcome.status > 0 else lines[-1],
        advice=f"For the cause: python -c 'import {module}' 2>&1 | envdoctor explain -",
    )
