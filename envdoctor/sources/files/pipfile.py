"""Pipenv's Pipfile."""

from envdoctor.model import normalise
from envdoctor.sources.files import dialects, tables, toml
from envdoctor.sources.files.document import Document
from envdoctor.sources.files.toml import Value

_SETTINGS = ("source", "requires", "scripts", "pipenv", "pipfile")


def read(document: Document) -> None:
    root = toml.load(document)
    read_settings(document, root["source"], root["requires"])
    for category, packages in root.items():
        if category not in _SETTINGS and packages.is_table:
            document.offer(group := group_of(category))
            for name, value in packages.items():
                tables.add_entry(name, value, "pep440", group)


def read_settings(document: Document, sources: Value, requires: Value) -> None:
    for source in sources:
        if source["name"].text != "pypi":  # every Pipfile names the default index
            document.name_index(source["url"].text)
    python = requires["python_full_version"].text or requires["python_version"].text
    document.python = f"=={python}.*" if dialects.is_version(python) else ""


def group_of(category: str) -> str:
    return {"packages": "", "default": "", "dev-packages": "dev", "develop": "dev"}.get(
        category, normalise(category)
    )
