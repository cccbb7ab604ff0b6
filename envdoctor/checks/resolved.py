"""Judging a dependency file by uv's resolution of its whole tree."""

from collections.abc import Iterator

from envdoctor.checks.provenance import attribute
from envdoctor.checks.ranges import built_by_conda, contradictions, hedged
from envdoctor.checks.rules import finding_of
from envdoctor.checks.unresolvable import Obstructions
from envdoctor.index.client import Index
from envdoctor.knowledge.forecast import LEFT_OUT_OF_FREEZES
from envdoctor.knowledge.matching import Snapshot, matches
from envdoctor.model import Finding, InstallSet, Skipped, Target
from envdoctor.resolving.asking import Asked, asked_of
from envdoctor.resolving.fresh import Fresh, resolve_fresh
from envdoctor.sources.locks import locked_versions
from envdoctor.survey import Survey
from envdoctor.versions import minor_of


def check_resolved(
    survey: Survey, install_set: InstallSet, target: Target, index: Index
) -> tuple[list[Finding], list[Skipped]]:
    """A lock is a resolution already, so there is only inspection to add."""
    asked = asked_of(install_set, target, index, survey.options)
    if install_set.locked:
        pins = {each.name: each.pin for each in asked.entries if each.pin}
        inspected = _inspected(survey, install_set, target, asked, pins, index)
        return [attribute(each, asked.entries, {}) for each in inspected], list(asked.skipped)
    fresh = resolve_fresh(asked, target, index, tuple(locked_versions(install_set.path, target).items()), "")
    obstructions = Obstructions(install_set, target, asked, fresh, index)
    others = [
        *obstructions.about_releases(),
        *_inspected(survey, install_set, target, asked, fresh.resolution.versions, index),
    ]
    findings = [
        *rule_findings(survey, install_set, target, asked, fresh),
        *contradictions(list(asked.entries)),
        *obstructions.about_lines(),
        *(attribute(each, asked.entries, fresh.resolution.parents, "pulled in by") for each in others),
    ]
    return findings, [*asked.skipped, *obstructions.skipped()]


def rule_findings(
    survey: Survey, install_set: InstallSet, target: Target, asked: Asked, fresh: Fresh
) -> list[Finding]:
    snapshot, code = resolved_snapshot(asked, fresh, target), survey.code_of(install_set)
    entries, findings = [*asked.entries, *asked.withheld], []
    for match in matches(survey.rules, snapshot):
        if not built_by_conda(match, entries):
            finding = _marked(finding_of(match, snapshot, survey.rules, code), fresh)
            finding = hedged(finding, match, target, list(_assumptions(match.names, asked, fresh)), [])
            findings.append(attribute(finding, entries, fresh.resolution.parents, "pulled in by"))
    return findings


def resolved_snapshot(asked: Asked, fresh: Fresh, target: Target) -> Snapshot:
    """Before Python 3.12, and with conda, a new environment comes with setuptools."""
    with_conda = any(each.conda_name for each in (*asked.entries, *asked.withheld))
    bare = target.basis == "known" and minor_of(target.python) >= 12
    unlisted = frozenset({"pip"}) if bare else LEFT_OUT_OF_FREEZES
    return Snapshot(fresh.versions, target, complete=not fresh.left_out and not with_conda, unlisted=unlisted)


def _inspected(
    survey: Survey,
    install_set: InstallSet,
    target: Target,
    asked: Asked,
    versions: dict[str, str],
    index: Index,
) -> list[Finding]:
    if not survey.options.deep:
        return []
    from envdoctor.checks.deep import inspect_versions

    declared = [each.name for each in asked.entries if each.is_direct]
    return inspect_versions(versions, target, survey.code_of(install_set), declared, index)


def _marked(finding: Finding, fresh: Fresh) -> Finding:
    labelled = [
        f"{each.name} {each.version}"
        for each in finding.packages
        if each.name in fresh.resolution.approximate
    ]
    mark = ("Approximate", f"resolved with the public version of {', '.join(labelled)}")
    return finding._replace(details=(*finding.details, mark)) if labelled else finding


def _assumptions(names: tuple[str, ...], asked: Asked, fresh: Fresh) -> Iterator[str]:
    """A resolution is proof, unless something that uv did not see has a say in it."""
    entries = (*asked.entries, *asked.withheld)
    pinned = {each.name for each in entries if each.pin}
    chosen = " and ".join(name for name in names if name in fresh.versions and name not in pinned)
    unseen = sorted(fresh.left_out.keys() - {each.name for each in entries if each.native})
    if absent := [name for name in names if name not in fresh.versions]:
        yield f"nothing in the file installs {' or '.join(absent)}"
    if chosen and any(each.conda_name for each in entries):
        yield f"conda may choose another {chosen}"
    elif chosen and unseen:
        yield f"{', '.join(unseen[:3])} could not be resolved, and may limit {chosen}"
