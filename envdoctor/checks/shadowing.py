"""Project files that take the place of an installed package."""

import os
from collections.abc import Iterator

from envdoctor.knowledge.usage import Usage
from envdoctor.model import Finding, Location, Severity
from envdoctor.sources.inventory import Inventory
from envdoctor.text import read_or_empty, shown


def check_shadowing(inventory: Inventory) -> list[Finding]:
    modules = dict(_importable_from_root(inventory))
    installed = inventory.environment.distributions
    return [
        _finding(modules[top], top, name, inventory)
        for name in (installed if modules else ())
        if installed[name].origin != "editable"  # which may be this very project
        for top in inventory.top_level_names(name)
        if top in modules
    ]


def _importable_from_root(inventory: Inventory) -> Iterator[tuple[str, str]]:
    """A script's own folder comes first on sys.path, unless the folder is itself a package."""
    root = os.path.join(inventory.project.root, "")
    if os.path.exists(root + "__init__.py"):
        return
    for path in inventory.project.python_files:
        name = path.removeprefix(root).removesuffix(f"{os.sep}__init__.py").removesuffix(".py")
        if name.isidentifier():
            yield name, path


def _finding(path: str, top: str, name: str, inventory: Inventory) -> Finding:
    return Finding(
        id=f"shadow:{name}",
        check="shadowing",
        severity=_severity(path, top, name, inventory),
        evidence="inspected",
        title=f"{shown(path)} is imported in place of the installed {name}",
        packages=inventory.packages([name]),
        locations=(Location(shown(path), 1),),
        advice=f"Rename it, so that `import {top}` finds the package.",
    )


def _severity(path: str, top: str, name: str, inventory: Inventory) -> Severity:
    """Shadowing is harmless until something wants the real one."""
    if path.endswith("__init__.py"):  # often a vendored or checked-out copy of the same package
        return "note"
    if Usage(read_or_empty(path)).line_of(top):
        return "error"
    return "warning" if any(map(inventory.imported_by_project, inventory.parents.get(name, ()))) else "note"
