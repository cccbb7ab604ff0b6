"""Finds syntax that an older Python cannot parse."""

import ast
import re

from envdoctor.pythonfile import tree_of

# The Python that brought it, a cheap sign of it in the text, its node, and what to call it.
# Each sign starts with plain text, which a search finds many times as fast.
NOVELTIES = (
    ((3, 8), re.compile(r":="), "NamedExpr", "an assignment expression"),
    ((3, 8), re.compile(r"/(?<=[,\s]/)\s*[,)]"), "posonlyargs", "a positional-only parameter"),
    ((3, 10), re.compile(r"match .*:\n\s+case "), "Match", "a match statement"),
    ((3, 11), re.compile(r"except ?\*"), "TryStar", "except*"),
    ((3, 12), re.compile(r"\ntype \w+.* = "), "TypeAlias", "a type statement"),
    ((3, 12), re.compile(r"def \w+\["), "type_params", "a type parameter"),
    ((3, 12), re.compile(r"class \w+\["), "type_params", "a type parameter"),
)
DOCSTRING = re.compile(r'""".*?"""', re.DOTALL)


def too_new(text: str, python: tuple[int, ...]) -> tuple[int, str] | None:
    """The line of the first construct that `python` lacks, and a description of it."""
    suspects = [row for row in NOVELTIES if python < row[0] and row[1].search(text)]
    suspects = [row for row in suspects if row[1].search(DOCSTRING.sub("", text))]
    for node in ast.walk(tree_of(text)) if suspects else ():
        for (major, minor), _, mark, what in suspects:
            if type(node).__name__ == mark or getattr(node, mark, None):
                placed = next(part for part in ast.walk(node) if hasattr(part, "lineno"))
                return placed.lineno, f"{what}, which needs Python {major}.{minor}"
    return None
