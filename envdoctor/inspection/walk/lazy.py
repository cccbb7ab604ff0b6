"""Lazy modules, read through the imports that they show to type checkers or keep in a stub."""

from __future__ import annotations

from envdoctor.inspection.source.bindings import statements_in
from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.values import UNKNOWN, Module, Value
from envdoctor.inspection.walk import absence, imports
from envdoctor.inspection.walk.frame import Frame, Walk

FEWEST_IN_CATALOGUE = 10
BUILT_FROM_STUB = r"^__getattr__\b.* = [\w.]+\(__name__, __file__\)"


def is_lazy(walk: Walk, module: Module) -> bool:
    if not (module.summary and module.finished and module.folders):
        return False
    return "__getattr__" in module.scope or walk.texts.matches(module, r"sys\.modules\[__name__\] =")


def shown_imports(walk: Walk, module: Module) -> dict[str, Node]:
    """For each name, a statement that imports it: from within the package, or for a table that lists it."""
    if module not in walk.catalogues:
        stub = absence.stub_of(walk, module)
        bodies = (summary.body for summary in (stub, module.summary) if summary)
        nodes = (node for body in bodies for node in statements_in(body, checkers=True) if node[0] == "from")
        top = module.name.partition(".")[0]
        walk.catalogues[module] = {
            pair[1]: (*node[:3], (pair,), node[4])
            for node in nodes
            for pair in node[3]
            if node[2] or node[1].partition(".")[0] == top or walk.texts.quotes(module, pair[1])
        }
    return walk.catalogues[module]


def follow(frame: Frame, module: Module, name: str, line: int) -> Value:
    """Import the name as the module says that it will."""
    node = shown_imports(frame.walk, module).get(name)
    if not node or not imports.may_load(frame):
        return UNKNOWN
    inner = Frame(frame.walk, module, {}, frame)
    del frame.walk.catalogues[module][name]  # while it is followed, since it may lead back here
    imports.run_from(inner, node)
    frame.walk.catalogues[module][name] = node
    # The loader may hold a stand-in for a part whose optional dependency is absent.
    frame.inherit([fault for fault in inner.faults if fault.is_link and fault.kind != "absent"], line)
    return inner.scope[name]


def is_unlisted(walk: Walk, module: Module, name: str) -> bool:
    """Whether the module lists what it loads, and not this name."""
    shown = shown_imports(walk, module)
    complete = len(shown) >= FEWEST_IN_CATALOGUE and "*" not in shown
    return complete and name not in shown and not walk.texts.mentions(module, name)


def stub_rules_out(walk: Walk, module: Module, name: str) -> bool:
    return walk.texts.matches(module, BUILT_FROM_STUB) and absence.stub_lacks(walk, module, name)
