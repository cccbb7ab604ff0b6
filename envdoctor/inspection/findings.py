"""Words broken links as findings: one for each pair of a user and a provider."""

from collections.abc import Iterable, Sequence

from envdoctor.inspection.breaches import Breach, Place
from envdoctor.inspection.faults import CONDITION, FAR
from envdoctor.model import PROJECT, PYTHON, Environment, Finding, Location, Package, Severity, normalise
from envdoctor.sources.dependencies import requirements_of
from envdoctor.text import shown
from envdoctor.versions import minor_of, minor_version

MOST_NAMED, MOST_LINES = 3, 8


def severity_of(breach: Breach) -> Severity:
    if breach.kind == "absent" and breach.link.user == PROJECT:
        return "note"  # projects hold scripts for other environments, such as docs/conf.py
    if breach.doubt < CONDITION:
        return "error"
    return "warning" if breach.doubt < FAR + CONDITION else "note"


def findings_of(breaches: Iterable[Breach], environment: Environment) -> list[Finding]:
    groups: dict[str, dict[object, Breach]] = {}
    # The first gives the symptom, and an import fails before what it defines can be called.
    for breach in sorted(breaches, key=lambda breach: (breach.doubt, bool(breach.chain[-1].function))):
        groups.setdefault(breach.link.finding_id, {}).setdefault(breach.link[:4], breach)
    return [_finding(name, list(group.values()), environment) for name, group in groups.items()]


def _finding(name: str, group: Sequence[Breach], environment: Environment) -> Finding:
    first, severity = group[0], severity_of(group[0])
    group = [breach for breach in group if severity == "note" or severity_of(breach) != "note"]
    installed = filter(None, map(environment.distributions.get, first.link[:2]))
    own = [place for place in first.chain if place.in_project]
    return Finding(
        id=name,
        check="links",
        severity=severity,
        evidence="inspected",
        title=_title(group, environment),
        packages=tuple(Package(each.name, each.version) for each in installed) + _unmet(first, environment),
        symptom=_symptom(first, environment),
        locations=tuple(Location(shown(place.path), place.line) for place in own[-1:]),
        details=_details(group, severity),
        links=tuple(dict.fromkeys(link for breach in group for link in (*breach.causes, breach.link))),
    )


def _unmet(breach: Breach, environment: Environment) -> tuple[Package, ...]:
    """The requirement that an absent module is named like, so that both faults are told as one."""
    user, name = environment.distributions.get(breach.link.user), normalise(breach.link.name)
    needs = requirements_of(user, environment.target) if user and not breach.link.provider else ()
    unmet = name not in environment.distributions and any(need.name == name for need in needs)
    return (Package(name, "", "absent"),) if unmet else ()


def _title(group: Sequence[Breach], environment: Environment) -> str:
    kind, link = group[0].kind, group[0].link
    user = link.user or "The project"
    if kind == "absent":
        return f"{user} imports {link.name}, which is not installed"
    if link.provider == PYTHON:
        provider = f"Python {minor_version(environment.target.python)}"
    else:
        provider = f"{link.provider} {environment.distributions[link.provider].version}"
    if kind == "syntax":
        return f"{user} is written in syntax that {provider} cannot read"
    if kind == "arguments":
        return f"{user} calls {link.name} with arguments that do not fit it in {provider}"
    names = [_written(breach) for breach in group if breach.kind not in ("syntax", "arguments")]
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return f"{user} uses {', '.join(names[:MOST_NAMED])}{more}, which {provider} does not have"


def _written(breach: Breach) -> str:
    if breach.kind == "syntax":
        return breach.message
    return f"{breach.link.name}({breach.link.keyword}=...)" if breach.link.keyword else breach.link.name


def _symptom(breach: Breach, environment: Environment) -> str:
    message = "invalid syntax" if breach.kind == "syntax" else breach.message
    if breach.error == "TypeError" and minor_of(environment.target.python) < 10:
        function, bracket, complaint = message.partition("(")  # these Pythons do not name the class
        message = function.rpartition(".")[2] + bracket + complaint
    return f"{breach.error}: {message}"


def _details(group: Sequence[Breach], severity: Severity) -> tuple[tuple[str, str], ...]:
    needs = [f"{_where(breach.chain[-1])}  {_written(breach)}" for breach in group[:MOST_LINES]]
    steps = [_where(place) + (f" in {place.function}" if place.function else "") for place in group[0].chain]
    if len(steps) > MOST_LINES:
        steps[MOST_LINES // 2 : -MOST_LINES // 2] = ["..."]
    chain = ("May be reached" if severity == "warning" else "Reached by", "\n".join(steps))
    return ("Needed at", "\n".join(needs)), *([chain] if len(steps) > 1 else [])


def _where(place: Place) -> str:
    return f"{shown(place.path) if place.in_project else place.path}:{place.line}"
