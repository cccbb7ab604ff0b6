"""The whole of `envdoctor fix`: diagnose, plan, then write or install."""

from collections.abc import Iterable
from typing import NamedTuple

from envdoctor.diagnosis import diagnose_environment, report_of
from envdoctor.index.client import Index, IndexUnavailable, open_index
from envdoctor.model import Finding, Report, Skipped
from envdoctor.options import Options
from envdoctor.remedy import refusals
from envdoctor.remedy.applying import Application, apply_plan
from envdoctor.remedy.drafts import Drafts
from envdoctor.remedy.patches import FilePlanner
from envdoctor.remedy.plan import Plan
from envdoctor.remedy.planning.installed import Installed
from envdoctor.remedy.planning.planner import make_plan
from envdoctor.remedy.request import Request
from envdoctor.sources.files import STDIN
from envdoctor.survey import Survey, survey


class Repair(NamedTuple):
    report: Report  # what was wrong, and in `patch` the change to the files
    plans: tuple[Plan, ...]
    remaining: tuple[Finding, ...]  # what is still wrong, as far as this run knows
    written: tuple[str, ...] = ()
    application: Application = Application()
    next_steps: tuple[tuple[str, str], ...] = ()  # what is left for the user to do, and its command
    piped: bytes = b""  # the diff that was asked for, or the patched standard input
    ok: bool = True


class _Proposal(NamedTuple):
    report: Report
    files: FilePlanner
    for_environment: Plan | None

    @property
    def plans(self) -> tuple[Plan, ...]:
        plan = self.for_environment
        return (*self.files.plans, *([plan] if plan and (plan.moves or plan.left) else []))


def repair(options: Options, request: Request) -> Repair:
    drafts = Drafts()
    surveyed = survey(options._replace(resolve=not options.offline), stdin=drafts.take_stdin(options.paths))
    refusals.require_sensible(surveyed, request)
    try:
        proposal = _propose(surveyed, request, drafts, None if options.offline else open_index(options))
    except IndexUnavailable as failure:
        if request.as_of:
            raise
        return _without_index(surveyed, request, drafts.fresh(), str(failure))
    refusals.require_known_ids(request, proposal.report, surveyed)
    refusals.require_kept(request, proposal.report, proposal.plans)
    return _carry_out(proposal, surveyed, request)


def patch_for(surveyed: Survey, report: Report) -> str:
    """The unified diff that fixes the findings of a report. It uses the index only if the check did."""
    options, wanted = surveyed.options, Request().wanted(report.findings)
    paths = {path for finding in wanted for path in finding.subjects}
    concerned = surveyed._replace(
        environment=None, sets=tuple(pair for pair in surveyed.sets if pair[0].path in paths - {STDIN})
    )
    request = Request(diff=True, only=tuple(finding.id for finding in wanted))
    try:
        return _propose(
            concerned, request, Drafts(), open_index(options) if options.resolves else None
        ).report.patch
    except IndexUnavailable:
        return _propose(_offline(concerned), request, Drafts(), None).report.patch


def _propose(surveyed: Survey, request: Request, drafts: Drafts, index: Index | None) -> _Proposal:
    environment = surveyed.environment
    found = diagnose_environment(surveyed, environment) if environment else []
    found = [each._replace(subjects=(environment.path,)) for each in found if environment]
    files = FilePlanner(surveyed, request, drafts, index, report_of(surveyed, found, ()).findings)
    files.plan_all()
    report = report_of(surveyed, found + files.findings, files.skipped)
    plan = None
    if environment:
        wanted = request.wanted(files.seen_installed)
        agreed = tuple(
            step
            for plan in files.plans
            for step in plan.steps
            if step.finding.id in {each.id for each in wanted}
        )
        subject = Installed(surveyed, environment, index, request.kept)
        plan = make_plan(subject, wanted, agreed=agreed) if wanted else Plan(environment.path)
        if not surveyed.files:
            drafts.from_environment(environment, plan, request)
    if request.to and surveyed.files:
        drafts.copy(surveyed.sets[0][0].path, request.to)
    return _Proposal(report._replace(patch=drafts.diff()), files, plan)


def _carry_out(proposal: _Proposal, surveyed: Survey, request: Request) -> Repair:
    report, files, plan = proposal
    plans = proposal.plans
    written = () if request.diff else files.drafts.write()
    done = [] if request.diff else [each for each in files.plans if each.subject not in files.relocks]
    application = Application()
    if plan and surveyed.environment:
        application = apply_plan(plan, surveyed, request)
        done += [plan] if written and not surveyed.files and not request.apply else []
    remaining = _remaining(report, done, plans, surveyed, application)
    failing = any(each.id in request.only for each in remaining) or application.failure
    return Repair(
        report,
        plans,
        remaining,
        written,
        application,
        (*files.next_steps(), *application.next_steps),
        report.patch.encode() if request.diff else files.drafts.piped,
        ok=report._replace(findings=remaining).ok and not failing,
    )


def _remaining(
    report: Report, done: Iterable[Plan], plans: Iterable[Plan], surveyed: Survey, application: Application
) -> tuple[Finding, ...]:
    cured = {(plan.subject, finding.id) for plan in done for finding in plan.cured}
    cured -= {(plan.subject, left.finding.id) for plan in plans for left in plan.left}
    if application.findings is not None and surveyed.environment:
        cured |= {(surveyed.environment.path, finding.id) for finding in report.findings}
    before = [
        each
        for each in report.findings
        if not each.subjects or any((path, each.id) not in cured for path in each.subjects)
    ]
    brought = [left.finding for plan in done for left in plan.left]
    return tuple({each.id: each for each in (*brought, *before, *(application.findings or ()))}.values())


def _without_index(surveyed: Survey, request: Request, drafts: Drafts, cause: str) -> Repair:
    """Bounds that nobody has resolved are shown, and written only when `--offline` asks for them."""
    skipped = Skipped("resolving", f"{cause}. Nothing was changed; --offline writes these bounds as they are")
    surveyed = _offline(surveyed)._replace(skipped=(skipped, *surveyed.skipped))
    preview = request._replace(diff=True, apply=False)
    result = _carry_out(_propose(surveyed, preview, drafts, None), surveyed, preview)
    return result if request.diff else result._replace(piped=drafts.originals.get(STDIN) or b"")


def _offline(surveyed: Survey) -> Survey:
    return surveyed._replace(options=surveyed.options._replace(offline=True))
