"""Import statements, and the loading of modules."""

from __future__ import annotations

from envdoctor.inspection import stdlib
from envdoctor.inspection.faults import Fault, Kind, escaping
from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.values import (
    MISSING,
    UNKNOWN,
    Items,
    Module,
    Native,
    Scope,
    Value,
    items_of,
    join,
    spoil,
)
from envdoctor.inspection.walk import absence, namespaces, statements
from envdoctor.inspection.walk.frame import Frame, Walk
from envdoctor.model import PROJECT, PYTHON

MOST_DOUBT = 60  # beyond which nothing new is loaded


def load(walk: Walk, module: Module) -> None:
    """Run a module's top level, once."""
    if module.started:
        return
    module.started = True
    if module.path.endswith(".py") and not module.summary:
        module.summary = walk.store.summary(walk.release(module), module.path)
    if module.summary:
        walk.loaded.append(module)
        _run(Frame(walk, module, module.scope), module.summary.body, module.summary.too_new)
    module.finished = True


def _run(frame: Frame, body: Node, too_new: tuple[int, str] | None) -> None:
    module, undecided = frame.module, frame.walk.undecided
    package = module.name if module.folders else module.name.rpartition(".")[0]
    module.scope.update(__name__=module.name, __package__=package)
    if module.name.endswith(".__main__") and module.owner != PROJECT:
        module.scope["__name__"], frame.importing = "__main__", False
    if too_new:
        python = Module("python", "", (), PYTHON, None)
        frame.fail(Fault("syntax", "SyntaxError", too_new[1], "syntax", (python,)), too_new[0])
    try:
        ended = statements.run(frame, body)
    except RecursionError:
        ended, module.open = None, True
    if module.summary and "__all__" in module.summary.rebound:
        spoil(module.scope.get("__all__"))
    frame.walk.undecided = undecided
    # A module that seems to fail within its own distribution has more likely been misread.
    faults = (fault for fault in frame.faults if fault.is_link or (ended and len(fault.chain) == 1))
    module.faults = escaping(faults) if module.owner != PYTHON else []


def enter(frame: Frame, module: Module, line: int) -> None:
    """The standard library is loaded only when a name is asked of it."""
    if module.owner != PYTHON and may_load(frame):
        load(frame.walk, module)
    frame.use(module, module.faults, line)


def may_load(frame: Frame) -> bool:
    return frame.base + frame.doubt <= MOST_DOUBT and (not frame.importing or frame.base + frame.doubt == 0)


def import_module(frame: Frame, dotted: str, line: int, start: Module | None = None) -> Value:
    """Import each module along a dotted name, and give the last."""
    module, finder = start, frame.walk.finder
    for name in filter(None, dotted.split(".")):
        found = _submodule(frame.walk, module, name) if module else finder.top_level(name, frame.module)
        if found is None:
            _not_found(frame, module, name, line)
            return UNKNOWN
        if frame.module.owner == PROJECT and found.owner not in (PROJECT, PYTHON):
            frame.walk.near.add(found.owner)
            frame.walk.imported.setdefault(found.name, frame.step(line))
        enter(frame, found, line)
        module = found
    return module or UNKNOWN


def _submodule(walk: Walk, parent: Module, name: str) -> Module | None:
    """A module that writes to `sys.modules` may offer a package that it imported as a part of itself."""
    alias = parent.scope.get(name) if parent.summary and parent.summary.hooks and not parent.folders else None
    offered = alias if type(alias) is Module and alias.name == name and alias.owner != PYTHON else None
    return walk.finder.child(parent, name) or offered


def _not_found(frame: Frame, parent: Module | None, name: str, line: int) -> None:
    dotted = f"{parent.name}.{name}" if parent else name
    fault = Fault("module", "ModuleNotFoundError", f"No module named '{dotted}'", dotted)
    finder = frame.walk.finder
    if stdlib.lacks(dotted, finder.python):
        frame.fail(fault._replace(providers=(Module("python", "", (), PYTHON, None),)), line)
    elif not parent and stdlib.is_standard(name):
        frame.fail(fault._replace(kind="raise"), line)  # written for another operating system
    elif not parent and (finder.is_compiled(frame.module) or name[0] == "_"):
        frame.walk.undecided += 1  # an import that only the compiler saw, or one of a built-in module
    elif not parent or not (parent.path or parent.parent or parent.owner == PYTHON):
        frame.fail(fault._replace(kind="absent"), line)
    elif absence.may_gain_modules(frame.walk, parent):
        frame.walk.undecided += 1
    else:
        frame.fail(fault._replace(providers=(parent,)), line)


def run_import(frame: Frame, node: Node) -> None:
    _, names, line = node
    for dotted, alias in names:
        module = import_module(frame, dotted, line)
        top = dotted.partition(".")[0]
        frame.bind(
            alias or top, module if alias else frame.walk.finder.top_level(top, frame.module) or UNKNOWN
        )


def run_from(frame: Frame, node: Node) -> None:
    _, dotted, level, names, line = node
    module = _relative(frame, dotted, level, line) if level else import_module(frame, dotted, line)
    for name, alias in names:
        if name == "*":
            _import_all(frame, module)
        else:
            frame.bind(alias, _take(frame, module, name, line) if type(module) is Module else UNKNOWN)


def _relative(frame: Frame, dotted: str, level: int, line: int) -> Value:
    package = frame.module.package(level)
    return import_module(frame, dotted, line, package) if package else UNKNOWN


def _take(frame: Frame, module: Module, name: str, line: int) -> Value:
    if name not in module.scope and (child := frame.walk.finder.child(module, name)):
        enter(frame, child, line)
        return module.scope.get(name, child)
    value = namespaces.lookup(frame, module, name, line)
    if value is not MISSING:
        return value
    message = f"cannot import name '{name}' from '{module.name}'"
    kind: Kind = "name" if module.path or module.parent else "absent"
    frame.fail(Fault(kind, "ImportError", message, f"{module.name}.{name}", (module,)), line)
    return UNKNOWN


def _import_all(frame: Frame, module: Value) -> None:
    if type(module) is not Module:
        frame.module.open = True
        return
    if may_load(frame) or module.owner == PYTHON:
        load(frame.walk, module)
    frame.module.stars.append(module)
    scope = frame.scope
    if (listed := items_of(module.scope.get("__all__"))) is not None:
        scope.update(_listed(frame, module, listed))
    elif module.summary:
        _import_what_may_be_public(frame, module)
    else:  # a binary may replace anything defined so far with a faster version
        scope.update(
            {name: UNKNOWN for name in scope if getattr(scope[name], "module", None) is frame.module}
        )


def _import_what_may_be_public(frame: Frame, module: Module) -> None:
    """With an `__all__` that cannot be told in full, any name may be in it."""
    scope, exports = frame.scope, module.scope.get("__all__")
    loaded = {name: child for name, child in module.children.items() if child and child.started}
    loaded = {
        name: child for name, child in loaded.items() if not frame.walk.finder.child(frame.module, name)
    }
    listed = _listed(frame, module, exports.items if type(exports) is Items else [])
    for name, value in (listed | loaded | module.scope).items():
        if exports is None and name[0] != "_":
            scope[name] = value
        elif (
            exports is not None
            and not name.startswith("__")
            and (name in listed or type(value) is not Native)
        ):
            scope[name] = join(scope.get(name, value), value)


def _listed(frame: Frame, module: Module, names: list[Value]) -> Scope:
    child = frame.walk.finder.child
    return {
        name: module.scope.get(name, child(module, name) or UNKNOWN) for name in names if type(name) is str
    }
