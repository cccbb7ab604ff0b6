"""What is kept of one source file."""

import ast
import contextlib
import re
from collections.abc import Sequence
from importlib.util import decode_source
from typing import NamedTuple

from envdoctor.inspection.source.expressions import Node
from envdoctor.inspection.source.skeleton import skeleton
from envdoctor.inspection.source.statements import Definition, Lowering, code_of
from envdoctor.inspection.source.syntax import too_new
from envdoctor.pythonfile import UNPARSABLE, tree_of

GLOBAL = re.compile(r"global ([\w, ]+)")
GROWING_EXPORTS = re.compile(r"__all__(?<= __all__)(?:\.(?:append|extend)\(| \+= )[^\[\"']")
HOOK = re.compile(
    r"sys\.(?:modules(?:\[.*\] *=[^=]|\.(?:setdefault|update))|meta_path|path_hooks"
    r"|path(?:\.(?:insert|append|extend)|(?:\[.*\])? *\+?=[^=]))"
)


class Summary(NamedTuple):
    body: Node
    rebound: frozenset[str]  # the names that its functions declare global
    hooks: bool  # it changes where or how modules are found
    too_new: tuple[int, str] | None


def decoded(data: bytes) -> str:
    try:
        return decode_source(data)
    except (SyntaxError, ValueError, LookupError):
        return "\0"  # which does not parse, so nothing is concluded from the file


def summarise(text: str, python: tuple[int, ...]) -> Summary | None:
    """None for a file that this Python cannot parse."""
    with contextlib.suppress(*UNPARSABLE):
        tree, last_lines = _outline(text)
        evaluated = python < (3, 14) and not any(map(_postpones_annotations, tree.body[:8]))
        body = Lowering(last_lines, annotations=evaluated).block(tree.body)
        rebound = frozenset(name.strip() for names in GLOBAL.findall(text) for name in names.split(","))
        if GROWING_EXPORTS.search(text):
            rebound |= {"__all__"}
        return Summary(body, rebound, bool(HOOK.search(text)), too_new(text, python))
    return None


def function_code(lines: Sequence[str], first: int, last: int) -> Node | None:
    """The lowered function on these lines."""
    indented = lines[first - 1][:1].isspace()
    padding = "\n" * (first - 2) + "if 1:\n" if indented else "\n" * (first - 1)
    with contextlib.suppress(*UNPARSABLE):
        node = tree_of(padding + "\n".join(lines[first - 1 : last])).body[0]
        node = node.body[0] if isinstance(node, ast.If) else node
        return code_of(node) if isinstance(node, Definition) else None
    return None


def _outline(text: str) -> tuple[ast.Module, dict[int, int]]:
    try:
        outline, last_lines = skeleton(text)
        return tree_of(outline), last_lines
    except SyntaxError:
        return tree_of(text), {}


def _postpones_annotations(node: ast.stmt) -> bool:
    future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
    return future and any(alias.name == "annotations" for alias in getattr(node, "names", ()))
