"""Python source as a syntax tree. The code is someone else's, so its warnings are not ours to print."""

import ast
import contextlib
import warnings
from collections.abc import Iterator

UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


def tree_of(source: str | bytes) -> ast.Module:
    """Raises one of UNPARSABLE."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source)


def nodes_of(source: str | bytes) -> Iterator[ast.AST]:
    """Code that cannot be read is no evidence, and has none."""
    with contextlib.suppress(*UNPARSABLE):
        return ast.walk(tree_of(source))
    return iter(())
