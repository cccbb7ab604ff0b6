"""What `fix` did, or would do, as text and as JSON."""

from collections.abc import Iterator
from typing import Any

from envdoctor.model import Finding
from envdoctor.remedy.plan import Left, Move, Plan
from envdoctor.remedy.repair import Repair
from envdoctor.report import json, terminal
from envdoctor.report.commands import describe
from envdoctor.report.plain import clean, counted, one_line
from envdoctor.report.styles import styled, unstyled
from envdoctor.text import shown


def as_text(repair: Repair, *, color: bool = False) -> str:
    blocks = [
        [one_line(repair.report.checked)],
        *(list(_plan(plan)) for plan in repair.plans),
        list(_ending(repair)),
    ]
    text = ("\n\n" if repair.plans else "\n").join("\n".join(block) for block in blocks)
    return text if color else unstyled(text)


def as_json(repair: Repair) -> str:
    application = repair.application
    return json.dumps(
        {
            **json.document(repair.report),
            "ok": repair.ok,
            "plans": [*map(_plan_document, repair.plans)],
            "written": repair.written,
            "applied": application.findings is not None,
            "undo": application.undo,
            "failure": application.failure,
            "next": [command for _, command in repair.next_steps if command],
            "remaining": [finding.id for finding in repair.remaining],
        }
    )


def _plan_document(plan: Plan) -> dict[str, Any]:
    return {
        "subject": plan.subject,
        "resolved": plan.resolved,
        "changes": [
            {
                "name": move.name,
                "from": move.old or None,
                "to": move.new or None,
                "bound": move.bound,
                "remove": move.remove,
                "reason": move.reason,
            }
            for move in plan.moves
        ],
        "fixes": [finding.id for finding in plan.cured],
        "left": [{"id": left.finding.id, "why": left.why} for left in plan.left],
    }


def _plan(plan: Plan) -> Iterator[str]:
    marked = "" if plan.resolved or not plan.moves else "  (bounds from the rules, not resolved)"
    yield (styled(one_line(shown(plan.subject) if plan.subject[0] != "<" else plan.subject), "bold") + marked)
    changes = [one_line(_change(move)) for move in plan.moves]
    for change, move in zip(changes, plan.moves, strict=True):
        yield f"  {styled(change.ljust(max(map(len, changes))), 'green')}  {one_line(move.reason)}"
    yield from (_headline("Cures", finding) for finding in plan.cured)
    for left in plan.left:
        yield from _left(left)


def _change(move: Move) -> str:
    if move.remove:
        return f"remove {move.name} {move.old}".strip()
    if not move.old:
        return f"add {move.requirement}"
    if move.new == move.old:
        return f"reinstall {move.name} {move.old}"
    return f"{move.name} {move.old} -> {move.new or move.bound}"


def _headline(verb: str, finding: Finding) -> str:
    tag = styled(f"{finding.severity}[{one_line(finding.id)}]", terminal.COLORS[finding.severity])
    return f"  {verb} {tag}  {one_line(finding.title)}"


def _left(left: Left) -> Iterator[str]:
    yield _headline("Leaves", left.finding)
    by_hand = [describe(fix) for fix in left.finding.fixes if fix.python or fix.build_constraints]
    rows = [
        *(("Cannot", why) for why in left.why),
        ("Instead", "  or  ".join(by_hand)),
        ("Advice", left.finding.advice),
    ]
    rows = [row for row in rows if row[1]] or [("Cannot", "no change of versions is known to cure it")]
    yield from (
        f"    {styled(label.ljust(9), 'dim')}{one_line(' '.join(text.split()))}" for label, text in rows
    )


def _ending(repair: Repair) -> Iterator[str]:
    application = repair.application
    yield from terminal.asides(repair.report, False)
    if repair.written:
        yield f"Wrote {one_line(', '.join(repair.written))}."
    if application.failure:
        yield styled(clean(application.failure[0].upper() + application.failure[1:]), "red")
    if application.findings is not None:
        yield "Repaired the environment, and checked it again."
    for purpose, command in (
        *repair.next_steps,
        *([("To undo", application.undo)] if application.undo else []),
    ):
        yield one_line(purpose) + (f":\n  {styled(one_line(command), 'cyan')}" if command else ".")
    yield _summary(repair)


def _summary(repair: Repair) -> str:
    loud = [each.id for each in repair.remaining if each.severity != "note"]
    notes = sum(each.severity == "note" and bool(each.fixes) for each in repair.remaining)
    aside = f" `--only ID` fixes a note; `check --verbose` shows {counted(notes, 'note')}." if notes else ""
    if loud:
        planned = {finding.id for plan in repair.plans for finding in plan.cured}.intersection(loud)
        text = f"{counted(len(loud), 'finding')} left: {one_line(', '.join(loud))}."
        return styled(text, "bold") + (f" The plan above cures {len(planned)}." if planned else "") + aside
    return styled("Nothing is left to fix." if repair.plans else "Nothing to fix.", "green") + aside
