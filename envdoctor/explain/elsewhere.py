"""What the frames alone show of a failure whose environment is not at hand."""

from collections.abc import Iterator

from envdoctor.explain.names import missing_in_message
from envdoctor.explain.scene import Cause, Rank, Scene, quote
from envdoctor.explain.site import failing_frame
from envdoctor.explain.tracebacks import Failure
from envdoctor.model import Finding, Link, Package, normalise


def causes_elsewhere(failure: Failure, scene: Scene) -> Iterator[Cause]:
    """One library asks another for a name, in a line of its own, and does not get it."""
    missing = missing_in_message(" ".join(failure.message.split()))
    frame = failing_frame([frame for frame in failure.frames if not frame.standard])
    if not (missing and frame and frame.site) or missing.dotted.rpartition(".")[2] not in frame.source:
        return
    user, provider = scene.owner(frame), normalise(missing.module.partition(".")[0])
    if user == provider:
        return
    finding = Finding(
        id=Link(user, provider, missing.dotted).finding_id,
        check="log",
        severity="warning",
        evidence="inspected",
        title=f"{user} uses {missing.dotted}, which that environment does not have",
        packages=tuple(Package(name, scene.origin.versions.get(name, "")) for name in (user, provider)),
        details=tuple(quote(scene.log.line(number)) for number in (frame.number, failure.number)),
        advice="Run `envdoctor explain` or `envdoctor fix` there, to find the releases that fit each other.",
    )
    yield Cause(finding, Rank.GUESS, failure.number)
