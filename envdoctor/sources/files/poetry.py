"""The `[tool.poetry]` tables of pyproject.toml."""

from envdoctor.model import normalise
from envdoctor.sources.files import dialects, tables
from envdoctor.sources.files.document import Document
from envdoctor.sources.files.toml import Value


def read_tool(document: Document, poetry: Value) -> None:
    declared = {
        entry.requirement.name: entry.group
        for entry in reversed(document.entries)
        if entry[0].role != "build"
    }
    for name, value in poetry["dependencies"].items():
        if name.lower() == "python":
            document.python = document.python or dialects.to_pep440(value.text, "poetry") or ""
        else:  # beside [project], an entry only adds detail to the one there
            group = _own_group(name) if _is_optional(value) else declared.get(normalise(name), "")
            tables.add_entry(name, value, "poetry", group)
    for extra, names in poetry["extras"].items():
        document.offer(normalise(extra), *map(_own_group, names.texts))
    _read_group(document, "dev", poetry["dev-dependencies"])
    for name, table in poetry["group"].items():
        document.offer(normalise(name), *map(normalise, table["include-groups"].texts))
        _read_group(document, normalise(name), table["dependencies"])
    for source in poetry["source"]:
        if source["url"]:
            document.name_index(source["url"].text)


def _read_group(document: Document, group: str, dependencies: Value) -> None:
    for name, value in dependencies.items():
        document.offer(group)
        if name.lower() != "python":
            tables.add_entry(name, value, "poetry", group)


def _is_optional(value: Value) -> bool:
    choices = list(value) if isinstance(value.data, list) else [value]
    return all(choice.is_table and choice["optional"].data for choice in choices)


def _own_group(name: str) -> str:
    """An optional dependency is a group of one, which extras take in."""
    return f"optional {normalise(name)}"
