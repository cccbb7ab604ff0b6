"""The ways out of a matched rule that do not lead into another."""

from collections.abc import Callable, Iterator

from packaging.version import Version

from envdoctor.knowledge.database import Database
from envdoctor.knowledge.matching import Match, Snapshot, admits, match_rule
from envdoctor.knowledge.ranges import Exit, contains, exit_above, exit_below
from envdoctor.knowledge.rule import Condition, Pairs, Rule
from envdoctor.model import PYTHON, Fix
from envdoctor.versions import minor_of, parse

MAX_STEPS = 12
Direction = Callable[[str], Exit | None]


def fixes_for(match: Match, rules: Database, snapshot: Snapshot) -> tuple[Fix, ...]:
    """Best first: moving the package that changed under the failing one is usually the shorter move."""
    rule = match.rule
    if rule.fixes is not None:
        fixes = [Fix(install=fix) for fix in rule.fixes]
    elif rule.exclusive:
        keeper, *others = match.names
        version = snapshot.versions[keeper]
        fixes = [Fix(remove=tuple(others), reinstall=(f"{keeper}=={version}" if version else keeper,))]
    else:
        subject, *causes = match.parts
        ordered = [subject, *causes] if rule.pairs else [*causes, subject]
        ordered.sort(key=lambda part: part[0] == PYTHON)
        fixes = [fix for part in ordered for fix in _moves(part, match, rules, snapshot)]
    if rule.build_constraints:
        fixes.append(Fix(build_constraints=rule.build_constraints))
    return tuple(fixes)


def _moves(part: tuple[str, Condition], match: Match, rules: Database, snapshot: Snapshot) -> Iterator[Fix]:
    name, condition = part
    if name == PYTHON:
        yield from _other_pythons(condition, snapshot)
    elif name not in snapshot.versions:
        exits = [way.bound for span in condition.spans if (way := exit_below(span))]
        yield Fix(install=(name + "".join(exits[:1]),))
    elif condition.outside:
        yield from (Fix(install=(name + span,)) for span in reversed(condition.spans))
    elif match.rule.pairs and part == match.parts[0]:
        if bound := _partner_of(snapshot.versions[match.parts[1][0]], match.rule.pairs):
            yield Fix(install=(name + bound,))
    else:
        for direction in (exit_above, exit_below):
            if bound := _way_out(name, direction, match.rule, rules, snapshot):
                yield Fix(install=(name + bound,))


def _partner_of(version: str, pairs: Pairs) -> str:
    """The last row that takes the version. One that is older than the table needs a partner that is too."""
    if rows := [row for row, good in pairs.rows if any(contains(span, version) for span in good)]:
        return rows[-1]
    floors = [exit_below(span) for _, good in pairs.rows for span in good]
    starts = [way for row, _ in pairs.rows if (way := exit_below(row))]
    if len(starts) == len(pairs.rows) and all(way and contains(way.bound, version) for way in floors):
        return min(starts, key=lambda way: Version(way.nearest)).bound
    return ""


def _other_pythons(condition: Condition, snapshot: Snapshot) -> Iterator[Fix]:
    current = minor_of(snapshot.target.python)
    nearby = [f"3.{minor}" for step in range(1, 5) for minor in (current - step, current + step)]
    yield from [Fix(python=python) for python in nearby if not admits(condition, f"{python}.99")][:1]


def _way_out(name: str, direction: Direction, rule: Rule, rules: Database, snapshot: Snapshot) -> str:
    """Step over the range, then over those of the other reproduced rules that lie right behind it.

    Where such a rule has no end, stop before it: it is for the planner to move something else too.
    """
    version, bound = snapshot.versions[name], ""
    first = ""
    proven = [each for each in rules.naming(name, snapshot.versions) if each.evidence == "reproduced"]
    for _ in range(MAX_STEPS):
        moved = snapshot.moved({name: version})
        own = match_rule(rule, moved)
        others = filter(None, (match_rule(each, moved) for each in proven))
        spans = [span for match in ([own] if own else others) for span in _spans_of(match, name, version)]
        if not own:
            first = first or bound
            if not spans:
                return bound
        exits = [way for span in spans if (way := direction(span))]
        if not exits or parse(version) is None:
            break
        bound, version = exits[0]
    return first


def _spans_of(match: Match, name: str, version: str) -> list[str]:
    conditions = [condition for part, condition in match.parts if part == name and not match.rule.pairs]
    return [span for condition in conditions for span in condition.spans if contains(span, version)]
