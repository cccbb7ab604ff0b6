"""One cause gives one finding, however many checks, files and targets show it."""

import re
from collections.abc import Iterable

from envdoctor.model import PYTHON, SEVERITIES, Finding

# When checks agree on a pair of packages, the one that knows most about the cause speaks for them.
PRECEDENCE = ("rule", "damage", "binary", "gpu", "links", "declared", "imports")


def merge_causes(findings: Iterable[Finding]) -> list[Finding]:
    """For the findings of one environment or install set."""
    merged: list[Finding] = []
    for finding in sorted(findings, key=lambda each: (_precedence(each), SEVERITIES.index(each.severity))):
        index = next((index for index, known in enumerate(merged) if _explains(known, finding)), None)
        if index is None:
            merged.append(finding)
        else:
            merged[index] = _absorb(merged[index], finding)
    return merged


def merge_repeats(findings: Iterable[Finding]) -> list[Finding]:
    """The worst first, and once for a line that several extras, targets or an environment share."""
    merged: dict[object, Finding] = {}
    for finding in sorted(findings, key=lambda each: SEVERITIES.index(each.severity)):
        key = (finding.id, finding.locations[:1] or finding.subjects)
        first = merged.setdefault(key, finding)
        merged[key] = first._replace(subjects=tuple(dict.fromkeys(first.subjects + finding.subjects)))
    return list(merged.values())


def _precedence(finding: Finding) -> int:
    return PRECEDENCE.index(finding.check) if finding.check in PRECEDENCE else len(PRECEDENCE)


def _explains(known: Finding, other: Finding) -> bool:
    ours, theirs = ({package.name for package in each.packages} - {PYTHON} for each in (known, other))
    if known.check == other.check or not theirs:
        return False
    same_name = any(link.word in re.findall(r"\w+", known.symptom) for link in other.links)
    if known.check == "damage":  # overwritten files show as missing names in whoever uses them
        return known.severity != "note" and (
            theirs <= ours or any(link.provider in ours for link in other.links)
        )
    if same_name:
        return theirs <= ours
    if "note" in (known.severity, other.severity):
        return False
    return theirs == ours or (other.check == "imports" and theirs <= ours)


def _absorb(known: Finding, other: Finding) -> Finding:
    severity = min(known.severity, other.severity, key=SEVERITIES.index)
    extra = (("Declared", other.title),) if other.check == "declared" else other.details
    labels = {label for label, _ in known.details}
    kept = [detail for detail in known.details if severity == known.severity or detail[0] != "If you use"]
    return known._replace(
        severity=severity,
        details=(*kept, *(detail for detail in extra if detail[0] not in labels)),
        locations=tuple(dict.fromkeys(known.locations + other.locations)),
        fixes=known.fixes or other.fixes,
        links=known.links + other.links,
    )
