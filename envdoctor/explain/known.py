"""The causes that rules know: a symptom in the log, confirmed or excluded by versions and host facts."""

import difflib
import re
from collections.abc import Iterator

from envdoctor.checks.rules import finding_of, snapshot_of
from envdoctor.explain.assumed import assume_versions
from envdoctor.explain.facts import Facts, facts_about
from envdoctor.explain.lines import Line
from envdoctor.explain.log import Log
from envdoctor.explain.scene import Cause, Rank, Scene, quote
from envdoctor.explain.tracebacks import FATAL, Failure
from envdoctor.knowledge.database import Database
from envdoctor.knowledge.matching import Match, Snapshot, match_rule, matches
from envdoctor.knowledge.rule import LogPatterns, Rule
from envdoctor.model import PROJECT, PYTHON, Finding, Package, Severity, Target, normalise
from envdoctor.sources.host import gpu_count

# A rule words a death by signal as the shell does. Launchers and schedulers have their own words.
SIGNALS = {
    "Segmentation fault": r"Segmentation fault|SIGSEGV|(?:code|status) ?:? (?:139|-11)\b|: access violation",
    "Aborted": r"\bAborted(?: +\(core dumped\)|\.?$)|SIGABRT|(?:code|status) ?:? (?:134|-6)\b",
}
ANY_NUMBER_OF_GPUS = 1000
UNKNOWN_VERSION = "version unknown"


def known_causes(scene: Scene, rules: Database) -> list[Cause]:
    installed = scene.environment and snapshot_of(scene.environment, rules)
    shown = [(rule, lines) for rule in rules.all() if (lines := _lines_showing(rule, scene.log))]
    found = [(rule, _host_cause(rule, lines, scene)) for rule, lines in shown if not rule.subjects]
    for rule, lines in shown:
        if rule.subjects and (cause := _version_cause(rule, lines, scene, rules, installed)):
            found.append((rule, cause))
    replaced = {name for rule, cause in found if not is_unconfirmed(cause.finding) for name in rule.replaces}
    return [cause for rule, cause in found if rule.id not in replaced]


def import_rule_causes(scene: Scene, rules: Database, failure: Failure) -> Iterator[Cause]:
    """A package that a rule says cannot be imported failed while it was imported, with another message."""
    importing = {scene.owner(frame) for frame in failure.frames if frame.importing}
    if scene.environment:
        snapshot = snapshot_of(scene.environment, rules)
        for match in matches(rules, snapshot):
            if match.rule.breaks == "import" and match.names[0] in importing:
                yield _cause(match, snapshot, rules, [scene.log.line(failure.number)], Rank.LIKELY, scene)


def _lines_showing(rule: Rule, log: Log) -> list[Line]:
    """The line of the symptom, then others that the rule asks for."""
    if rule.log:
        return _lines_matching(rule.log, log)
    shown = (log.search(SIGNALS[text]) if text in SIGNALS else log.showing(text) for text in rule.symptoms)
    return sorted(filter(None, shown))[-1:]


def _lines_matching(patterns: LogPatterns, log: Log) -> list[Line]:
    lines = sorted(filter(None, map(log.search, patterns.any)))[-1:]
    if patterns.any and not lines:
        return []
    for pattern in patterns.all:
        if (line := log.search(pattern)) is None:
            return []
        lines.append(line)
    return [] if any(map(log.search, patterns.none)) else sorted(set(lines), reverse=True)


def _host_cause(rule: Rule, lines: list[Line], scene: Scene) -> Cause:
    facts = facts_about(rule.host, scene.environment) if rule.host and scene.ran_here else Facts([])
    against = [("Against it", "these facts, unless it ran in a container or job of its own")]
    details = [*map(quote, reversed(lines)), *facts.rows, *(against if facts.support is False else [])]
    severity: Severity = "error" if facts.support else "warning"
    finding = Finding(rule.id, "host", severity, rule.evidence, rule.title, references=rule.references)
    rank = {True: Rank.SHOWN, None: Rank.LIKELY, False: Rank.DOUBTED}[facts.support]
    return Cause(finding._replace(advice=_advice(rule, scene), details=tuple(details)), rank, lines[0].number)


def _advice(rule: Rule, scene: Scene) -> str:
    """A library's own setting comes before what holds for every program."""
    own = [text.strip() for name, text in rule.advice_for.items() if scene.mentions(normalise(name))]
    return "\n".join([*own, rule.advice]).strip()


def _version_cause(
    rule: Rule, lines: list[Line], scene: Scene, rules: Database, installed: Snapshot | None
) -> Cause | None:
    snapshot = _snapshot_for(rule, scene, installed)
    assumed = assume_versions(rule, snapshot)
    match = match_rule(rule, assumed)
    if match is None:
        return None
    unknown = {name for name in match.names if assumed.versions.get(name) != snapshot.versions.get(name)}
    rank = _rank(match, scene, scene.log.failure_at(lines[0].number), unknown)
    if rank is None:
        return None
    cause = _cause(match, assumed, rules, lines, rank, scene)
    return cause._replace(finding=_unconfirmed(cause.finding, unknown)) if unknown else cause


def _snapshot_for(rule: Rule, scene: Scene, installed: Snapshot | None) -> Snapshot:
    """An install that failed left no trace in the environment, so only the log tells its versions."""
    gpus = ANY_NUMBER_OF_GPUS if rule.log or not scene.ran_here else gpu_count() if rule.gpus else 0
    if installed and rule.breaks != "install":
        # The log may show a package that has no metadata here, such as a checkout.
        absent = installed.versions.keys().isdisjoint(rule.subjects)
        unseen = absent and (rule.log or not scene.libraries.isdisjoint(rule.subjects))
        return installed._replace(gpus=gpus, complete=not unseen)
    origin = scene.origin
    target = installed.target if installed else Target(origin.python, origin.platform)
    return Snapshot(origin.versions, target, complete=False, gpus=gpus)


def _rank(match: Match, scene: Scene, failure: Failure | None, unknown: set[str]) -> Rank | None:
    """Many faults share a message, so the rule's failing package must have a part in this one."""
    rule, subject = match.rule, match.names[0]
    names = {subject, _package_name(subject, rule)}
    # The frames of a parent that reports its worker's death say nothing about the worker.
    telling = failure and not (rule.effect == "crash" and failure.kind != FATAL)
    frames = (
        [frame for each in scene.chain_of(failure) for frame in each.frames] if failure and telling else []
    )
    if any(names & scene.names_of(frame) for frame in frames):
        return Rank.POSSIBLE if unknown else Rank.CONFIRMED
    mentioned = any(map(scene.mentions, names))
    if unknown:
        hinted = rule.log or (not frames and all(map(scene.mentions, unknown - {subject})))
        return Rank.POSSIBLE if mentioned and hinted else None
    if not frames:
        return Rank.CONFIRMED if mentioned or rule.breaks == "import" else Rank.LIKELY
    if failure and not rule.log and _is_anothers(failure, match, scene):
        return None
    return Rank.LIKELY if rule.log or rule.exclusive else Rank.POSSIBLE


def _is_anothers(failure: Failure, match: Match, scene: Scene) -> bool:
    """A crash in an unrelated library, or a built-in error in which the rule's packages have no part."""
    owners = [scene.owner(frame) for frame in failure.frames]
    if failure.kind == FATAL:
        return bool(owners) and owners[-1] not in (PROJECT, PYTHON, *match.names)
    tops = scene.owners.tops if scene.owners else {}
    modules = {top for name in match.names for top in tops.get(name, ())}
    named = modules & set(re.findall(r"\w+", failure.headline))
    return "." not in failure.kind and not named and set(owners).isdisjoint(match.names)


def _package_name(distribution: str, rule: Rule) -> str:
    """What a distribution is imported as, such as `sklearn`, going by the rule's own probe."""
    probe = rule.reproduction.probe if rule.reproduction else ""
    imported = {normalise(name) for name in re.findall(r"^\s*(?:from|import) (\w+)", probe, re.MULTILINE)}
    others = set(rule.packages) - {distribution}
    return (*difflib.get_close_matches(distribution, sorted(imported - others), 1), distribution)[0]


def _cause(
    match: Match, snapshot: Snapshot, rules: Database, lines: list[Line], rank: Rank, scene: Scene
) -> Cause:
    finding = finding_of(match, snapshot, rules, None)
    kept = [detail for detail in finding.details if detail[0] != "If you use"]
    proven = rank == Rank.CONFIRMED and finding.evidence == "reproduced"
    finding = finding._replace(
        severity="error" if proven else "warning",
        symptom="",
        advice=_advice(match.rule, scene),
        details=(*map(quote, reversed(lines)), *kept),
    )
    return Cause(finding, rank, lines[0].number)


def _unconfirmed(finding: Finding, unknown: set[str]) -> Finding:
    packages = [
        Package(each.name, "", UNKNOWN_VERSION) if each.name in unknown else each for each in finding.packages
    ]
    step = ("To confirm", "add the output of `pip freeze` on that machine to the log, and explain it again")
    details = [detail for detail in finding.details if detail[0] != "Python"]
    return finding._replace(packages=tuple(packages), details=(*details, step))


def is_unconfirmed(finding: Finding) -> bool:
    return any(package.origin == UNKNOWN_VERSION for package in finding.packages)
