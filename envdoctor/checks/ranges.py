"""Judging a dependency file offline, by what a fresh install of it would get."""

from collections.abc import Iterator, Mapping

from envdoctor.checks.provenance import attribute
from envdoctor.checks.rules import finding_of
from envdoctor.knowledge.database import Database
from envdoctor.knowledge.forecast import NEWEST, Forecast, forecast, ranges_of
from envdoctor.knowledge.matching import Match, matches
from envdoctor.knowledge.ranges import contains
from envdoctor.knowledge.releases import requires
from envdoctor.markers import applicable
from envdoctor.model import PYTHON, Finding, InstallSet, Package, Requirement, Target
from envdoctor.sources.files.conda_names import is_namesake
from envdoctor.sources.project import Project
from envdoctor.versions import specifiers


def check_ranges(
    install_set: InstallSet, target: Target, rules: Database, code: Project, installed: Mapping[str, str]
) -> list[Finding]:
    entries = [
        each
        for each in applicable(install_set.requirements, target)
        # A conda package that is not known to be Python's may still be one that a rule knows.
        if not (each.native and is_namesake(each.conda_name)) and each.role != "build"
    ]
    expected = forecast(entries, target, locked=install_set.locked, installed=installed)
    findings = [] if install_set.locked else list(contradictions(entries))
    for match in matches(rules, expected.snapshot):
        if not (built_by_conda(match, entries) or _ruled_out(match, expected)):
            finding = _qualified(
                finding_of(match, expected.snapshot, rules, code), match, expected, install_set
            )
            findings.append(attribute(finding, entries, expected.parents, "pulled in by"))
    return findings


def built_by_conda(match: Match, entries: list[Requirement]) -> bool:
    return match.rule.breaks == "install" and any(
        each.conda_name for each in entries if each.name == match.names[0]
    )


def _links(match: Match, expected: Forecast) -> Iterator[tuple[str, str, str]]:
    """Each inferred package of a match, another of them that it requires, and its limit on that."""
    for name in expected.inferred.intersection(match.names):
        needs = requires(name, expected.snapshot.versions[name]) or {}
        yield from ((name, other, needs[other]) for other in match.names if other in needs)


def _ruled_out(match: Match, expected: Forecast) -> bool:
    """The newest torchvision refuses an old torch, so an installer goes back to one that accepts it."""
    versions = expected.snapshot.versions
    return any(
        versions[other] and not contains(limit, versions[other])
        for _, other, limit in _links(match, expected)
    )


def _qualified(finding: Finding, match: Match, expected: Forecast, install_set: InstallSet) -> Finding:
    """Only pins can prove an error. The rest is an inference, and says so."""
    inferred = [name for name in match.names if name in expected.inferred]
    likely: list[str] = []
    if inferred:
        likely.append(f"a fresh install would get the newest {' and '.join(inferred)} allowed")
    if not install_set.locked and any(name not in expected.snapshot.versions for name in match.names):
        likely.append("the file looks like a freeze, so what it does not list is absent")
    doubts = [
        f"{expected.cappers[name]} may hold {name} back" for name in inferred if name in expected.cappers
    ]
    if match.rule.pairs:  # the lower limits of paired packages are not known offline, and are often tight
        doubts += [f"{other} may hold {name} back" for name, other, _ in _links(match, expected)]
    hint = "; `--resolve` tells for certain" if inferred else ""
    return hedged(finding, match, expected.snapshot.target, likely, doubts, hint)


def hedged(
    finding: Finding, match: Match, target: Target, likely: list[str], doubts: list[str], hint: str = ""
) -> Finding:
    """What is only likely makes a warning at most, and a doubt makes a note."""
    if any(name == PYTHON for name, _ in match.parts) and target.basis != "known":
        (doubts if target.basis == "guess" else likely).append(
            f"the target is {target.why}; see --python-version"
        )
    if not likely and not doubts:
        return finding
    text = "; ".join((*likely, *doubts)) + hint
    matters = finding.severity != "note"
    return finding._replace(
        severity="warning" if matters and not doubts else "note",
        unfolded=matters and bool(doubts),
        packages=tuple(
            each._replace(version="") if NEWEST in each.version else each for each in finding.packages
        ),
        details=(*finding.details, ("Inferred", text)),
    )


def contradictions(entries: list[Requirement]) -> Iterator[Finding]:
    """Conda and pip may each list a name: the second install replaces the first."""
    from_pip = [each for each in entries if not each.conda_name]
    wanted = {each.name for each in from_pip if each.role == "install"}
    for name, spans in ranges_of(from_pip).items():
        if name in wanted and len(spans) > 1 and specifiers(",".join(filter(None, spans))).is_unsatisfiable():
            yield Finding(
                id=f"conflict:{name}",
                check="declared",
                severity="error",
                evidence="declared",
                title=f"No release of {name} is {' and '.join(dict.fromkeys(filter(None, spans)))}",
                packages=(Package(name, ""),),
                locations=tuple(each.location for each in from_pip if each.name == name and each.specifier),
                advice="Change one of these lines, so that they agree.",
            )
