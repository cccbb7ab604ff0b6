"""Faults that make a rule unusable, or let it claim more than it shows."""

import contextlib
import re
from collections.abc import Iterable, Iterator

from envdoctor.errors import InputError
from envdoctor.knowledge.database import BUNDLED, rule_paths
from envdoctor.knowledge.loading import Problem, RuleFile, errors_in, load_rule, open_rule_file
from envdoctor.knowledge.matching import admits
from envdoctor.knowledge.ranges import contains, exit_above, exit_below
from envdoctor.knowledge.rule import Condition, Rule, Trial
from envdoctor.knowledge.usage import Usage
from envdoctor.model import PYTHON
from envdoctor.text import shown
from envdoctor.versions import full_version


def lint(paths: Iterable[str], others: Iterable[Rule] = ()) -> list[InputError]:
    """`others` are the rules that these must not repeat, and may name."""
    errors: list[InputError] = []
    files = []
    for path in paths:
        try:
            file = open_rule_file(path)
        except InputError as error:
            errors.append(error)
            continue
        errors += (faults := errors_in(file))
        files += [] if faults else [(file, file.rule())]
    errors += [file.error(problem) for file, rule in files for problem in _unsupported(rule)]
    errors += _clashes(files, others)
    return sorted(errors, key=lambda error: (error.path, error.line or 0))


def bundled_rules() -> Iterator[Rule]:
    """Those that load: linting must work while one of them is broken."""
    for path in rule_paths(BUNDLED):
        with contextlib.suppress(InputError, LookupError, TypeError, AttributeError, ValueError):
            yield load_rule(path, trusted=True)


def _clashes(files: list[tuple[RuleFile, Rule]], others: Iterable[Rule]) -> Iterator[InputError]:
    linted = {rule.id for _, rule in files}
    known = [rule for rule in others if rule.id not in linted]
    ids = linted | {rule.id for rule in known}
    claims = {_claim(rule): rule for rule in known}
    paths: dict[str, str] = {}
    for file, rule in files:
        if paths.setdefault(rule.id, rule.path) != rule.path:
            yield file.error(((), f"duplicate id: {shown(paths[rule.id])} has it too"))
        elif (twin := claims.setdefault(_claim(rule), rule)) is not rule:
            yield file.error((("when",), f"duplicate of {twin.id}: the same conditions and symptom"))
        for missing in set(rule.replaces) - ids:
            yield file.error((("replaces",), f"there is no rule {missing!r}"))


def _claim(rule: Rule) -> object:
    return frozenset(rule.when), rule.pairs, rule.exclusive, rule.platforms, rule.log, rule.symptoms[:1]


def _unsupported(rule: Rule) -> Iterator[Problem]:
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]*", rule.id):
        yield (), "the file's name is the rule's id: use lower-case letters, digits, dots and hyphens"
    if rule.breaks == "feature" and not rule.uses:
        yield ("breaks",), "a feature needs `uses`, so that its users can be told apart"
    if not (reproduction := rule.reproduction):
        return
    if not reproduction.probe and rule.breaks != "install":
        yield ("reproduce",), "a reproduction needs a probe"
    usage = Usage(reproduction.probe)
    if rule.uses and reproduction.probe and not any(usage.line_of(entry) for entry in rule.uses):
        yield ("uses",), "the probe meets the fault, but no entry of `uses` is seen in it"
    for condition in rule.when:
        keys = ("when", " | ".join(condition.names))
        yield from ((keys, cause) for cause in _unshown(condition, reproduction.trials))


def _unshown(condition: Condition, trials: Iterable[Trial]) -> Iterator[str]:
    name = condition.names[0]
    tried = [(trial, version) for trial in trials for version in _versions_in(trial, condition)]
    for trial, version in tried:
        if trial.fails and name != PYTHON and not admits(condition, version):
            yield f"the failing trial [{trial.label}] is outside this range"
    passing = [version for trial, version in tried if not trial.fails and not admits(condition, version)]
    for span in condition.spans:
        for way in () if re.fullmatch(r"==[^*]*", span) else (exit_above(span), exit_below(span)):
            if way and not any(contains(way.bound, version) for version in passing):
                yield f"no passing trial pins {name}{way.bound}, so that bound is not shown"


def _versions_in(trial: Trial, condition: Condition) -> list[str]:
    versions = {**trial.versions, PYTHON: full_version(trial.python)}
    return [versions[name] for name in condition.names if name in versions]
