"""Whether a function's decorators leave its keywords as they are."""

from __future__ import annotations

import re

from envdoctor.inspection.values import (
    Function,
)
from envdoctor.inspection.walk import (
    hints,
)
from envdoctor.inspection.walk.frame import Walk

# It says that it stands for the function, or it gives the function itself back.
FAITHFUL = re.compile(r"wraps\(|def \w+\((\w+)\b[^\n]*\n(?:.*\n)*? +return (?:cast\(.*, )?\1\b")
DECORATORS = re.compile(r"(?ms)^ *@\w.*?^ *(?:async def|def|class) (\w+)")


def pass_on(walk: Walk, function: Function, keyword: str) -> bool:
    """Whether a keyword that the function rejects gets through to it, with no wrapper knowing of it."""
    if not keyword or _may_be_renamed(walk, function, keyword):
        return False
    nodes = (node[1] if node[0] == "call" else node for node in function.wrappers)
    decorators = [hints.resolve(function.module, node) for node in nodes]
    return all(type(each) is Function and _ignores(walk, each, keyword) for each in decorators)


def _may_be_renamed(walk: Walk, function: Function, keyword: str) -> bool:
    """Whether its module quotes the keyword, other than in the decorators of something else."""
    if not walk.texts.quotes(function.module, keyword):
        return False
    text = DECORATORS.sub(
        lambda found: found[0] * (found[1] == function.name), walk.texts.of(function.module)
    )
    return f'"{keyword}"' in text or f"'{keyword}'" in text


def _ignores(walk: Walk, decorator: Function, keyword: str) -> bool:
    text = "\n".join(walk.store.lines(decorator.module.path)[decorator.line - 1 : decorator.last_line])
    return bool(FAITHFUL.search(text + "\n")) and not walk.texts.mentions(decorator.module, keyword)
