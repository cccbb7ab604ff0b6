"""The results of `bisect` and of `rules verify --edges`."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from envdoctor.model import Fix
from envdoctor.report.commands import describe
from envdoctor.report.plain import clean, counted, one_line, without_credentials

if TYPE_CHECKING:
    from envdoctor.lab.bisection.outcome import Bisection
    from envdoctor.lab.bisection.search import Culprit
    from envdoctor.lab.edges import Edges

WORDS = {"good": "passes", "bad": "fails", "skip": "skipped"}
MAX_DETAIL = 150


def step_line(label: str, result: str, detail: str = "") -> str:
    return one_line(f"  {WORDS[result]:<8} {label}" + (f": {detail[:MAX_DETAIL]}" if detail else ""))


def as_text(result: "Bisection") -> str:
    parts = [clean("\n".join(_summary(result)))]
    parts += [f"Patch:\n{result.patch.rstrip()}"] if result.patch else []
    parts += [clean(f"Draft rule {result.rule_id}.yaml:\n{result.rule.rstrip()}")] if result.rule else []
    return "\n\n".join(parts)


def as_json(result: "Bisection") -> str:
    fix = _fix(result)
    document = {
        "schema": 1,
        "finished": result.finished,
        "symptom": result.symptom,
        "good": result.good,
        "culprits": list(map(_culprit, result.culprits)),
        "fix": {"install": fix.install, "remove": fix.remove, "reinstall": fix.reinstall}
        if result.pins
        else None,
        "patch": result.patch,
        "rule": {"id": result.rule_id, "text": result.rule} if result.rule else None,
        "steps": [step._asdict() for step in result.steps],
    }
    return without_credentials(json.dumps(document, indent=2))


def edge_lines(edges: "Edges") -> Iterator[str]:
    """YAML, to be merged into the rule."""
    yield f"# {edges.rule.id}"
    for span in edges.spans:
        for edge in (span.below, span.above):
            if edge.between:
                yield f"# {span.name} {_stretch(edge.between)} could not be judged"
    yield f"when: {json.dumps({span.name: span.specifier for span in edges.spans})}"
    yield "reproduce:"
    for key, trials in (("fails", edges.fails), ("passes", edges.passes)):
        yield f"  {key}:" if trials else f"  {key}: []"
        yield from (f"    - {json.dumps(trial)}" for trial in trials)


def _summary(result: "Bisection") -> Iterator[str]:
    steps = counted(len(result.steps), "step")
    if not result.finished:
        yield f"Interrupted after {steps}."
    if not result.symptom:
        if result.finished:
            yield "The command passes in a fresh copy of the environment, so there is nothing to bisect."
            yield "If it fails only sometimes, use --repeat. If only in yours, try `envdoctor check`."
        return
    yield f"Failure     {result.symptom}"
    if result.good:
        yield f"Passed      {result.good}"
    yield from (f"Culprit     {_sentence(culprit)}" for culprit in result.culprits)
    if result.pins:
        yield f"Passes with {describe(_fix(result))}"
    elif result.finished:
        yield f"No state passed, in {steps}. Give one as --good, or try an older Python."


def _sentence(culprit: "Culprit") -> str:
    name, (bad, good, between) = culprit.name, culprit.boundary
    if not (bad and good):
        return f"{name} {bad} is installed" if bad else f"{name} is not installed"
    unjudged = f"; {_stretch(between)} could not be judged" if between else ""
    if culprit.too_old:
        return f"{name} {bad} is the last bad release, and {good} the first good one{unjudged}"
    return f"{name} {bad} is the first bad release, and {good} the last good one{unjudged}"


def _culprit(culprit: "Culprit") -> dict[str, Any]:
    bad, good, between = culprit.boundary
    return {"name": culprit.name, "version": culprit.version, "bad": bad, "good": good, "unjudged": between}


def _stretch(versions: tuple[str, ...]) -> str:
    return versions[0] if len(versions) == 1 else f"{versions[0]} to {versions[-1]}"


def _fix(result: "Bisection") -> Fix:
    pins = tuple(f"{name}=={version}" for name, version in result.pins.items() if version)
    return Fix(pins, tuple(name for name, version in result.pins.items() if not version), result.reinstall)
