"""A rule's true bounds, searched for from its first failing trial."""

import sys
from collections.abc import Callable, Iterator
from typing import NamedTuple

from envdoctor.errors import EnvdoctorError, InstallFailed
from envdoctor.index.client import Index
from envdoctor.knowledge.loading import errors_in, open_rule_file
from envdoctor.knowledge.rule import Rule, Trial
from envdoctor.lab.boundary import Boundary, Result, explore, row_from
from envdoctor.lab.verify import Bench
from envdoctor.model import Target
from envdoctor.sources.layout import host_machine


class Span(NamedTuple):
    """The releases of one package that fail, while the others stay as in the trial."""

    name: str
    below: Boundary
    above: Boundary

    @property
    def specifier(self) -> str:
        """A bound is given only where a passing release shows it."""
        lower = self.below.good and f">={self.below.bad}"
        upper = self.above.good and (f"<={self.above.bad}" if self.above.between else f"<{self.above.good}")
        if lower and upper and self.below.bad == self.above.bad:
            return f"=={self.below.bad}"
        return ",".join(filter(None, (lower, upper))) or "*"


class Edges(NamedTuple):
    rule: Rule
    spans: tuple[Span, ...]
    fails: tuple[tuple[str, ...], ...]  # trials, as a rule file has them
    passes: tuple[tuple[str, ...], ...]


def load_draft(path: str) -> Rule:
    """A rule that may have no passing trial yet."""
    file = open_rule_file(path)
    if isinstance(section := file.document.get("reproduce"), dict) and not section.get("passes"):
        section["passes"] = section.get("fails")
    if errors := errors_in(file):
        raise errors[0]
    return file.rule()


def find_edges(rule: Rule, index: Index, tell: Callable[[str, Result], None]) -> Edges:
    """`tell` hears of each step."""
    trials = rule.reproduction.trials if rule.reproduction else ()
    start = next((trial for trial in trials if trial.fails), None)
    names = [name for name in rule.packages if start and name in start.versions]
    if not (rule.reproduction and start and names):
        raise EnvdoctorError(f"{rule.id}: --edges needs a failing trial that pins a package of the rule")
    with Bench(rule, rule.reproduction) as bench:
        search = _Search(bench, start, index, tell)
        if (result := search.judge(start)) != "bad":
            cause = "passes" if result == "good" else "does not install, or fails without the symptom"
            raise EnvdoctorError(f"{rule.id}: the trial [{start.label}] {cause}")
        spans = tuple(
            Span(name, search.edge(name, upward=False), search.edge(name, upward=True)) for name in names
        )
        return Edges(
            rule, spans, tuple(dict.fromkeys(search.proof(spans, "bad"))), tuple(search.proof(spans, "good"))
        )


class _Search:
    def __init__(self, bench: Bench, start: Trial, index: Index, tell: Callable[[str, Result], None]) -> None:
        self.bench, self.start, self.index, self.tell = bench, start, index, tell
        self.target = Target(start.python, sys.platform, host_machine())
        self.freed: dict[tuple[str, str], Trial] = {}

    def edge(self, name: str, *, upward: bool) -> Boundary:
        version = self.start.versions[name]
        row = row_from(self.index.releases(name), version, self.target, upward=upward)
        may_be_mended = upward and name == self.bench.rule.packages[0]
        return explore([version, *row], lambda other: self._step(name, other, may_be_mended))

    def _step(self, name: str, version: str, may_be_mended: bool) -> Result:
        """A mended release often refuses the partner of the trial, so it is tried with one of its choice."""
        trial = self._moved(name, version)
        result = self.judge(trial)
        if result == "skip" and may_be_mended:
            partners = set(self.bench.rule.packages) - {name}
            pins = tuple(pin for pin in trial.pins if not partners & self._pinned_by(pin))
            freed = trial._replace(label=" ".join(pins), pins=pins)
            if pins != trial.pins and self.judge(freed) == "good":
                self.freed[name, version] = freed
                return "good"
        return result

    def _pinned_by(self, pin: str) -> set[str]:
        return set(self.start._replace(pins=(pin,)).versions)

    def judge(self, trial: Trial) -> Result:
        result: Result = "skip"
        try:
            outcome, _ = self.bench.run(trial)
            if not outcome.status or self.bench.rule.shows_symptom(outcome.output):
                result = "bad" if outcome.status else "good"
        except InstallFailed:
            pass
        self.tell(trial.label, result)
        return result

    def proof(self, spans: tuple[Span, ...], side: str) -> Iterator[tuple[str, ...]]:
        for span in spans:
            for version in filter(None, (getattr(edge, side) for edge in (span.below, span.above))):
                yield self._words(self.freed.get((span.name, version)) or self._moved(span.name, version))

    def _moved(self, name: str, version: str) -> Trial:
        """A release from after the trial's day may need others from after it, too."""
        if version == self.start.versions[name]:
            return self.start
        release = self.index.release(name, version)
        pins = tuple(
            f"{pin.partition('==')[0]}=={version}" if name in self._pinned_by(pin) else pin
            for pin in self.start.pins
        )
        as_of = max(self.start.as_of, release.uploaded[:10] if release else "")
        return self.start._replace(label=" ".join(pins), pins=pins, as_of=as_of)

    def _words(self, trial: Trial) -> tuple[str, ...]:
        """What the rule's `reproduce` already gives to every trial is left out."""
        common = self.bench.reproduction
        return (
            *(pin for pin in trial.pins if pin not in common.shared),
            *[f"python=={trial.python}"] * ("python==" in self.start.label),
            *[f"as_of=={trial.as_of}"] * (trial.as_of != self.start.as_of or "as_of==" in self.start.label),
            *(f"no {name}" for name in trial.without),
            *[f"installer {trial.installer}"] * bool(trial.installer),
            *(f"build {line}" for line in trial.build_constraints),
        )
