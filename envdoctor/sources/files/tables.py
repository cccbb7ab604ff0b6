"""Tables of `name = constraint`, as Poetry, Pipenv and pixi write them."""

import re

from envdoctor.model import Requirement, normalise
from envdoctor.sources.files import conda, conditions, dialects
from envdoctor.sources.files.document import Dialect, Layout, Place
from envdoctor.sources.files.toml import Value

_SOURCES = ("git", "url", "path", "file", "hg", "svn", "bzr")
_MARKER_KEYS = ("sys_platform", "platform_machine", "platform_system", "os_name", "python_version")


def add_entry(name: str, value: Value, dialect: Dialect, group: str = "", marker: str = "") -> None:
    """`value` is a constraint, a table with one, or a list of such tables for different markers."""
    for choice in value if isinstance(value.data, list) else (value,):
        constraint = choice["version"] if choice.is_table else choice
        requirement = _requirement(name, constraint, value, dialect)
        if requirement and choice.is_table:
            requirement = requirement._replace(
                extras=tuple(map(normalise, choice["extras"].texts)),
                marker=marker_of(choice),
                url=url_of(choice),
            )
        if requirement:
            requirement = requirement._replace(marker=conditions.both(marker, requirement.marker))
            value.tree.document.add(requirement, group, _place(value, constraint, dialect))


def url_of(table: Value) -> str:
    return next((table[key].text for key in _SOURCES if table[key]), "")


def marker_of(table: Value) -> str:
    python = conditions.for_python(table["python"].text)
    platform = f'sys_platform == "{table["platform"].text}"' if table["platform"] else ""
    keyed = (f"{key} {table[key].text}" for key in _MARKER_KEYS if table[key])
    return conditions.both(table["markers"].text, python, platform, *keyed)


def _requirement(name: str, constraint: Value, entry: Value, dialect: Dialect) -> Requirement | None:
    document = entry.tree.document
    if dialect == "conda":
        return conda.requirement(document, name, constraint.text, entry.location)
    if "://" in constraint.text:
        return Requirement(normalise(name), "", entry.location, url=constraint.text)
    specifier = dialects.to_pep440(constraint.text, dialect)
    if specifier is None or not re.fullmatch(r"[\w.-]+", name, re.ASCII):
        document.skip(name, entry.location, f"'{constraint.text[:80]}' is not a version range of a package")
        return None
    return Requirement(normalise(name), specifier, entry.location)


def _place(entry: Value, constraint: Value, dialect: Dialect) -> Place:
    key, start, end = entry.spot
    inside = constraint.spot.start + 1, constraint.spot.end - 1
    is_plain = constraint and entry.tree.text[slice(*inside)] == constraint.text
    # A dependency with a table of its own has no end that another could be put after.
    layout: Layout = "table" if end > start else "section"
    holder = entry.keys[:-1] if end > start else entry.keys
    return Place((key, end), layout, holder, inside if is_plain else None, dialect)
