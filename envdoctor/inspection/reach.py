"""Starts walks from the project's code and from distributions, and collects the faults that they meet."""

from collections.abc import Iterable

from envdoctor.inspection.faults import CONDITION, GUESSED_CALL, Fault, Step
from envdoctor.inspection.values import MISSING, PYTHON, UNKNOWN, Bound, Function, Module, Table, Value
from envdoctor.inspection.walk import annotations, calls, guesses, imports
from envdoctor.inspection.walk.frame import Frame, Walk

UNREACHED = 500  # the doubt of code that nothing is seen to use
CALL_STEPS, GUESS_STEPS, SWEEP_STEPS = 150_000, 60_000, 20_000


def from_project(walk: Walk, paths: Iterable[str]) -> list[Fault]:
    """Every module and function of the project counts as being run."""
    walk.last_step = CALL_STEPS
    faults: list[Fault] = []
    for module in filter(None, map(walk.finder.at, paths)):
        imports.load(walk, module)
        faults += module.faults
        for function in module.functions[:]:
            faults += _call(walk, _as_called(function), 0)
    return faults


def from_guesses(walk: Walk) -> list[Fault]:
    """Follow guessed calls, the surest first, for as long as they lead to more."""
    walk.last_step = walk.steps + GUESS_STEPS
    faults: list[Fault] = []
    done: set[object] = set()
    for limit in range(GUESSED_CALL, calls.MOST_DOUBT + 1, CONDITION):
        for (doubt, steps), key, callee in list(guesses.candidates(walk)):
            if doubt < limit + CONDITION and key not in done and walk.steps < walk.last_step:
                done.add(key)
                faults += _call(walk, callee, doubt, steps)
    return faults


def from_module(walk: Walk, dotted: str, doubt: int) -> list[Fault]:
    frame = Frame(walk, _outside(), {})
    imports.import_module(frame, dotted, 0)
    return [f._replace(chain=f.chain[1:], doubt=f.doubt + doubt) for f in frame.faults if len(f.chain) > 1]


def from_the_rest(walk: Walk, owners: set[str]) -> list[Fault]:
    """Look into the functions of these distributions that nothing was seen to call."""
    last = walk.steps + SWEEP_STEPS
    walk.last_step = 0
    faults: list[Fault] = []
    modules = [module for module in walk.loaded if module.owner in owners]
    for function in (function for module in modules for function in module.functions):
        if walk.steps < last and not function.runs:
            faults += _call(walk, _as_called(function), UNREACHED)
    return faults


def _outside() -> Module:
    return Module("", "", (), PYTHON, None)


def _as_called(function: Function) -> Value:
    if not function.owner or function.kind == "staticmethod":
        return function
    return Bound(function, UNKNOWN if function.kind == "classmethod" else annotations.some(function.owner))


def _call(walk: Walk, callee: Value, doubt: int, steps: tuple[Step, ...] = ()) -> list[Fault]:
    """Run a function with arguments that are not known."""
    function, values = (callee.function, [callee.receiver]) if type(callee) is Bound else (callee, [])
    frame = Frame(walk, _outside(), {})
    frame.base, frame.importing, frame.steps = doubt + function.doubt, False, steps
    try:
        run = calls.execute(frame, function, [*values, MISSING], Table(open=True))
    except RecursionError:
        return []
    return [fault._replace(chain=steps + fault.chain, doubt=fault.doubt + frame.base) for fault in run.faults]
