"""From findings to a plan that cures them together."""

import contextlib
from collections.abc import Collection, Sequence

from envdoctor.index.client import Index
from envdoctor.model import Environment, Finding, Fix, Target
from envdoctor.remedy.plan import Collision, Left, Outcome, Plan, Steps, demands_of
from envdoctor.remedy.planning.judge import Judge
from envdoctor.remedy.planning.search import Node, Search
from envdoctor.remedy.planning.settling import Resolved, Unresolved
from envdoctor.remedy.planning.subject import Subject
from envdoctor.survey import Survey


def make_plan(
    subject: Subject,
    wanted: Sequence[Finding],
    *,
    agreed: Steps = (),
    other_targets: Collection[Target] = (),
) -> Plan:
    """`agreed` are fixes that were chosen elsewhere, and are taken here too if they can be."""
    settler = Resolved(subject, subject.index, other_targets) if subject.index else Unresolved(subject)
    judge = Judge(subject, wanted)
    search = Search(settler, judge)
    if agreed:
        with contextlib.suppress(Collision):
            search.explore(Node(agreed, settler.settle(demands_of(agreed))))
    if not search.best or search.best.left:
        search.explore(Node((), Outcome(subject.versions if subject.index else {})))
    assert search.best
    steps, outcome, left = search.best
    still_open = judge.still_open(outcome, steps) if left else set()
    by_id = {finding.id: finding for finding in wanted}
    named = (Left(by_id.get(each.finding.id, each.finding), each.why) for each in left)
    left = tuple(each for each in named if each.finding.id in still_open)
    return Plan(
        subject.path,
        subject.moves(outcome, demands_of(steps)) if steps else (),
        steps,
        cured=tuple(finding for finding in wanted if all(finding is not each.finding for each in left)),
        left=tuple({each.finding.id: each for each in left}.values()),
        resolved=subject.index is not None,
    )


def proven_fixes(finding: Finding, environment: Environment, survey: Survey, index: Index) -> tuple[Fix, ...]:
    """The best cure of one finding, as exact pins that resolve in this environment; or nothing."""
    from envdoctor.remedy.planning.installed import Installed

    plan = make_plan(Installed(survey, environment, index), [finding])
    return (plan.fix,) if plan.cured else ()
