"""Starts walks from the project's code and from distributions, and collects the faults that they meet."""

import re
from collections.abc import Callable, Collection, Iterable

from envdoctor.inspection.faults import CONDITION, FARTHEST, GUESSED_CALL, UNREACHED, Fault, Step
from envdoctor.inspection.values import (
    MISSING,
    UNKNOWN,
    Bound,
    Class,
    Function,
    Instance,
    Module,
    Table,
    Value,
)
from envdoctor.inspection.walk import calls, guesses, hints, imports, runs
from envdoctor.inspection.walk.frame import Frame, Walk
from envdoctor.model import PROJECT, PYTHON

LARGE_PROJECT = 1000  # files
WORD = re.compile(r"\w+")
CALL_STEPS, GUESS_STEPS, FILE_STEPS = 40_000, 12_000, 10_000


def from_project(walk: Walk, paths: Iterable[str]) -> list[Fault]:
    """Every module and function of the project is a start, since anything may run it."""
    walk.budget = CALL_STEPS
    found: list[tuple[Module | Function, list[Fault]]] = []
    for module in filter(None, map(walk.finder.at, paths)):
        imports.load(walk, module)
        found.append((module, module.faults))
        functions = (each for each in module.functions[:] if _may_leave_project(walk, each))
        found += [(function, _call(walk, _as_called(function), 0)) for function in functions]
    return [
        each._replace(doubt=each.doubt + _doubt_of(walk, start)) for start, faults in found for each in faults
    ]


def _may_leave_project(walk: Walk, function: Function) -> bool:
    """In a large project, a function is skipped if it names nothing that was imported from a distribution."""
    module = function.module
    if len(walk.finder.project_files) < LARGE_PROJECT or function.closure:
        return True
    bases = function.owner.mro if function.owner else ()
    if any(_is_installed(base) for base in bases):
        return True
    text = "\n".join(walk.store.lines(module.path)[function.line - 1 : function.last_line])
    return "import " in text or any(_is_installed(module.scope.get(word)) for word in set(WORD.findall(text)))


def _is_installed(value: Value) -> bool:
    home = value.of if type(value) is Instance else value
    home = home.module if type(home) in (Class, Function) else home
    return type(home) is Module and home.owner != PROJECT


def _doubt_of(walk: Walk, start: Module | Function) -> int:
    """What the project only ever uses behind a guard, and its private functions, matter less as starts."""
    module = start.module if isinstance(start, Function) else start
    if any(walk.shielded.get(part) for part in (start, module)):
        return UNREACHED
    return CONDITION * (isinstance(start, Function) and start.name[0] == "_" and not start.owner)


def from_module(walk: Walk, dotted: str, doubt: int, steps: tuple[Step, ...] = ()) -> list[Fault]:
    frame = start(walk, 0, steps)
    imports.import_module(frame, dotted, 0)
    return _led_to(frame, doubt)


def from_guesses(walk: Walk) -> list[Fault]:
    """Follow guessed calls, the surest first, for as long as they lead to more."""
    walk.budget = GUESS_STEPS
    faults: list[Fault] = []
    done: set[object] = set()
    for limit in range(GUESSED_CALL + CONDITION, FARTHEST + 1, CONDITION):
        for (doubt, steps), key, callee in list(guesses.candidates(walk)):
            wanted = doubt < min(
                limit, walk.farthest((callee.function if type(callee) is Bound else callee).module)
            )
            if wanted and key not in done and walk.budget > 0:
                done.add(key)
                faults += _call(walk, callee, doubt, steps)
    return faults


def from_the_rest(walk: Walk, owners: Collection[str], budget: int) -> list[Fault]:
    """Look into the functions of these distributions that nothing was seen to call."""
    walk.budget = budget
    faults: list[Fault] = []
    modules = [module for module in walk.loaded if module.owner in owners]
    for function in (function for module in modules for function in module.functions):
        if walk.budget > 0 and not function.runs and (function.owner or function.name[0] != "_"):
            faults += _call(walk, _as_called(function), UNREACHED)
    return faults


def from_file(walk: Walk, owner: str, path: str, word: str) -> list[Fault]:
    """Import one file of a distribution, and run those of its functions that hold the word."""
    dotted = walk.finder.owners.module_name(owner, path)
    faults = from_module(walk, dotted, 0)
    walk.budget, lines = FILE_STEPS, walk.store.lines(path)
    for function in [each for module in walk.loaded if module.path == path for each in module.functions]:
        if any(word in line for line in lines[function.line - 1 : function.last_line]):
            faults += _call(walk, _as_called(function, Instance), 0)
    return faults


def _as_called(function: Function, instance: Callable[[Class], Instance] = hints.some) -> Value:
    if not function.owner or function.kind == "staticmethod":
        return function
    return Bound(function, UNKNOWN if function.kind == "classmethod" else instance(function.owner))


def start(walk: Walk, doubt: int = 0, steps: tuple[Step, ...] = ()) -> Frame:
    frame = Frame(walk, Module("", "", (), PYTHON, None), {})
    frame.base, frame.importing, frame.steps = doubt, False, steps
    return frame


def _led_to(frame: Frame, doubt: int) -> list[Fault]:
    """The faults below a starting frame, which itself stands for no code."""
    faults = (fault for fault in frame.faults if len(fault.chain) > 1)
    return [
        each._replace(chain=(*(frame.steps or ()), *each.chain[1:]), doubt=each.doubt + doubt)
        for each in faults
    ]


def _call(walk: Walk, callee: Value, doubt: int, steps: tuple[Step, ...] = ()) -> list[Fault]:
    """Run a function, or construct a class, with arguments that are not known."""
    frame = start(walk, doubt, steps)
    function, values = (callee.function, [callee.receiver]) if type(callee) is Bound else (callee, [])
    try:
        if type(callee) is Class:
            calls.call(frame, callee, [MISSING], Table(open=True), 0)
        else:
            run = runs.execute(frame, function, [*values, MISSING], Table(open=True))
            frame.inherit(run.faults, 0, function.doubt)
    except RecursionError:
        return []
    return _led_to(frame, doubt)
