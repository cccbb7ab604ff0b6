"""What a lowered block binds and imports, whichever way its conditions go."""

from collections.abc import Iterator

from envdoctor.inspection.source.expressions import Node


def statements_in(block: Node, *, fallbacks: bool = True, checkers: bool = False) -> Iterator[Node]:
    """Every statement outside functions and classes, by default without those for type checkers."""
    for node in block:
        yield node
        inner: Node = ()
        if node[0] == "if":
            inner = node[3] if "TYPE_CHECKING" in node[1] and not checkers else node[2] + node[3]
        elif node[0] == "for":
            inner = node[3] + node[4]
        elif node[0] == "with":
            inner = node[4]
        elif node[0] == "try":
            handlers = tuple(part for handler in node[2] for part in handler[2]) if fallbacks else ()
            inner = node[1] + handlers + node[3] + node[4]
        yield from statements_in(inner, fallbacks=fallbacks, checkers=checkers)


def bound_names(block: Node) -> Iterator[str]:
    for node in statements_in(block):
        if node[0] in ("def", "class"):
            yield node[1]
        elif node[0] == "import":
            yield from (alias or dotted.partition(".")[0] for dotted, alias in node[1])
        elif node[0] == "from":
            yield from (alias for _, alias in node[3])
        elif node[0] == "assign":
            yield from (name for target in node[1] for name in _targets(target))
        elif node[0] in ("annotate", "for"):
            yield from _targets(node[1])


def _targets(target: Node) -> Iterator[str]:
    if target[0] == "name":
        yield target[1]
    elif target[0] == "sequence":
        yield from (name for part in target[2] for name in _targets(part))
