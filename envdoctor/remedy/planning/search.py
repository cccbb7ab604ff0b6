"""Choosing one fix for each finding, so that together they cure the most at the least cost.

The search is depth first and tries the cheapest-looking fix first, so its first plan is complete
and usually the best. What is left of the budget goes on the alternatives that could still win.
"""

import math
from typing import NamedTuple

from envdoctor.model import Finding, Fix
from envdoctor.remedy.plan import Collision, Left, Outcome, Step, Steps, demands_of
from envdoctor.remedy.planning import costs
from envdoctor.remedy.planning.judge import Judge
from envdoctor.remedy.planning.settling import Unresolved
from envdoctor.report.commands import describe

TRIALS_TO_IMPROVE = 4
TRIALS_TO_COMPLETE = 16
MAX_STEPS_FOR_ONE_FINDING = 3
MAX_FOLLOW_UPS = 6
MAX_DEAD_ENDS = 24
TOO_DEAR = "it would break or move more than it mends"


class Node(NamedTuple):
    steps: Steps
    outcome: Outcome
    left: tuple[Left, ...] = ()


class Search:
    def __init__(self, settler: Unresolved, judge: Judge) -> None:
        self.settler, self.judge = settler, judge
        self.best: Node | None = None
        self.best_cost = math.inf
        self.trials = 0  # counted once there is a plan
        self.dead_ends = 0

    def explore(self, node: Node) -> list[Left]:
        """Look for a better plan below a node. Gives the findings that made it a dead end, if it was one."""
        if self._cost(node) >= self.best_cost:
            return []
        finding = self._next_finding(node)
        if finding is None:
            self.best, self.best_cost = node, self._cost(node)
            return []
        left = Left(finding, tuple(self._try_fixes(node, finding)))
        if self.judge.cost_of_leaving(finding) == math.inf:
            self.dead_ends += 1
            return [left]
        return self.explore(node._replace(left=(*node.left, left)))

    def _next_finding(self, node: Node) -> Finding | None:
        given_up = {left.finding.id for left in node.left}
        for thorough in (False, True):
            for finding in self.judge.open_findings(node.outcome, node.steps, thorough=thorough):
                if given_up.isdisjoint((finding.id, (self.judge.original(finding) or finding).id)):
                    return finding
        return None

    def _try_fixes(self, node: Node, finding: Finding) -> list[str]:
        """Explore each alternative, and give the reason for each that led nowhere."""
        reasons: list[str] = []
        for estimate, steps in self._alternatives(node, finding, reasons):
            spare = self.best_cost - estimate - self._cost_of_left(node)
            if spare <= 0 or self._spent():
                break
            self.trials += self.best is not None
            try:
                child = Node(steps, self.settler.settle(demands_of(steps), spare), node.left)
                why = [f"it would bring {left.finding.id}" for left in self.explore(child)] or [TOO_DEAR]
            except Collision as collision:
                why = [str(collision)]
            reasons += [f"{describe(steps[-1].fix)}: {reason}" for reason in why]
        return reasons

    def _alternatives(self, node: Node, finding: Finding, reasons: list[str]) -> list[tuple[float, Steps]]:
        tried = [step.fix for step in node.steps if step.finding.id == finding.id]
        follow_up = not self.judge.original(finding)
        if (
            (follow_up and self.dead_ends >= MAX_DEAD_ENDS)
            or len(tried) >= MAX_STEPS_FOR_ONE_FINDING
            or len(node.steps) >= len(self.judge.wanted) + MAX_FOLLOW_UPS
        ):
            return []
        found = []
        for rank, fix in enumerate(self.judge.fixes(finding, node.outcome)):
            steps = (*node.steps, Step(finding, fix))
            try:
                if _is_about_packages(fix) and fix not in tried:
                    found.append((self.settler.estimate(demands_of(steps)) + rank * costs.LATER_FIX, steps))
            except Collision as collision:
                reasons.append(f"{describe(fix)}: {collision}")
        return sorted(found, key=lambda alternative: alternative[0])

    def _spent(self) -> bool:
        complete = self.best is not None and not self.best.left
        return self.trials >= (TRIALS_TO_IMPROVE if complete else TRIALS_TO_COMPLETE)

    def _cost(self, node: Node) -> float:
        return node.outcome.cost + self._cost_of_left(node)

    def _cost_of_left(self, node: Node) -> float:
        return sum(self.judge.cost_of_leaving(left.finding) for left in node.left)


def _is_about_packages(fix: Fix) -> bool:
    """Another Python or a build constraint is advice: no pin can bring it about."""
    return bool(fix.install or fix.remove or fix.reinstall) and not (fix.python or fix.build_constraints)
