"""Rules and their verdicts, as text."""

import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

from envdoctor.knowledge.rule import Condition, Rule
from envdoctor.text import shown

if TYPE_CHECKING:
    from envdoctor.lab.verify import Verdict

OUTPUT_LINES = 6
BREAKS = {
    "import": "importing it",
    "install": "installing it",
    "main": "its main use",
    "feature": "one feature",
}


def conditions(rule: Rule) -> str:
    parts = [f"two of {', '.join(rule.exclusive)}"] if rule.exclusive else []
    if rule.pairs:
        parts.append(f"{rule.pairs.first[0]} and {rule.pairs.second[0]} that are not a pair")
    parts += [_condition(condition) for condition in rule.when]
    parts += [f"on {' or '.join(rule.platforms)}"] if rule.platforms else []
    parts += [f"{rule.gpus} or more GPUs"] if rule.gpus else []
    return "; ".join(parts) or "seen in logs only"


def page(rule: Rule) -> str:
    trials = rule.reproduction.trials if rule.reproduction else ()
    rows = [
        ("When", conditions(rule)),
        *(
            ("Pair", f"{row} with {' or '.join(good)}")
            for row, good in (rule.pairs.rows if rule.pairs else ())
        ),
        ("Breaks", BREAKS[rule.breaks] if rule.subjects else ""),
        ("If you use", ", or ".join(rule.uses)),
        *(("You would see", symptom) for symptom in rule.symptoms),
        ("Advice", rule.advice),
        ("Evidence", f"{rule.evidence} {rule.verified}".strip()),
        *(("Reference", url) for url in rule.references),
        *(("Fails with" if trial.fails else "Passes with", trial.label) for trial in trials),
        ("Probe", rule.reproduction.probe.strip() if rule.reproduction else ""),
        ("File", shown(rule.path)),
    ]
    lines = [f"  {label:<15}{textwrap.indent(text, ' ' * 17).lstrip()}" for label, text in rows if text]
    return "\n".join([f"{rule.id}  {rule.title}", *lines])


def verdict_lines(verdict: "Verdict") -> Iterator[str]:
    yield f"{verdict.status:<10}{verdict.rule.id}"
    for problem in verdict.problems:
        yield f"  [{problem.trial}] {problem.cause}" if problem.trial else f"  {problem.cause}"
        yield from (f"    | {line[:300]}" for line in problem.output.strip().splitlines()[-OUTPUT_LINES:])


def _condition(condition: Condition) -> str:
    states = ["of any version" if span == "*" else span for span in condition.spans]
    return f"{' or '.join(condition.names)} {' or '.join(states + ['absent'] * condition.absent)}"
