"""Findings from the rule database."""

from envdoctor.knowledge.database import Database
from envdoctor.knowledge.fixes import fixes_for
from envdoctor.knowledge.matching import Match, Snapshot, matches
from envdoctor.knowledge.rule import Rule
from envdoctor.model import PYTHON, Environment, Finding, Package, Severity
from envdoctor.sources.project import Project
from envdoctor.sources.records import holds


def check_snapshot(snapshot: Snapshot, rules: Database, code: Project | None) -> list[Finding]:
    return [finding_of(match, snapshot, rules, code) for match in matches(rules, snapshot)]


def snapshot_of(environment: Environment, rules: Database | None = None, gpus: int = 0) -> Snapshot:
    """With `rules`, it also knows which of the files that they ask about are there."""
    installed = environment.distributions
    asked = [held for rule in (rules.about(installed) if rules else ()) for held in rule.holds.items()]
    return Snapshot(
        {name: distribution.version for name, distribution in installed.items()},
        environment.target,
        unlisted=environment.damaged,
        installed=True,
        holding=frozenset(
            (name, path) for name, path in asked if name in installed and holds(installed[name], path)
        ),
        gpus=gpus,
    )


def finding_of(match: Match, snapshot: Snapshot, rules: Database, code: Project | None) -> Finding:
    rule = match.rule
    use = code.find_use(rule.uses) if code and rule.uses else None
    details = [("Used at", str(use))] if use else [("If you use", _feature(rule))] if rule.uses else []
    if any(name == PYTHON for name, _ in match.parts):
        details.insert(0, ("Python", snapshot.target.python))
    return Finding(
        id=rule.id,
        check="rule",
        severity=_severity(rule, used=use is not None),
        evidence=rule.evidence,
        title=rule.title,
        packages=tuple(_package(name, snapshot) for name in match.names),
        symptom=rule.symptoms[0],
        references=rule.references,
        fixes=fixes_for(match, rules, snapshot),
        advice=rule.advice,
        details=tuple(details),
    )


def _package(name: str, snapshot: Snapshot) -> Package:
    return (
        Package(name, snapshot.versions[name]) if name in snapshot.versions else Package(name, "", "absent")
    )


def _feature(rule: Rule) -> str:
    return ", or ".join(entry.replace("~", "").replace(" ", " with ") for entry in rule.uses[:3])


def _severity(rule: Rule, *, used: bool) -> Severity:
    if used or rule.breaks in ("import", "install"):
        return "error" if rule.evidence == "reproduced" else "warning"
    return "warning" if rule.breaks == "main" else "note"
