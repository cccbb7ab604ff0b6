"""Installs that were harmed: overwritten files, leftover metadata, and modules that are gone."""

import base64
import functools
import hashlib
import os
from collections.abc import Iterator

from envdoctor.model import Finding, Fix, Package
from envdoctor.sources.inventory import Inventory
from envdoctor.sources.records import MODULE_SUFFIXES
from envdoctor.text import read_leniently, read_or_empty, shown

MAX_HASHED_BYTES = 2**30
damage = functools.partial(Finding, check="damage", evidence="inspected")


def check_damage(inventory: Inventory) -> list[Finding]:
    return [*_collisions(inventory), *_leftover_metadata(inventory), *_missing_modules(inventory)]


def _collisions(inventory: Inventory) -> Iterator[Finding]:
    installed = inventory.environment.distributions
    owners: dict[str, dict[str, str]] = {}
    clashes: dict[tuple[str, str], list[str]] = {}
    for name, files in inventory.code.items():
        in_site = owners.setdefault(installed[name].root, {})
        for path in files.keys() & in_site.keys():
            if files[path] != inventory.code[in_site[path]][path] and path != "__init__.py":
                clashes.setdefault((in_site[path], name), []).append(path)
        in_site.update(dict.fromkeys(files, name))
    for (first, second), paths in clashes.items():
        if not all(
            _is_namespace_glue(installed[first].root, path, inventory, (first, second)) for path in paths
        ):
            yield _collision(
                first, second, sorted(paths, key=lambda path: (path.count("/"), path)), inventory
            )


def _is_namespace_glue(root: str, path: str, inventory: Inventory, names: tuple[str, str]) -> bool:
    """Parts of one family share an `__init__.py` that holds next to nothing, and no module beside it."""
    if not path.endswith("/__init__.py"):
        return False
    text = read_leniently(os.path.join(root, path))
    if "extend_path" in text or "declare_namespace" in text:
        return True
    folder = path.removesuffix("__init__.py")
    modules = [
        [each for each in inventory.code[name] if each.rpartition("/")[0] + "/" == folder] for name in names
    ]
    return any(len(own) == 1 for own in modules)


def _collision(first: str, second: str, paths: list[str], inventory: Inventory) -> Finding:
    root = inventory.environment.distributions[first].root
    first_won = _digest(os.path.join(root, paths[0])) == inventory.code[first][paths[0]]
    winner, loser = (first, second) if first_won else (second, first)
    # The one that lost its files is the one that is missed, unless only the other is required.
    keepers = sorted((loser, winner), key=lambda name: name not in inventory.parents)
    fixes = (Fix(remove=(gone,), reinstall=(inventory.pin(kept),)) for kept, gone in (keepers, keepers[::-1]))
    more = f" and {len(paths) - 1} more" if len(paths) > 1 else ""
    return damage(
        id=f"collision:{':'.join(sorted(keepers))}",
        severity="warning",
        title=f"{winner} overwrote files of {loser}",
        packages=inventory.packages(keepers),
        details=(("Both install", paths[0] + more),),
        fixes=tuple(fixes),
    )


def _digest(path: str) -> str:
    """In the form that RECORD has."""
    digest = hashlib.sha256(read_or_empty(path, MAX_HASHED_BYTES)).digest()
    return "sha256=" + base64.urlsafe_b64encode(digest).decode().rstrip("=")


def _leftover_metadata(inventory: Inventory) -> Iterator[Finding]:
    for stale in inventory.environment.duplicates:
        current = inventory.environment.distributions[stale.name]
        if stale.version != current.version:  # Debian ships some as both dist-info and egg-info
            yield damage(
                id=f"duplicate:{stale.name}",
                severity="warning",
                title=f"{stale.name} has metadata for both {stale.version} and {current.version}",
                packages=(Package(current.name, current.version),),
                details=(("Left over", shown(stale.info)),),
                fixes=(Fix(reinstall=(inventory.pin(stale.name),)),),
                advice="Version checks may see either. Uninstall it until none is left, then install it.",
            )


def _missing_modules(inventory: Inventory) -> Iterator[Finding]:
    listing = functools.cache(_listing)
    for name, files in inventory.code.items():
        distribution = inventory.environment.distributions[name]
        if distribution.installer not in ("pip", "uv"):  # repackagers move and drop files on purpose
            continue
        split = (path.rpartition("/") for path in files if path.endswith(MODULE_SUFFIXES))
        gone = [
            folder + slash + file
            for folder, slash, file in split
            if file not in listing(distribution.root, folder)
        ]
        gone = [path for path in gone if not _is_there_after_all(os.path.join(distribution.root, path))]
        if gone:
            gone.sort(key=lambda path: (path.count("/"), not path.endswith("__init__.py"), path))
            entry_gone = gone[0].removesuffix("/__init__.py").removesuffix(".py").isidentifier()
            yield damage(
                id=f"gone:{name}",
                severity="error" if entry_gone and inventory.imported_by_project(name) else "warning",
                title=f"Files of {name} are gone, as when a distribution that shared them is uninstalled",
                packages=inventory.packages([name]),
                details=(("Missing", gone[0] + (f" and {len(gone) - 1} more" if len(gone) > 1 else "")),),
                fixes=(Fix(reinstall=(inventory.pin(name),)),),
            )


def _listing(root: str, folder: str) -> frozenset[str]:
    try:
        return frozenset(os.listdir(os.path.join(root, folder)))
    except (OSError, ValueError):
        return frozenset()


def _is_there_after_all(path: str) -> bool:
    """In another letter case, or as bytecode alone."""
    return os.path.exists(path) or os.path.exists(f"{path}c")
