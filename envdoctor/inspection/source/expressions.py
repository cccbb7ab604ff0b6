"""Lowers expressions to nested tuples, which load from the cache far faster than syntax trees."""

import ast
import functools
import re
from collections.abc import Callable, Iterable
from typing import Any

Node = tuple[Any, ...]  # an operation's name, then its operands

NOTHING: Node = ("other", ())
NONE: Node = ("const", None)
LONGEST_TEXT = 120
# What code calls its tests of the versions, platform and features that it finds itself among.
GUARD_WORDS = re.compile(
    r"(?i:version|platform|signature|argspec|available|installed|support|legacy|compat|find_spec"
    r"|environ|windows|win32|linux|darwin|macos|posix|pypy|^_*(?:has|have)_|_(?:[gl][te]|gte|lte)_?\d|(?:^|_)(?:v|py)\d|_ver$|^ver$)"
    r"|^_*(?:IS|USE|USING|WITH|PY)_|^_*[A-Z][A-Z_]*\d[A-Z\d_]*$"
)


def lower(node: ast.AST | None) -> Node:
    if node is None:
        return NONE
    return LOWERINGS.get(type(node), _other)(node)


def lower_all(nodes: Iterable[ast.AST | None]) -> Node:
    return tuple([lower(node) for node in nodes])


def is_guard(test: Node) -> bool:
    """Whether a lowered condition reads like a test of the environment rather than of the data."""
    if test and test[0] in ("name", "attr") and isinstance(word := test[1 + (test[0] == "attr")], str):
        return _is_guard_word(word) or (test[0] == "attr" and is_guard(test[1]))
    return test[:1] != ("const",) and any(is_guard(part) for part in test if type(part) is tuple)


@functools.cache
def _is_guard_word(word: str) -> bool:
    return bool(GUARD_WORDS.search(word))


def parameters(node: ast.arguments) -> Node:
    """(positional, how many are positional only, keyword only, *name, **name, defaults, annotations)."""
    positional = node.posonlyargs + node.args
    defaults = [*zip(positional[::-1], node.defaults[::-1], strict=False)]
    defaults += [(arg, value) for arg, value in zip(node.kwonlyargs, node.kw_defaults, strict=True) if value]
    return (
        tuple(arg.arg for arg in positional),
        len(node.posonlyargs),
        tuple(arg.arg for arg in node.kwonlyargs),
        node.vararg.arg if node.vararg else "",
        node.kwarg.arg if node.kwarg else "",
        {arg.arg: lower(value) for arg, value in defaults},
        {arg.arg: lower(arg.annotation) for arg in positional + node.kwonlyargs if arg.annotation},
    )


def _other(node: ast.AST) -> Node:
    parts = lower_all(child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr))
    return "other", tuple(part for part in parts if part[0] != "const")


def _constant(node: ast.Constant) -> Node:
    value = node.value
    if isinstance(value, str | bytes):
        return ("const", value) if len(value) <= LONGEST_TEXT else NOTHING
    return ("const", value) if value is None or isinstance(value, int | float) else NOTHING


def _call(node: ast.Call) -> Node:
    keywords = tuple([(keyword.arg, lower(keyword.value)) for keyword in node.keywords])
    return "call", lower(node.func), lower_all(node.args), keywords, node.lineno


def _sequence(node: ast.Tuple | ast.List | ast.Set) -> Node:
    return "sequence", type(node) is ast.Tuple, lower_all(node.elts)


def _dictionary(node: ast.Dict) -> Node:
    pairs = zip(node.keys, node.values, strict=True)
    return "dict", tuple([(key and lower(key), lower(value)) for key, value in pairs])


def _boolean(node: ast.BoolOp) -> Node:
    return "boolean", isinstance(node.op, ast.And), lower_all(node.values)


def _unary(node: ast.UnaryOp) -> Node:
    operand = lower(node.operand)
    if isinstance(node.op, ast.USub) and operand[0] == "const" and isinstance(operand[1], int):
        return "const", -operand[1]
    return ("not", operand) if isinstance(node.op, ast.Not) else ("other", (operand,))


def _comparison(node: ast.Compare) -> Node:
    return "compare", tuple(type(op).__name__ for op in node.ops), lower_all([node.left, *node.comparators])


def _comprehension(node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp) -> Node:
    keyed = isinstance(node, ast.DictComp)
    parts = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
    loops = tuple((lower(loop.target), lower(loop.iter), lower_all(loop.ifs)) for loop in node.generators)
    return "comprehension", keyed, lower_all(parts), loops


def _lambda(node: ast.Lambda) -> Node:
    return "lambda", (parameters(node.args), (("return", lower(node.body)),), False, NONE), node.lineno


def _formatted(node: ast.FormattedValue) -> Node:
    return lower(node.value) if node.conversion == -1 and not node.format_spec else _other(node)


LOWERINGS: dict[type, Callable[[Any], Node]] = {
    ast.Constant: _constant,
    ast.Name: lambda node: ("name", node.id),
    ast.Attribute: lambda node: ("attr", lower(node.value), node.attr, node.end_lineno),
    ast.Call: _call,
    ast.Starred: lambda node: ("star", lower(node.value)),
    ast.Tuple: _sequence,
    ast.List: _sequence,
    ast.Set: _sequence,
    ast.Dict: _dictionary,
    ast.Subscript: lambda node: ("index", lower(node.value), lower(node.slice)),
    ast.Slice: lambda node: ("slice", lower_all([node.lower, node.upper, node.step])),
    ast.Compare: _comparison,
    ast.BoolOp: _boolean,
    ast.UnaryOp: _unary,
    ast.BinOp: lambda node: ("binary", type(node.op).__name__, lower(node.left), lower(node.right)),
    ast.IfExp: lambda node: ("choose", lower(node.test), lower(node.body), lower(node.orelse)),
    ast.Lambda: _lambda,
    ast.ListComp: _comprehension,
    ast.SetComp: _comprehension,
    ast.GeneratorExp: _comprehension,
    ast.DictComp: _comprehension,
    ast.JoinedStr: lambda node: ("format", lower_all(node.values)),
    ast.FormattedValue: _formatted,
    ast.NamedExpr: lambda node: ("walrus", lower(node.target), lower(node.value)),
    ast.Await: lambda node: lower(node.value),
    ast.Yield: lambda node: ("yield", lower(node.value)),
    ast.YieldFrom: lambda node: ("yield", ("other", (lower(node.value),))),
}
