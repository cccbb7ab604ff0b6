"""Standing in for the versions that a log does not give, so that a rule is excluded only by what is known."""

import re

from envdoctor.knowledge.matching import Snapshot, admits
from envdoctor.knowledge.rule import Condition, Rule
from envdoctor.model import PYTHON
from envdoctor.versions import full_version


def assume_versions(rule: Rule, snapshot: Snapshot) -> Snapshot:
    """The snapshot, with versions that meet the rule wherever it has none."""
    if snapshot.complete:
        return snapshot
    versions = dict(snapshot.versions)
    for condition in _conditions(rule):
        unknown = not any(name in versions or name == PYTHON for name in condition.names)
        if unknown and not condition.absent and (version := _meeting(condition)):
            versions[condition.names[0]] = version
    python = snapshot.target.python or _python_of(rule)
    target = snapshot.target._replace(
        python=python, platform=snapshot.target.platform or (*rule.platforms, "linux")[0]
    )
    return snapshot._replace(versions=versions, target=target, complete=True)


def _conditions(rule: Rule) -> list[Condition]:
    exclusive = [Condition((name,), ("*",)) for name in rule.exclusive[:2]]
    if not (table := rule.pairs):
        return [*exclusive, *rule.when]
    span, good = table.rows[-1]
    return [Condition(table.first, (span,)), Condition(table.second, good, outside=True), *rule.when]


def _meeting(condition: Condition) -> str:
    bounds = re.findall(r"\d+(?:\.\d+)*", " ".join(condition.spans))
    candidates = [*bounds, *(f"{bound}.0.1" for bound in bounds), "0"]
    return next((version for version in candidates if admits(condition, version)), "")


def _python_of(rule: Rule) -> str:
    conditions = [condition for condition in rule.when if PYTHON in condition.names]
    pythons = [f"3.{minor}" for minor in range(6, 30)]
    return next(
        (each for each in pythons if all(admits(one, full_version(each)) for one in conditions)), "3.12"
    )
