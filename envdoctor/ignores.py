"""Silencing findings by flag, setting or comment."""

import time
from collections.abc import Iterable

from envdoctor.config import Ignore
from envdoctor.model import Finding, Location
from envdoctor.survey import Survey


def ignores_of(survey: Survey) -> tuple[list[Ignore], list[Ignore]]:
    """Those that hold everywhere, and those that hold on their own line."""
    general = [*map(Ignore, survey.options.ignore), *survey.config.ignores]
    inline = [Ignore(name, Location(file.path, line)) for file in survey.files for line, name in file.ignores]
    return general, inline


def apply_ignores(findings: Iterable[Finding], survey: Survey) -> tuple[list[Finding], list[Finding]]:
    """The findings that stay, with a note for each ignore that did nothing, and those that are silenced."""
    general, inline = ignores_of(survey)
    today = time.strftime("%Y-%m-%d")
    expired = [ignore for ignore in general if ignore.expires and ignore.expires < today]
    everywhere = {ignore.id for ignore in general if ignore not in expired}
    on_lines = {(ignore.id, ignore.location) for ignore in inline}
    kept: list[Finding] = []
    ignored: list[Finding] = []
    for finding in findings:
        silenced = finding.id in everywhere or any(
            (finding.id, place) in on_lines for place in finding.locations
        )
        (ignored if silenced else kept).append(finding)
    ids = {finding.id for finding in ignored}
    places = {(finding.id, place) for finding in ignored for place in finding.locations}
    idle = [ignore for ignore in general if ignore.id not in ids and ignore not in expired]
    idle += [ignore for ignore in inline if (ignore.id, ignore.location) not in places]
    kept += [
        note_about("expired-ignore", each, f"expired on {each.expires}")._replace(unfolded=True)
        for each in expired
    ]
    kept += [note_about("unused-ignore", each, "matches nothing that was checked") for each in idle]
    return kept, ignored


def note_about(kind: str, ignore: Ignore, state: str) -> Finding:
    return Finding(
        id=f"{kind}:{ignore.id}",
        check="ignores",
        severity="note",
        evidence="declared",
        title=f"The ignore of {ignore.id} {state}",
        locations=(ignore.location,) if ignore.location else (),
        details=(("Reason", ignore.reason),) if ignore.reason else (),
    )
