"""Which rules hold for a set of versions."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from envdoctor.knowledge.database import Database
from envdoctor.knowledge.ranges import contains
from envdoctor.knowledge.rule import Condition, Rule
from envdoctor.model import PYTHON, Target
from envdoctor.versions import full_version, parse


class Snapshot(NamedTuple):
    """Versions that are, or would be, installed together. An empty version is present but unknown."""

    versions: Mapping[str, str]
    target: Target
    complete: bool = True  # what is not listed is absent
    unlisted: frozenset[str] = frozenset()  # but for these, which may be there unseen
    installed: bool = False  # a real environment, which is past failures at install time
    holding: frozenset[tuple[str, str]] = frozenset()  # (name, path) of the files that rules ask about
    gpus: int = 0

    def version_of(self, name: str) -> str | None:
        return full_version(self.target.python) if name == PYTHON else self.versions.get(name)

    def moved(self, versions: Mapping[str, str]) -> "Snapshot":
        holding = frozenset(held for held in self.holding if held[0] not in versions)
        return self._replace(versions={**self.versions, **versions}, holding=holding)


class Match(NamedTuple):
    rule: Rule
    parts: tuple[tuple[str, Condition], ...]  # each condition, with the name that meets it

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.parts if name != PYTHON)


def matches(rules: Database, snapshot: Snapshot) -> list[Match]:
    found = [match for rule in rules.about(snapshot.versions) if (match := match_rule(rule, snapshot))]
    replaced = {rule_id for match in found for rule_id in match.rule.replaces}
    return [match for match in found if match.rule.id not in replaced]


def match_rule(rule: Rule, snapshot: Snapshot) -> Match | None:
    if rule.platforms and snapshot.target.platform not in rule.platforms:
        return None
    if snapshot.gpus < rule.gpus or (snapshot.installed and rule.breaks == "install"):
        return None
    parts = []
    for condition in _conditions(rule, snapshot):
        name = condition and _meeting(condition, rule, snapshot)
        if not (condition and name):
            return None
        parts.append((name, condition))
    return Match(rule, tuple(parts)) if parts else None


def admits(condition: Condition, version: str) -> bool:
    inside = any(contains(span, version) for span in condition.spans)
    return (not inside and parse(version) is not None) if condition.outside else inside


def _conditions(rule: Rule, snapshot: Snapshot) -> Iterator[Condition | None]:
    """Tables and exclusions as plain conditions for these versions. None is one that cannot be met."""
    if rule.exclusive:
        present = [name for name in rule.exclusive if name in snapshot.versions]
        yield from [Condition((name,), ("*",)) for name in present] if len(present) > 1 else [None]
    if table := rule.pairs:
        version = next((snapshot.versions[name] for name in table.first if name in snapshot.versions), "")
        row = next((row for row in table.rows if contains(row[0], version)), None)
        yield row and Condition(table.first, (row[0],))
        yield row and Condition(table.second, row[1], outside=True)
    yield from rule.when


def _meeting(condition: Condition, rule: Rule, snapshot: Snapshot) -> str | None:
    present = {
        name: version for name in condition.names if (version := snapshot.version_of(name)) is not None
    }
    for name, version in present.items():
        if admits(condition, version) or (name, rule.holds.get(name)) in snapshot.holding:
            return name
    absent = snapshot.complete and not present and snapshot.unlisted.isdisjoint(condition.names)
    return condition.names[0] if condition.absent and absent else None
