"""From a log to the report of its causes, each with a cure that resolves."""

import textwrap
from typing import NamedTuple

from envdoctor.explain.causes import Inquiry
from envdoctor.explain.history import History
from envdoctor.explain.log import read_log
from envdoctor.explain.privacy import without_secrets
from envdoctor.explain.scene import Scene
from envdoctor.ignores import apply_ignores
from envdoctor.index.client import IndexUnavailable, open_index
from envdoctor.model import Finding, Fix, Report, Skipped
from envdoctor.options import Options
from envdoctor.remedy.plan import parsed
from envdoctor.remedy.planning.planner import proven_fixes
from envdoctor.survey import Survey, survey_environment

MAX_PROVEN = 3


class Explanation(NamedTuple):
    report: Report
    scene: Scene


def explain(path: str, options: Options) -> Explanation:
    survey = survey_environment(options)
    scene = Scene(read_log(path), survey.environment, named=bool(options.python))
    history = (
        History(open_index(options), scene.environment) if scene.environment and not options.offline else None
    )
    inquiry = Inquiry(scene, survey, history)
    kept, ignored = apply_ignores(inquiry.findings(), survey)
    kept = [finding for finding in kept if finding.check != "ignores"]  # most are meant for `check`
    findings = [_proven(finding, inquiry) for finding in kept[:MAX_PROVEN]] + kept[MAX_PROVEN:]
    report = Report(
        checked=_heading(scene, survey),
        findings=tuple(findings),
        skipped=(*_unused(scene, survey, findings), *inquiry.skipped),
        ignored=tuple(ignored),
        environment=scene.environment,
        fail_on=options.fail_on or "warning",
        all_clear=_all_clear(scene),
    )
    return Explanation(report, scene)


def _proven(finding: Finding, inquiry: Inquiry) -> Finding:
    """With a complete set of pins first, followed by the other ways out."""
    history = inquiry.history
    if not (history and finding.fixes):
        return finding
    # The planner takes a rule's cheapest fix. The others come in the order in which they are likely to work.
    trials = [finding.fixes] if finding.check == "rule" else [(fix,) for fix in finding.fixes]
    try:
        for fixes in trials:
            bare = finding._replace(fixes=fixes, links=())
            if proven := proven_fixes(bare, history.environment, inquiry.survey, history.index):
                others = [
                    fix for fix in finding.fixes if not _moved(fix) <= _moved(proven[0]) or not _moved(fix)
                ]
                return finding._replace(fixes=(*proven, *others))
    except IndexUnavailable as error:
        inquiry.go_offline(error)
        return finding
    inquiry.skipped.append(Skipped(f"resolving the fixes of {finding.id}", "none fits what is installed"))
    return finding


def _moved(fix: Fix) -> set[str]:
    return {name for name, _ in parsed((*fix.install, *fix.remove))}


def _heading(scene: Scene, survey: Survey) -> str:
    rules = ", without rules" if survey.options.no_rules else ""
    if environment := scene.environment:
        return (
            f"Explained {scene.log.name} with {environment.path} (Python {environment.target.python}){rules}"
        )
    known = f" ({scene.origin})" if str(scene.origin) else ""
    return f"Explained {scene.log.name} from what it holds{known}{rules}"


def _unused(scene: Scene, survey: Survey, findings: list[Finding]) -> list[Skipped]:
    if survey.environment and scene.foreign:
        return [Skipped(survey.environment.path, scene.foreign)]
    answered = any(finding.fixes or finding.advice for finding in findings)
    if survey.options.offline and any(frame.site for frame in scene.log.frames) and not answered:
        return [Skipped("the search over releases", "it needs the network")]
    return []


def _all_clear(scene: Scene) -> str:
    if not scene.log.failures:
        return "No environment cause found: the log shows no failure that envdoctor can read."
    last = next(
        (failure for failure in reversed(scene.log.failures) if failure.frames), scene.log.failures[-1]
    )
    headline = textwrap.shorten(without_secrets(last.headline), 160, placeholder=" ..")
    return f"No environment cause found for line {last.number}, {headline.removesuffix('.')}."
