"""The files of the project: its dependency files, and its code as evidence of what it uses."""

import bisect
import functools
import itertools
import os
import sys
from collections.abc import Iterable, Iterator

from envdoctor import cache
from envdoctor.errors import EnvdoctorError, InputError
from envdoctor.model import Location
from envdoctor.sources.git import git, repository_root
from envdoctor.sources.layout import ENVIRONMENT_MARKS
from envdoctor.text import read_or_empty, shown

MAX_FILES = 1_000_000
MAX_SOURCE_BYTES = 4 * 2**20
FOREIGN_FOLDERS = ("site-packages", "node_modules", "__pycache__", ".git", ".tox", ".nox", ".pixi", ".eggs")
MAIN_FILES = ("pyproject.toml", "requirements.txt", "setup.cfg", "setup.py", "environment.yml", "Pipfile")


class Project:
    def __init__(self, root: str, exclude: Iterable[str] = ()) -> None:
        self.root = os.path.abspath(root)
        self._excluded = tuple(os.path.join(os.path.abspath(path), "") for path in exclude)
        self._uses: dict[str, Location | None] = {}
        self._parts: dict[str, Project] = {self.root: self}

    @functools.cached_property
    def files(self) -> tuple[str, ...]:
        """Absolute paths, without environments and what git ignores. A home or root folder has none."""
        if is_home_or_root(self.root):
            return ()
        paths = _known_to_git(self.root) or list(itertools.islice(_walk(self.root), MAX_FILES + 1))
        if len(paths) > MAX_FILES:
            raise InputError(
                self.root, f"more than {MAX_FILES:,} files; run envdoctor in the project's folder"
            )
        return tuple(sorted(path for path in paths if not (path + os.sep).startswith(self._excluded)))

    @functools.cached_property
    def python_files(self) -> tuple[str, ...]:
        return tuple(path for path in self.files if path.endswith(".py"))

    @property
    def main_dependency_files(self) -> list[str]:
        """Those that say what the project asks for, when only its environment is checked."""
        paths = (os.path.join(self.root, name) for name in MAIN_FILES)
        return [shown(path) for path in paths if os.path.isfile(path)] if self.files else []

    def part(self, folder: str) -> "Project":
        """The code under a folder, or all of it for a folder that has none."""
        if folder not in self._parts:
            self._parts[folder] = _Part(folder, self)
        return self._parts[folder]

    @functools.cached_property
    def stamp(self) -> str:
        """Changes whenever the code does."""
        return self.root + cache.stamp_of_all(self.python_files)

    def find_use(self, entries: tuple[str, ...]) -> Location | None:
        """The first place that matches an entry of a rule's `uses`."""
        for entry in entries:
            if entry not in self._uses:
                self._uses[entry] = next(self._places(entry), None)
        return next(filter(None, map(self._uses.get, entries)), None)

    @functools.cached_property
    def _sources(self) -> dict[str, bytes]:
        return {path: read_or_empty(path, MAX_SOURCE_BYTES) for path in self.python_files}

    def _places(self, entry: str) -> Iterator[Location]:
        from envdoctor.knowledge.usage import Usage, words_of

        words = [word.encode() for word in words_of(entry)]
        for path, source in self._sources.items():
            if all(word in source for word in words) and (line := Usage(source).line_of(entry)):
                yield Location(shown(path), line)


class _Part(Project):
    def __init__(self, folder: str, whole: Project) -> None:
        super().__init__(folder)
        self._whole = whole

    @functools.cached_property
    def files(self) -> tuple[str, ...]:
        code = self._whole.python_files
        start, end = (bisect.bisect(code, self.root + os.sep + edge) for edge in ("", chr(sys.maxunicode)))
        return code[start:end]

    def find_use(self, entries: tuple[str, ...]) -> Location | None:
        return super().find_use(entries) if self.files else self._whole.find_use(entries)


def is_home_or_root(folder: str) -> bool:
    real = os.path.realpath(folder)
    return real in (os.path.realpath(os.path.expanduser("~")), os.path.dirname(real))


def _known_to_git(root: str) -> list[str]:
    if not repository_root(root):
        return []
    try:
        listed = git(
            "ls-files", "-zco", "--exclude-standard", *(f"-x{name}" for name in FOREIGN_FOLDERS), cwd=root
        )
    except EnvdoctorError:
        return []
    names = dict.fromkeys(os.fsdecode(listed).split("\0")[:-1])
    marks = [(name, mark) for mark in ENVIRONMENT_MARKS for name in names if mark in name]
    environments = tuple({name.partition(mark)[0] for name, mark in marks if mark in name.split("/")} - {""})
    prefix = os.path.join(root, "")
    return [prefix + name.replace("/", os.sep) for name in names if not name.startswith(environments)]


def _walk(root: str) -> Iterator[str]:
    for parent, folders, files in os.walk(root):
        if parent != root and any(mark in files or mark in folders for mark in ENVIRONMENT_MARKS):
            folders.clear()
            continue
        folders[:] = [name for name in folders if name not in FOREIGN_FOLDERS]
        yield from (parent + os.sep + name for name in files)
