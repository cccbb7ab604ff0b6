"""From paths to install sets: following includes, and joining each group with the main list."""

import functools
import os
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping

from envdoctor.errors import InputError
from envdoctor.model import DependencyFile, InstallSet, Location, Skipped
from envdoctor.sources.files import formats
from envdoctor.sources.files.document import Document, Entry, Include, Selection
from envdoctor.sources.files.requirements import holds_constraints
from envdoctor.text import MAX_FILE_BYTES, decode, read_bytes, shown

STDIN = "<stdin>"
MAX_INCLUDE_DEPTH = 64
MAX_GROUPS = 1000


def read_files(
    paths: Iterable[str | os.PathLike[str]],
    *,
    stdin: bytes | None = None,
    pending: Mapping[str, bytes] | None = None,
    optional: Collection[str] = (),
) -> tuple[tuple[DependencyFile, ...], tuple[InstallSet, ...]]:
    """Read files and all they include.

    `pending` holds contents that stand in for those on disk. A path in `optional` was found by a
    search instead of being asked for, and is listed as skipped if it cannot be read.
    """
    reader = Reader({**(pending or {}), **({STDIN: stdin} if stdin is not None else {})})
    sets: dict[str, list[InstallSet]] = {}
    unread = []
    for path in paths:
        try:
            document = reader.open(STDIN if path in ("-", STDIN) else shown(path))
            sets[document.path] = reader.sets_of(document)
        except InputError as error:
            if path not in optional:
                raise
            unread.append(
                DependencyFile(shown(path), "unreadable", skipped=(Skipped(shown(path), str(error)),))
            )
    files = (*(document.as_file() for document in reader.documents.values()), *unread)
    return files, tuple(_standing_alone(sets))


def _standing_alone(sets: Mapping[str, list[InstallSet]]) -> Iterator[InstallSet]:
    """Sets of the files that get installed by themselves, those that others include coming first."""
    included = {path for found in sets.values() for each in found for path in each.files[1:]}
    for path in sorted(sets, key=lambda path: path not in included):
        is_default = os.path.basename(path).lower() == "requirements.txt"
        yield from (each for each in sets[path] if path not in included or each.locked or is_default)


class Reader:
    """Parses each file once, however many others include it."""

    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self.contents = {path if path == STDIN else shown(path): data for path, data in contents.items()}
        self.documents: dict[str, Document] = {}  # by real path
        self._real = functools.cache(os.path.realpath)

    def open(self, path: str, *, included: bool = False) -> Document:
        real = self._real(path)
        if real not in self.documents:
            text = decode(self.bytes_of(path), path).content
            self.documents[real] = formats.parse(path, text, included=included)
        return self.documents[real]

    def bytes_of(self, path: str) -> bytes:
        if path not in self.contents:
            self.contents[path] = _read_stdin() if path == STDIN else read_bytes(path)
        return self.contents[path]

    def replace(self, path: str, data: bytes) -> None:
        self.contents[path] = data
        old = self.documents.pop(self._real(path))
        self.open(path, included=old.format == "requirements")

    def sets_of(self, document: Document) -> list[InstallSet]:
        if len(document.selections) > MAX_GROUPS:
            raise document.refuse(f"more than {MAX_GROUPS:,} extras, groups and environments")
        distinct: dict[object, InstallSet] = {}
        for label in document.selections:
            found = self._install_set(document, label)
            distinct.setdefault((found.requirements, found.python, found.platforms), found)
        return list(distinct.values())

    def select(self, document: Document, label: str) -> tuple[list[Entry], list[Document]]:
        """The entries of one install set, and the files that they come from."""
        groups = _closure(document, label)
        constraints = document.format == "requirements" and holds_constraints(document.path)
        visited: dict[tuple[Document, bool], None] = {}
        entries = list(self._walk((document,), groups, constraints, visited))
        if any("extra" in found.marker or "dependency_groups" in found.marker for found, _, _ in entries):
            from envdoctor.sources.files.conditions import settled

            entries = list(settled(entries, groups))
        return entries, list(dict.fromkeys(each for each, _ in visited))

    def _install_set(self, document: Document, label: str) -> InstallSet:
        entries, documents = self.select(document, label)
        selection = document.selections[label]
        source, relock = document.lock or ("", "")
        return InstallSet(
            document.path,
            tuple(dict.fromkeys(entry.requirement for entry in entries)),
            label,
            files=tuple(each.path for each in documents),
            locked=document.lock is not None,
            source=source,
            relock=relock,
            library=document.library,
            python=selection.python or next((each.python for each in documents if each.python), ""),
            platforms=selection.platforms,
            indexes=tuple(dict.fromkeys(index for each in documents for index in each.indexes)),
        )

    def _walk(
        self,
        chain: tuple[Document, ...],
        groups: Collection[str],
        constraints: bool,
        visited: dict[tuple[Document, bool], None],
    ) -> Iterator[Entry]:
        document = chain[-1]
        if (document, constraints) in visited:
            return
        visited[document, constraints] = None
        for entry in document.entries:
            if entry.group in groups and entry.requirement.role != "build":
                yield (
                    entry._replace(requirement=entry.requirement._replace(role="constraint"))
                    if constraints
                    else entry
                )
        for include in document.includes:
            if include.group in groups and (inner := self._follow(chain, include)):
                # As in pip, `-r` installs even when it stands in a constraints file.
                yield from self._walk((*chain, inner), ("",), include.constraints, visited)

    def _follow(self, chain: tuple[Document, ...], include: Include) -> Document | None:
        document = chain[-1]
        written = include.path if "://" in include.path else include.path.removeprefix("file:")
        path = shown(os.path.join(os.path.dirname(document.path), written))
        if why := self._unreachable(written, path):
            document.skip(include.path, Location(document.path, include.line), why)
            return None
        if len(chain) > MAX_INCLUDE_DEPTH:
            raise document.refuse(f"includes go deeper than {MAX_INCLUDE_DEPTH} files", include.line)
        inner = self.open(path, included=True)
        if inner in chain:
            cycle = " -> ".join(each.path for each in (*chain[chain.index(inner) :], inner))
            raise document.refuse(f"the includes form a cycle: {cycle}", include.line)
        return inner

    def _unreachable(self, written: str, path: str) -> str:
        if "://" in written:
            return "an include from a URL, which is never fetched"
        if "${" in written:
            return "an include with a variable, which is never expanded"
        return "" if path in self.contents or os.path.lexists(path) else "the included file does not exist"


def _closure(document: Document, label: str) -> set[str]:
    """A group may take in others, as an extra named `all` does."""
    groups: set[str] = set()
    waiting = list(document.selections[label].groups)
    while waiting:
        group = waiting.pop()
        if group and group not in groups:
            waiting += document.selections.get(group, Selection(())).groups
        groups.add(group)
    return groups


def _read_stdin() -> bytes:
    data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(STDIN, f"larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")
    return data
