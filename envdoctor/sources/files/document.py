"""What every format is read into: entries that know their place in the text."""

import bisect
import functools
import itertools
import re
from typing import Any, Literal, NamedTuple

from envdoctor.errors import InputError
from envdoctor.model import DependencyFile, Location, Requirement, Skipped
from envdoctor.sources.files import pep508

Span = tuple[int, int]
Dialect = Literal["pep440", "poetry", "conda"]
Layout = Literal["lines", "ini", "yaml", "array", "table", "section"]

MAX_DIGITS = 100
MAX_ENTRIES = 500_000  # in a lock, a package counts once for each group that needs it
NEVER = "never installed"  # the group of entries that are listed, but in no install set
IGNORE = re.compile(r"#[ \t]*envdoctor:[ \t]*ignore\[([^\]\[#\r\n]*)\]")


class Place(NamedTuple):
    """Where an entry is written, and how."""

    item: Span  # the whole entry: its line, its string with the quotes, or its key and value
    layout: Layout
    holder: object = ""  # equal for the entries of one list
    version: Span | None = None  # its version constraint, which is empty when it has none
    dialect: Dialect = "pep440"


class Entry(NamedTuple):
    requirement: Requirement
    group: str = ""
    place: Place | None = None  # None for what cannot be patched


class Include(NamedTuple):
    path: str  # as written
    line: int
    constraints: bool = False
    group: str = ""


class Selection(NamedTuple):
    """The groups that one way of installing the file takes."""

    groups: tuple[str, ...]
    python: str = ""
    platforms: tuple[str, ...] = ()


class Lock(NamedTuple):
    source: str = ""
    relock: str = ""


class Document:
    """One file. The module of its format fills it in."""

    def __init__(self, path: str, text: str, format: str) -> None:
        self.path, self.text, self.format = path, text, format
        self.entries: list[Entry] = []
        self.includes: list[Include] = []
        self.skipped: list[Skipped] = []
        self.indexes: list[str] = []
        self.selections: dict[str, Selection] = {"": Selection(("",))}
        self.lock: Lock | None = None
        self.library = False
        self.python = ""

    def split_lines(self) -> list[str]:
        # Only pip also ends a line at a form feed and the like.
        pip_style = self.format == "requirements"
        return self.text.splitlines(True) if pip_style else re.findall(r".*\n|.+", self.text)

    @functools.cached_property
    def line_starts(self) -> list[int]:
        return list(itertools.accumulate(map(len, self.split_lines()), initial=0))

    def line_at(self, offset: int) -> int:
        return bisect.bisect_right(self.line_starts, offset, hi=max(len(self.line_starts) - 1, 1))

    def at(self, offset: int) -> Location:
        return Location(self.path, self.line_at(offset))

    def refuse(self, cause: str, line: int | None = None) -> InputError:
        return InputError(self.path, cause, line)

    def skip(self, what: str, location: Location, why: str) -> None:
        self.skipped.append(Skipped(f"{pep508.bare_url(what)} ({location})", why))

    def name_index(self, url: str) -> None:
        self.indexes.append(pep508.bare_url(url))

    def offer(self, group: str, *more: str, with_main: bool = True) -> None:
        """Make an extra or group installable, together with the main list and any further groups."""
        known = self.selections.get(group, Selection(("", group) if with_main else (group,)))
        self.selections[group] = known._replace(groups=(*known.groups, *more))

    def fold_own_extras(self, project: str) -> None:
        """An extra that requires `project[a,b]` takes in those extras, not a release from the index."""
        for requirement, group, _ in self.entries:
            if requirement.name == project and group:
                self.offer(group, *requirement.extras)
        self.entries = [
            each._replace(group=NEVER) if each[0].name == project else each for each in self.entries
        ]

    def add(self, requirement: Requirement, group: str = "", place: Place | None = None) -> None:
        if len(requirement.specifier) > MAX_DIGITS and re.search(
            rf"\d{{{MAX_DIGITS}}}", requirement.specifier
        ):
            raise self.refuse(f"a version number has {MAX_DIGITS} digits or more", requirement.location.line)
        if len(self.entries) == MAX_ENTRIES:
            raise self.refuse(f"more than {MAX_ENTRIES:,} entries")
        if requirement.url:
            requirement = requirement._replace(url=pep508.bare_url(requirement.url))
            self.skip(
                requirement.name, requirement.location, "comes from a URL or path, so its version is unknown"
            )
        self.entries.append(Entry(requirement, group, place))

    def add_text(self, text: str, place: Place, group: str = "", **fields: Any) -> None:
        """Add a requirement as pip takes one: PEP 508, a URL or a path."""
        location = self.at(place.item[0])
        try:
            requirement = pep508.parse(text, location)
        except pep508.Unknowable as reason:
            self.skip(reason.what, location, reason.why)
            return
        version = pep508.version_span(self.text, *place.item, requirement)
        self.add(requirement._replace(**fields), group, place._replace(version=version))

    def as_file(self) -> DependencyFile:
        # A lock repeats a package for each group that needs it.
        unique = {(*found[:3], found.role): found for found, _, _ in self.entries}
        requirements = sorted(unique.values(), key=lambda found: found.location.line or 0)
        skipped = tuple(dict.fromkeys(self.skipped))
        return DependencyFile(self.path, self.format, tuple(requirements), skipped, self._ignores())

    def _ignores(self) -> tuple[tuple[int, str], ...]:
        comments = list(IGNORE.finditer(self.text))
        owners = self._owners_of_lines() if comments else {}
        found = []
        for comment in comments:
            line = self.line_at(comment.start())
            if line not in owners and not self.text[self.line_starts[line - 1] : comment.start()].strip(
                " \t#"
            ):
                line += 1  # a comment on a line of its own is about the next one
            found += [(owners.get(line, line), id) for id in comment[1].replace(",", " ").split()]
        return tuple(found)

    def _owners_of_lines(self) -> dict[int, int]:
        """For each line of an entry, the line that the entry starts on."""
        spans = [tuple(map(self.line_at, entry.place.item)) for entry in self.entries if entry.place]
        return {line: first for first, last in spans for line in range(first, last + 1)}
