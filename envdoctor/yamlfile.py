"""YAML with positions, and with limits on what a hostile file can cost."""

from collections.abc import Iterable
from typing import Any

import yaml

from envdoctor.errors import InputError

MAX_DEPTH = 64
MAX_NODES = 2_000_000
Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def compose(text: str, path: object, *, trusted: bool = False) -> yaml.Node | None:
    """The document as nodes, which know their place in the text."""
    try:
        if not trusted:
            _refuse_bombs(text, path)
        node: yaml.Node | None = yaml.compose(text, Loader)
    except yaml.YAMLError as error:
        raise _explained(error, path) from None
    return node


def construct(node: yaml.Node | None, path: object) -> Any:
    try:
        return node and yaml.constructor.SafeConstructor().construct_document(node)
    except (yaml.YAMLError, ValueError) as error:
        raise _explained(error, path) from None


def line_of(node: yaml.Node, keys: Iterable[object]) -> int:
    """The line of the deepest of these nested keys and indexes that exists."""
    line = node.start_mark.line
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            found = [(name, value) for name, value in node.value if name.value == str(key)]
        else:
            found = [(item, item) for index, item in enumerate(node.value) if index == key]
        if not found:
            break
        line, node = found[0][0].start_mark.line, found[0][1]
    return line + 1


def _refuse_bombs(text: str, path: object) -> None:
    """Count nodes as they would be with aliases expanded, before anything recursive sees them."""
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    total = 0
    for event in yaml.parse(text, Loader):
        if isinstance(event, yaml.AliasEvent):
            total += MAX_NODES if event.anchor in dict(opened) else sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = total - start
        total += 1
        line = event.start_mark.line + 1 if event.start_mark else None
        if len(opened) > MAX_DEPTH:
            raise InputError(path, f"nested deeper than {MAX_DEPTH} levels", line)
        if total > MAX_NODES:
            raise InputError(path, f"expands to more than {MAX_NODES:,} values", line)


def _explained(error: Exception, path: object) -> InputError:
    mark = getattr(error, "problem_mark", None)
    cause = getattr(error, "problem", None) or str(error).splitlines()[0]
    return InputError(path, f"not valid YAML: {cause}", mark.line + 1 if mark else None)
