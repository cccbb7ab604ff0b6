"""Words faults as findings: one for each pair of a user and a provider."""

import os
from collections.abc import Iterable, Sequence

from envdoctor.inspection.faults import CONDITION, FAR, Fault, Step
from envdoctor.inspection.values import PROJECT, PYTHON
from envdoctor.markers import minor_version
from envdoctor.model import Environment, Finding, Location, Package, Severity
from envdoctor.text import shown

MOST_DOUBT_FOR_WARNING = FAR + CONDITION - 1
MOST_NAMED, MOST_STEPS = 3, 8


def severity_of(fault: Fault) -> Severity:
    if fault.kind == "absent" and fault.user == PROJECT:
        return "note"  # projects hold scripts for other environments, such as docs/conf.py
    return (
        "error" if fault.doubt < CONDITION else "warning" if fault.doubt <= MOST_DOUBT_FOR_WARNING else "note"
    )


def findings_of(faults: Iterable[Fault], environment: Environment) -> list[Finding]:
    groups: dict[str, list[Fault]] = {}
    for fault in sorted(faults, key=lambda fault: fault.doubt):
        groups.setdefault(_id(fault), []).append(fault)
    return [_finding(name, group, environment) for name, group in groups.items()]


def _id(fault: Fault) -> str:
    user = fault.user or "project"
    return f"absent:{user}:{fault.name}" if fault.kind == "absent" else f"link:{user}:{fault.provider}"


def _finding(name: str, group: Sequence[Fault], environment: Environment) -> Finding:
    first, severity = group[0], severity_of(group[0])
    group = [fault for fault in group if severity == "note" or severity_of(fault) != "note"]
    parties = dict.fromkeys((first.user, first.link.provider))
    installed = [environment.distributions[party] for party in parties if party in environment.distributions]
    own = [step for step in first.chain if step.module.owner == PROJECT and step.line]
    return Finding(
        id=name,
        check="links",
        severity=severity,
        evidence="inspected",
        title=_title(group, environment),
        packages=tuple(Package(each.name, each.version) for each in installed),
        symptom=_symptom(first, environment),
        locations=tuple(Location(shown(step.module.path), step.line) for step in own[-1:]),
        details=_details(group, severity),
        links=tuple(
            dict.fromkeys(part.link for fault in group for part in (*fault.causes, fault) if part.is_link)
        ),
    )


def _title(group: Sequence[Fault], environment: Environment) -> str:
    first = group[0]
    user = first.user or "The project"
    if first.kind == "absent":
        return f"{user} imports {first.name}, which is not installed"
    if first.provider == PYTHON:
        provider = f"Python {minor_version(environment.target.python)}"
    else:
        provider = f"{first.provider} {environment.distributions[first.provider].version}"
    if first.kind == "syntax":
        return f"{user} is written in syntax that {provider} cannot read"
    if first.kind == "arguments":
        return f"{user} calls {first.name} with arguments that do not fit it in {provider}"
    names = [_written(fault) for fault in group if fault.kind not in ("syntax", "arguments")]
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return f"{user} uses {', '.join(names[:MOST_NAMED])}{more}, which {provider} does not have"


def _written(fault: Fault) -> str:
    return f"{fault.name}({fault.keyword}=...)" if fault.keyword else fault.name


def _symptom(fault: Fault, environment: Environment) -> str:
    if fault.kind == "syntax":
        return "SyntaxError: invalid syntax"
    message = fault.message
    if fault.error == "TypeError" and environment.target.python.split(".")[1] in "6789":
        function, bracket, complaint = message.partition("(")  # the class is named from Python 3.10 on
        message = function.rpartition(".")[2] + bracket + complaint
    return f"{fault.error}: {message}"


def _details(group: Sequence[Fault], severity: Severity) -> tuple[tuple[str, str], ...]:
    first = group[0]
    places = [
        f"{_place(fault.site)}  {fault.message if fault.kind == 'syntax' else _written(fault)}"
        for fault in group
    ]
    details = [("Needed at", "\n".join(places[:MOST_STEPS]))]
    if len(first.chain) > 1:
        steps = [_place(step) + (f" in {step.function}" if step.function else "") for step in first.chain]
        steps[MOST_STEPS // 2 : -MOST_STEPS // 2] = (
            ["..."] if len(steps) > MOST_STEPS else steps[MOST_STEPS // 2 : -MOST_STEPS // 2]
        )
        details.append(("May be reached" if severity == "warning" else "Reached by", "\n".join(steps)))
    return tuple(details)


def _place(step: Step) -> str:
    """A library's file is named from its top-level package down, wherever it is installed."""
    module = step.module
    if module.owner == PROJECT:
        return f"{shown(module.path)}:{step.line}"
    depth = module.name.count(".") + 1 + bool(module.folders)
    return f"{'/'.join(module.path.split(os.sep)[-depth:])}:{step.line}"
