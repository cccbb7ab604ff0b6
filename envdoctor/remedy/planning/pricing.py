"""What a resolved set of versions costs."""

from packaging.specifiers import SpecifierSet

from envdoctor.remedy.plan import Demands, Outcome
from envdoctor.remedy.planning import costs
from envdoctor.remedy.planning.picking import Picker
from envdoctor.remedy.planning.subject import Subject
from envdoctor.versions import Versions, parse


def priced(versions: Versions, demands: Demands, picker: Picker) -> Outcome:
    """Raises Collision."""
    subject = picker.subject
    cost = subject.cost_of_removals(demands)
    for name in subject.moved_in(versions):
        if subject.gets_pin(name):
            picker.require_fit_to_pin(name, versions)
        if subject.gets_pin(name) or name in demands.bounds:
            bound = demands.bounds.get(name, SpecifierSet(f"=={versions[name]}"))
            cost += picker.cost_of(name, versions[name]) + picker.cost_elsewhere(name, bound)
            cost += subject.extra_cost(name, bound)
        else:
            cost += costs.FOLLOWER
    return Outcome(versions, cost + costs.BACK_PAST_A_CAP * len(dodging(versions, demands, subject)))


def dodging(versions: Versions, demands: Demands, subject: Subject) -> set[str]:
    """The followers that go back while something that they require goes forward."""
    before, moved = subject.versions, subject.moved_in(versions)
    forward = {name for name in moved if _is_newer(versions[name], before.get(name))}
    users = {user for name in forward for user in subject.parents.get(name, ())}
    return {
        name for name in moved & users - demands.bounds.keys() if _is_newer(before.get(name), versions[name])
    }


def _is_newer(version: str | None, other: str | None) -> bool:
    first, second = parse(version or ""), parse(other or "")
    return bool(first and second and first > second)
