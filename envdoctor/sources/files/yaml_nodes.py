"""Looking into composed YAML, where a value of the wrong kind is the file's fault."""

from typing import Any

import yaml

from envdoctor.sources.files.document import Document, Span


def mapping(document: Document, node: yaml.Node | None) -> dict[str, yaml.Node]:
    pairs = _content(document, node, yaml.MappingNode, "a mapping") or []
    return {scalar(document, key): value for key, value in pairs}


def sequence(document: Document, node: yaml.Node | None) -> list[yaml.Node]:
    return list(_content(document, node, yaml.SequenceNode, "a list") or [])


def scalar(document: Document, node: yaml.Node | None) -> str:
    return str(_content(document, node, yaml.ScalarNode, "a string") or "")


def span(document: Document, node: yaml.Node) -> Span:
    starts = document.line_starts
    start, end = (
        starts[min(mark.line, len(starts) - 1)] + mark.column for mark in (node.start_mark, node.end_mark)
    )
    return start, end


def _content(document: Document, node: yaml.Node | None, kind: type, name: str) -> Any:
    if node is None or node.tag.endswith(":null"):
        return None
    if not isinstance(node, kind):
        raise document.refuse(f"expected {name}", node.start_mark.line + 1)
    return node.value
