"""Trying a rule's open-ended ranges against today's releases, to notice an upstream fix."""

import datetime

from envdoctor.errors import InstallFailed
from envdoctor.knowledge.matching import match_rule
from envdoctor.knowledge.ranges import exit_above
from envdoctor.knowledge.rule import Rule, Trial
from envdoctor.lab.verify import Bench, Problem, Verdict
from envdoctor.model import name_of


def open_ended(rule: Rule) -> set[str]:
    """The packages for which the rule claims every future release."""
    unbounded = (each for each in rule.when if any(exit_above(span) is None for span in each.spans))
    return {name for condition in unbounded for name in condition.names} & set(rule.packages)


def try_newest(rule: Rule) -> Verdict:
    """Failing in another way still counts as broken. What cannot be installed together hurts nobody."""
    if rule.reproduction is None or rule.breaks == "install":
        return Verdict(rule, (Problem("not tried", "", "it has no probe to run"),))
    trial = _unpinned(rule.reproduction.trials[0], open_ended(rule))
    with Bench(rule, rule.reproduction) as bench:
        try:
            outcome, snapshot = bench.run(trial)
        except InstallFailed as error:
            return Verdict(rule, (Problem("not tried", trial.label, "could not be installed", str(error)),))
    if outcome.status or not match_rule(rule, snapshot):
        return Verdict(rule)
    pins = " ".join(
        f"{name}=={snapshot.versions[name]}" for name in rule.packages if name in snapshot.versions
    )
    return Verdict(rule, (Problem("failed", pins, "passes now, so a range needs an upper bound"),))


def _unpinned(trial: Trial, names: set[str]) -> Trial:
    pins = tuple(pin.split("==")[0] if name_of(pin) in names else pin for pin in trial.pins)
    return trial._replace(label=" ".join(pins), pins=pins, as_of=str(datetime.date.today()))
