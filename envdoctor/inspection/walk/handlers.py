"""`try` statements: a fault that is caught is no fault, and it decides which fallback runs."""

from __future__ import annotations

from envdoctor.inspection.faults import CONDITION, Fault, catches
from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.values import SETTING, UNKNOWN, Scope, join
from envdoctor.inspection.walk import statements
from envdoctor.inspection.walk.frame import Frame

IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError"}
LINK_ERRORS = ("ModuleNotFoundError", "AttributeError", "TypeError", "NameError", "SyntaxError")


def run_try(frame: Frame, node: Node) -> statements.Exit:
    _, body, handlers, otherwise, final = node
    handlers = [handler for handler in handlers if not _only_cleans_up(handler[2])]
    first, doubt, undecided = len(frame.faults), frame.doubt, frame.walk.undecided
    before, versions_read = frame.scope.copy(), frame.walk.versions_read
    careful = frame.careful
    frame.careful |= any(
        name in (*IMPORT_ERRORS, *LINK_ERRORS) for handler in handlers for name in handler[0]
    )
    ended, certain = _attempt(frame, body, handlers)
    frame.careful = careful
    frame.faults[first:] = [fault for fault in frame.faults[first:] if not _handler_of(handlers, fault)]
    if certain:
        frame.doubt = doubt
        ended = _recover(frame, _handler_of(handlers, certain), certain)
    else:
        imports_hold = frame.walk.undecided == undecided
        possible = [handler for handler in handlers if not (imports_hold and _is_for_imports(handler, body))]
        if imports_hold and frame.walk.versions_read > versions_read:
            possible = [handler for handler in possible if handler[0] != ("PackageNotFoundError",)]
        ended = _go_on(frame, ended, otherwise, possible, before)
    return statements.run(frame, final) or ended


def _only_cleans_up(block: Node) -> bool:
    return bool(block) and block[-1][:2] == ("raise", None) and all(node[0] == "do" for node in block[:-1])


def _is_for_imports(handler: Node, body: Node) -> bool:
    """Whether only a failed import leads to the handler."""
    plain = all(
        node[0] in ("import", "from") or (node[0] == "assign" and node[2][0] == "const") for node in body
    )
    return IMPORT_ERRORS.issuperset(handler[0]) or plain


def _handler_of(handlers: list[Node], fault: Fault) -> Node:
    handler = next((handler for handler in handlers if catches(handler[0], fault.error)), ())
    return () if handler and _only_rewords(handler[2], fault) else handler


def _only_rewords(block: Node, fault: Fault) -> bool:
    raises = (
        bool(block) and block[-1][0] == "raise" and all(node[0] in ("do", "assign") for node in block[:-1])
    )
    return raises and fault.kind in ("name", "module") and fault.error in IMPORT_ERRORS


def _attempt(frame: Frame, body: Node, handlers: list[Node]) -> tuple[statements.Exit, Fault | None]:
    """Run the body up to the first statement that certainly raises into a handler."""
    doubt = frame.doubt
    for node in body:
        first = len(frame.faults)
        before = frame.scope.copy() if node[0] in ("import", "from", "assign") else None
        ended = statements.run(frame, (node,))
        for fault in frame.faults[first:]:
            if fault.doubt == doubt and _handler_of(handlers, fault):
                if before is not None:
                    frame.scope.update(before)
                return None, fault
        if ended:
            return ended, None
    return None, None


def _recover(frame: Frame, handler: Node, cause: Fault) -> statements.Exit:
    first = len(frame.faults)
    ended = _run_handler(frame, handler)
    if len(cause.chain) > 1 and cause.is_link and any(fault.is_link for fault in frame.faults[first:]):
        frame.faults[first:] = [cause]  # the fallback was meant for another failure
        return ended
    # An explicit `raise` hangs on more guesses of the walk than a missing name does.
    extra = CONDITION if cause.kind == "raise" else 0
    frame.faults[first:] = [
        fault._replace(
            causes=(cause, *cause.causes, *fault.causes), doubt=fault.doubt + extra * fault.is_link
        )
        for fault in frame.faults[first:]
    ]
    return ended


def _run_handler(frame: Frame, handler: Node) -> statements.Exit:
    if handler[1]:
        frame.bind(handler[1], UNKNOWN)
    return statements.run(frame, handler[2])


def _go_on(
    frame: Frame, ended: statements.Exit, otherwise: Node, handlers: list[Node], before: Scope
) -> statements.Exit:
    """The body passed as far as can be told. Handlers that might still run add what they bind."""
    guard = any(catches(handler[0], error) for handler in handlers for error in LINK_ERRORS)
    if not ended and otherwise:
        cost = frame.cost(guard) if handlers else 0
        frame.doubt += cost
        ended = statements.run(frame, otherwise)
        frame.doubt -= cost
    for handler in handlers:
        ended = _maybe_handle(frame, handler, before, ended)
    return ended


def _maybe_handle(frame: Frame, handler: Node, before: Scope, ended: statements.Exit) -> statements.Exit:
    guard = any(catches(handler[0], error) for error in LINK_ERRORS)
    passed, doubt = frame.scope.copy(), frame.doubt
    frame.scope.update(before)
    frame.doubt += frame.cost(guard)
    handled = _run_handler(frame, handler)
    frame.doubt = max(doubt, frame.cost(guard)) if ended and not handled else doubt
    if handled:
        frame.scope.update(passed)
        return ended if ended != "raise" else handled
    for name, value in () if ended else passed.items():
        if frame.scope.get(name, value) is not value:
            frame.scope[name] = join(frame.scope[name], value, SETTING if guard else UNKNOWN)
    return None
