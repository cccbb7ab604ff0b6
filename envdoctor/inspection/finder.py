"""Finds modules as the import system would, and tells whose they are."""

import functools
import os
from collections.abc import Collection, Container, Iterable, Sequence

from envdoctor.inspection import stdlib
from envdoctor.inspection.owners import Owners
from envdoctor.inspection.values import UNOWNED, Module
from envdoctor.model import PROJECT, PYTHON, Environment
from envdoctor.versions import minor_of

BINARY = (".so", ".pyd", ".pyc")


class Finder:
    def __init__(self, environment: Environment, root: str, project_files: Iterable[str]) -> None:
        self.environment, self.root = environment, root
        self.python = (3, minor_of(environment.target.python))
        self.project_files = set(project_files)
        self.owners = Owners(environment)
        self.modules: dict[object, Module] = {}
        self.installed: dict[str, Module | None] = {}
        self.sought: dict[str, set[str]] = {}  # the modules and distributions that each owner asked for
        self.states: dict[str, object] = {}
        self.listing = functools.cache(functools.partial(_listing, hidden=self.owners.replaced_paths()))

    def top_level(self, name: str, importer: Module | None = None) -> Module | None:
        if name not in self.installed:
            self.installed[name] = self._standard(name) or self._among(self._sites(name), name, None)
        installed = self.installed[name]
        if importer:
            self.note_sought(importer.owner, name)
        if importer and importer.owner == PROJECT and not (installed and installed.owner == PYTHON):
            local = self._among(self._project_folders(importer), name, None)
            if local and (local.path or not installed):
                return local
        return installed

    def sources(self, owner: str) -> Collection[str]:
        return self.project_files if owner == PROJECT else self.owners.sources(owner)

    def note_sought(self, owner: str, name: str) -> None:
        self.sought.setdefault(owner, set()).add(name)

    def child(self, parent: Module, name: str) -> Module | None:
        if name not in parent.children:
            parent.children[name] = self._among(parent.folders, name, parent)
        return parent.children[name]

    def is_compiled(self, module: Module) -> bool:
        """Whether a binary beside the source is what really runs."""
        folder, file = os.path.split(module.path)
        stem = file.partition(".")[0]
        return f"{stem}.so" in self.listing(folder)[0]

    def at(self, path: str) -> Module | None:
        """The module of one of the project's files."""
        folder, name = os.path.split(os.path.splitext(path)[0])
        if name == "__init__":
            folder, name = os.path.split(folder)
        package = os.path.join(folder, "__init__.py")
        parent = self.at(package) if package in self.project_files and package != path else None
        return self.child(parent, name) if parent else self._among((folder,), name, None)

    def _project_folders(self, importer: Module) -> tuple[str, ...]:
        while importer.parent:
            importer = importer.parent
        beside = os.path.dirname(importer.folders[0] if importer.folders else importer.path)
        return beside, self.root, os.path.join(self.root, "src")

    def _sites(self, name: str) -> tuple[str, ...]:
        return *self.environment.sites, *self.owners.editable_folders.get(name, ())

    def _standard(self, name: str) -> Module | None:
        folder = self.environment.stdlib
        if stdlib.lacks(name, self.python) or stdlib.is_foreign(name, self.environment.target.platform):
            return None
        found = self._among((folder,), name, None) if folder else None
        if found and found.path:
            found.owner = PYTHON
            return found
        return Module(name, "", (), PYTHON, None) if stdlib.is_standard(name) else None

    def _among(self, folders: Sequence[str], name: str, parent: Module | None) -> Module | None:
        portions = []
        for folder in folders:
            files, subfolders = self.listing(folder)
            inner = os.path.join(folder, name)
            if name in subfolders and (initialiser := self.listing(inner)[0].get("__init__")):
                inside = self._all_of(name, folders) if self.environment.replaced is not None else (inner,)
                return self._module(name, os.path.join(inner, initialiser), inside, parent)
            if name in files:
                return self._module(name, os.path.join(folder, files[name]), (), parent)
            if name in subfolders:
                portions.append(inner)
        return self._module(name, "", tuple(portions), parent) if portions else None

    def _all_of(self, name: str, folders: Sequence[str]) -> tuple[str, ...]:
        """Unpacked wheels stand for one folder, in which their packages would merge."""
        return tuple(os.path.join(folder, name) for folder in folders if name in self.listing(folder)[1])

    def _module(self, name: str, path: str, folders: tuple[str, ...], parent: Module | None) -> Module:
        if (path or folders) not in self.modules:
            dotted = f"{parent.name}.{name}" if parent else name
            owner = self._owner(path or folders[0], parent)
            self.modules[path or folders] = Module(dotted, path, folders, owner, parent)
        return self.modules[path or folders]

    def _owner(self, path: str, parent: Module | None) -> str:
        if parent and parent.owner in (PYTHON, PROJECT):
            return parent.owner
        if path in self.project_files:
            return PROJECT
        return self.owners.of(path) or (parent.owner if parent else UNOWNED)


def _listing(folder: str, hidden: Container[str]) -> tuple[dict[str, str], set[str]]:
    """The file of each module in a folder, and its subfolders. Source wins: it can be read."""
    files: dict[str, str] = {}
    folders = set()
    try:
        for entry in os.scandir(folder):
            if entry.path in hidden:
                continue
            stem = entry.name.partition(".")[0]
            if entry.name.endswith(BINARY[:2]):
                files[f"{stem}.so"] = entry.name
            if entry.name == f"{stem}.py" or (entry.name.endswith(BINARY) and stem not in files):
                files[stem] = entry.name
            elif stem == entry.name and entry.is_dir():
                folders.add(stem)
    except OSError:
        pass
    return files, folders
