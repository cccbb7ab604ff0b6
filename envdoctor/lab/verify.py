"""Proving a rule by running its trials."""

import contextlib
import datetime
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import Literal, NamedTuple

from envdoctor.errors import InstallFailed
from envdoctor.knowledge.matching import Snapshot, match_rule
from envdoctor.knowledge.rule import Reproduction, Rule, Trial
from envdoctor.lab.sandbox import INSTALL_SECONDS, Sandbox
from envdoctor.model import Target
from envdoctor.process import Outcome, stop_all
from envdoctor.sources.layout import venv_python
from envdoctor.text import read_text, write_atomically

Status = Literal["passed", "failed", "not tried"]


class Problem(NamedTuple):
    status: Status
    trial: str
    cause: str
    output: str = ""


class Verdict(NamedTuple):
    rule: Rule
    problems: tuple[Problem, ...] = ()

    @property
    def status(self) -> Status:
        return min((problem.status for problem in self.problems), default="passed")


def verify_all(rules: Sequence[Rule], jobs: int, test: Callable[[Rule], Verdict]) -> Iterator[Verdict]:
    with ThreadPoolExecutor(jobs) as pool:
        try:
            yield from (done.result() for done in as_completed([pool.submit(test, rule) for rule in rules]))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            stop_all()


def verify(rule: Rule) -> Verdict:
    if rule.reproduction is None:
        return Verdict(rule, (Problem("not tried", "", "it has no reproduction"),))
    if rule.platforms and sys.platform not in rule.platforms:
        return Verdict(rule, (Problem("not tried", "", f"it needs {' or '.join(rule.platforms)}"),))
    with Bench(rule, rule.reproduction) as bench:
        problems = [bench.judge(trial) for trial in rule.reproduction.trials]
    return Verdict(rule, tuple(filter(None, problems)))


def record(verdict: Verdict) -> None:
    """Write the line that makes a rule `reproduced`, or take it away from one that failed."""
    rule = verdict.rule
    if (verdict.status, bool(rule.verified)) not in (("passed", False), ("failed", True)):
        return
    content, encoding = read_text(rule.path)
    newline = "\r\n" if "\r\n" in content else "\n"
    content = re.sub(r"(?m)^verified:.*\n?(?:[ \t]+.*\n?)*", "", content)
    if verdict.status == "passed":
        content += "" if content.endswith("\n") else newline
        content += f'verified: {{date: {datetime.date.today()}, digest: "{rule.digest}"}}{newline}'
    write_atomically(rule.path, content.encode(encoding))


class Bench(contextlib.ExitStack):
    """Runs the trials of one rule. They share an environment where they can, to keep its bytecode."""

    def __init__(self, rule: Rule, reproduction: Reproduction) -> None:
        super().__init__()
        self.rule, self.reproduction = rule, reproduction
        self._shared: dict[str, Sandbox] = {}

    def judge(self, trial: Trial) -> Problem | None:
        try:
            outcome, snapshot = self.run(trial)
        except InstallFailed as error:
            return Problem("not tried", trial.label, "could not be installed", str(error))
        cause = self._surprise(trial, outcome, snapshot)
        return Problem("failed", trial.label, cause, outcome.output) if cause else None

    def run(self, trial: Trial) -> tuple[Outcome, Snapshot]:
        sandbox = self._sandbox(trial)
        target = Target(venv_python(str(sandbox.venv)), sys.platform)
        try:
            self._install(trial, sandbox)
        except InstallFailed as error:
            if self.rule.breaks != "install" or not self.rule.shows_symptom(str(error)):
                raise
            return Outcome(1, str(error)), Snapshot(trial.versions, target, complete=False)
        outcome = sandbox.probe(self.reproduction.probe, timeout=self.reproduction.timeout)
        return outcome, Snapshot(sandbox.versions(), target, gpus=self.rule.gpus)

    def _surprise(self, trial: Trial, outcome: Outcome, snapshot: Snapshot) -> str:
        matched = match_rule(self.rule, snapshot) is not None
        if not trial.fails:
            excused = trial.installer or trial.build_constraints
            if outcome.status:
                return "should pass, but failed"
            return "passed, but the rule's conditions match it" if matched and not excused else ""
        if not outcome.status:
            return "should fail, but passed"
        if not self.rule.shows_symptom(outcome.output):
            return "failed without the rule's symptom"
        return "" if matched or self.rule.breaks == "install" else "failed, but the rule's conditions miss it"

    def _sandbox(self, trial: Trial) -> Sandbox:
        if self.rule.exclusive or self.rule.breaks == "install" or trial.installer:
            return self.enter_context(Sandbox(trial.python))
        if trial.python not in self._shared:
            self._shared[trial.python] = self.enter_context(Sandbox(trial.python))
        return self._shared[trial.python]

    def _install(self, trial: Trial, sandbox: Sandbox) -> None:
        if trial.installer:
            sandbox.install([trial.installer])
            command = [str(sandbox.python), "-m", "pip", "install", "--no-compile", *trial.pins]
            outcome = sandbox.run(command, timeout=INSTALL_SECONDS, cwd=sandbox.folder)
            if outcome.status:
                raise InstallFailed(outcome.output)
        else:
            sandbox.install(
                trial.pins,
                as_of=trial.as_of,
                force=self.reproduction.force,
                build_constraints=trial.build_constraints,
                rebuild=self.rule.breaks == "install",
            )
        for name, version in trial.versions.items():
            if name in self.rule.exclusive:
                sandbox.reinstall(name, version)
        if trial.without:
            sandbox.pip("uninstall", *trial.without)
