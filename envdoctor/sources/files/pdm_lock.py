"""pdm.lock."""

from envdoctor.model import name_of, normalise
from envdoctor.sources.files import locks, tables, toml
from envdoctor.sources.files.document import Document


def read(document: Document) -> None:
    root = toml.load(document)
    document.lock = locks.beside(document, ("pyproject.toml",), "pdm lock --update-reuse")
    targets = [target["requires_python"].text for target in root["metadata"]["targets"]]
    document.python = targets[0] if len(targets) == 1 else ""
    via = locks.parents(
        (package["name"].text, name_of(needed))
        for package in root["package"]
        for needed in package["dependencies"].texts
        if name_of(needed) != normalise(package["name"].text)
    )
    for package, location in toml.tables_with_lines(root, "package"):
        if package["extras"]:  # a second record of a package, for what its extras add
            continue
        found = locks.pinned(package["name"].text, package["version"].text, location, tables.url_of(package))
        groups = package["groups"].texts or ("default",)
        found = found._replace(marker=package["marker"].text, via=via.get(found.name, ()))
        locks.add_to_groups(document, found, [""] if "default" in groups else map(normalise, groups))
