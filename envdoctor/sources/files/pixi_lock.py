"""pixi.lock: a list of packages for each environment and platform, and a record of each package."""

import re
from collections.abc import Iterator

import yaml

from envdoctor import yamlfile
from envdoctor.model import Requirement, name_of, normalise
from envdoctor.sources.files import conda, conda_names, locks
from envdoctor.sources.files.document import Document, Selection
from envdoctor.sources.files.yaml_nodes import mapping, scalar, sequence, span

Record = dict[str, yaml.Node]


def read(document: Document) -> None:
    top = mapping(document, yamlfile.compose(document.text, document.path))
    document.lock = locks.beside(document, ("pixi.toml", "pyproject.toml"), "pixi lock")
    listed = [mapping(document, node) for node in sequence(document, top.get("packages"))]
    records = {_source(document, record): record for record in listed}
    document.selections.clear()
    for name, environment in mapping(document, top.get("environments")).items():
        for subdir, packages in mapping(document, mapping(document, environment).get("packages")).items():
            label, document.python = f"{name} {subdir}", ""
            _read_list(document, label, sequence(document, packages), records)
            document.selections[label] = Selection((label,), document.python, conda.platforms_of((subdir,)))
    document.python = ""
    document.selections = document.selections or {"": Selection(("",))}


def _read_list(document: Document, label: str, nodes: list[yaml.Node], records: dict[str, Record]) -> None:
    found = list(_packages(document, nodes, records))
    via = locks.parents((each.name, name) for each, record in found for name in _needs(document, record))
    for requirement, _ in found:
        parents = tuple(name for name in via.get(requirement.name, ()) if name != requirement.name)
        document.add(requirement._replace(via=parents), label)


def _packages(
    document: Document, nodes: list[yaml.Node], records: dict[str, Record]
) -> Iterator[tuple[Requirement, Record]]:
    for node in nodes:
        entry = mapping(document, node)
        source, location = _source(document, entry), document.at(span(document, node)[0])
        record = records.get(source, {})
        if "conda" in entry and source.endswith((".conda", ".tar.bz2")):
            if found := conda.from_archive(document, source, location):
                yield _as_mapped(document, found, record), record
        elif source.rstrip("/") != "." and "name" in record:
            name, version = (scalar(document, record.get(key)) for key in ("name", "version"))
            yield locks.pinned(name, version, location, "" if source.startswith("http") else source), record


def _as_mapped(document: Document, found: Requirement, record: Record) -> Requirement:
    """The lock may say itself what the Python index calls a conda package."""
    purls = " ".join(scalar(document, node) for node in sequence(document, record.get("purls")))
    named = re.match(r"pkg:pypi/([\w.-]+)", purls)
    is_renamed = found.name != found.conda_name.replace("_", "-")
    if not named or not found.specifier or is_renamed:
        return found
    return found._replace(name=normalise(named[1]), native=False)


def _needs(document: Document, record: Record) -> Iterator[str]:
    for node in sequence(document, record.get("depends")):
        yield conda_names.pypi_name(name_of(scalar(document, node)))
    for node in sequence(document, record.get("requires_dist")):
        if "extra ==" not in (needed := scalar(document, node)):
            yield name_of(needed)


def _source(document: Document, record: Record) -> str:
    return next(
        (scalar(document, record[key]) for key in ("conda", "pypi", "url", "path") if key in record), ""
    )
