"""The state of a walk, and of one module, class or function body within it."""

from __future__ import annotations

from collections.abc import Iterable

from envdoctor.inspection.faults import CONDITION, FAR, FARTHEST, GUARDED, OWN_CONDITION, Fault, Step
from envdoctor.inspection.finder import Finder
from envdoctor.inspection.source.bindings import bound_names
from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.source.store import Store
from envdoctor.inspection.texts import Texts
from envdoctor.inspection.values import MISSING, Class, Function, Instance, Module, Scope, Value, join
from envdoctor.model import PROJECT

MOST_PASSED_ON = 8  # or the cost would grow with the square of a project's size
Trail = tuple[int, tuple[Step, ...]]  # the doubt of a path from the project, and its steps


class Walk:
    def __init__(self, finder: Finder, store: Store) -> None:
        self.finder, self.store, self.texts = finder, store, Texts(store, finder.owners)
        self.loaded: list[Module] = []
        self.undecided = 0  # counts lookups that gave no answer
        self.versions_read = 0  # and those of an installed version that gave one
        self.budget = 0  # of statements in libraries' functions: a clock that is the same on every machine
        self.near = {PROJECT}  # the distributions that the project itself imports
        self.imported: dict[str, Step] = {}  # and their top-level modules
        # What the project's calls have met, from which further calls are guessed.
        self.built: dict[Class, tuple[Trail, Instance]] = {}
        self.asked: dict[str, Trail] = {}
        self.handed: dict[Function | Class, tuple[Trail, Value]] = {}
        self.shielded: dict[Module | Function, bool] = {}  # whether every use of it so far had a guard
        self.catalogues: dict[Module, dict[str, Node]] = {}
        self.unlisted = ""  # while a lazy module is asked for a name, one that none of its tables can hold
        self._names: dict[str, frozenset[str]] = {}

    def names(self, path: str, body: Node) -> frozenset[str]:
        if path not in self._names:
            self._names[path] = frozenset(bound_names(body))
        return self._names[path]

    def code_of(self, function: Function) -> Node | None:
        if isinstance(function.code, int):
            module = function.module
            function.code = self.store.function(
                self.release(module), module.path, function.line, function.code
            )
        return function.code

    def farthest(self, module: Module) -> int:
        return FARTHEST if module.owner in self.near else FAR

    def release(self, module: Module) -> str:
        """The name of the bundle that holds a module's summary."""
        if distribution := self.finder.environment.distributions.get(module.owner):
            return f"{distribution.name} {distribution.version}"
        return module.owner or self.finder.root


class Frame:
    __slots__ = (
        "base", "caller", "careful", "closure", "depth", "doubt", "faults", "function", "importing", "klass",
        "line", "module", "receiver", "result", "scope", "shared", "steps", "walk", "yielded",
    )  # fmt: skip

    def __init__(self, walk: Walk, module: Module, scope: Scope, caller: Frame | None = None) -> None:
        self.walk, self.module, self.scope, self.caller = walk, module, scope, caller
        self.closure: tuple[Scope, ...] = ()
        self.function: Function | None = None
        self.klass: Class | None = None  # whose body this is
        self.receiver: Value = None
        self.doubt = 0  # that the current statement runs, given that the frame does
        self.base: int = caller.base + caller.doubt if caller else 0  # that the frame runs
        self.depth: int = caller.depth + 1 if caller else 0
        self.importing: bool = caller.importing if caller else module.owner != PROJECT
        self.careful: bool = caller.careful if caller else False  # inside a `try` that expects a broken link
        self.line = 0
        self.faults: list[Fault] = []
        self.result: Value = MISSING
        self.yielded: Value = MISSING
        self.shared: tuple[str, ...] = ()
        self.steps: tuple[Step, ...] | None = None  # in a frame that starts a walk, the way to it

    @property
    def guarded(self) -> bool:
        return self.doubt >= GUARDED

    def cost(self, guard: bool = False) -> int:
        """The doubt that a condition which cannot be decided adds here."""
        if guard:
            return GUARDED
        if self.module.owner == PROJECT:
            return OWN_CONDITION
        return CONDITION if self.function else GUARDED

    def step(self, line: int) -> Step:
        return Step(self.module, line, self.function.name if self.function else "")

    def fail(self, fault: Fault, line: int, doubt: int = 0) -> None:
        self.inherit((fault,), line, doubt)

    def inherit(self, faults: Iterable[Fault], line: int, doubt: int = 0) -> None:
        """Take over the faults of what is imported or called on this line."""
        for fault in faults:
            if (total := fault.doubt + self.doubt + doubt) < GUARDED:
                self.faults.append(fault._replace(chain=(self.step(line), *fault.chain), doubt=total))

    def use(self, used: Module | Function, faults: list[Fault], line: int) -> None:
        """Import a module or call a function. The project's own are starts too, which report every fault."""
        if (used if isinstance(used, Module) else used.module).owner == PROJECT == self.module.owner:
            self.walk.shielded[used] = self.walk.shielded.get(used, True) and (self.careful or self.guarded)
            faults = faults[:MOST_PASSED_ON]
        self.inherit(faults, line)

    def trail(self) -> Trail:
        steps: list[Step] = []
        frame: Frame | None = self
        while frame:
            steps += [frame.step(frame.line)] if frame.steps is None else frame.steps[::-1]
            frame = frame.caller
        return self.base + self.doubt, tuple(reversed(steps))

    def bind(self, name: str, value: Value) -> None:
        if name in self.shared:
            scope = next((scope for scope in self.closure if name in scope), self.module.scope)
            scope[name] = join(scope.get(name, value), value)
        else:
            self.scope[name] = value

    def give(self, value: Value) -> None:
        self.result = value if self.result is MISSING else join(self.result, value)
