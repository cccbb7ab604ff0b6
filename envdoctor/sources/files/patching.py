"""Changing dependency files by editing spans of their text, so that all else stays byte for byte."""

import codecs
import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from envdoctor.errors import EnvdoctorError, InputError
from envdoctor.markers import holds
from envdoctor.model import InstallSet, Target, normalise
from envdoctor.sources.files import constraints, layouts
from envdoctor.sources.files.document import Document, Entry, Place
from envdoctor.sources.files.reader import STDIN, Reader
from envdoctor.text import decode


class Change(NamedTuple):
    name: str
    version: str = ""  # the resolved release, where one is known; a pin moves to it
    bound: str = ""  # a PEP 440 range, which a range in the file is narrowed to
    remove: bool = False
    reason: str = ""  # named in the comment of an added line
    beside: tuple[str, ...] = ()  # a new line joins the list of the first of these packages that is listed


class CannotPatch(EnvdoctorError):
    """A change that no safe edit can make. The message says what to do by hand."""


def patch(
    install_set: InstallSet,
    changes: Sequence[Change],
    pending: Mapping[str, bytes] | None = None,
    target: Target | None = None,
) -> dict[str, bytes]:
    """The new bytes of each file that changes, starting from `pending`. Nothing is written.

    With a target, entries whose marker is false for it are left alone.
    """
    patcher = _Patcher(install_set, Reader(pending or {}), target)
    for change in changes:
        patcher.apply(change._replace(name=normalise(change.name)))
    new = patcher.reader.contents
    return {path: new[path] for path, old in patcher.originals.items() if new[path] != old}


class _Patcher:
    """Reads a file again after each edit, which keeps spans right and proves that it still parses."""

    def __init__(self, install_set: InstallSet, reader: Reader, target: Target | None) -> None:
        self.install_set, self.reader, self.target = install_set, reader, target
        self.originals: dict[str, bytes] = {}

    def apply(self, change: Change) -> None:
        if change.remove:
            self._remove(change.name)
            return
        for index, entry in enumerate(self._named(change.name)):
            if not constraints.admits(entry.requirement.specifier, change.version, change.bound):
                self._rewrite(self._named(change.name)[index], change)
        named = self._named(change.name)
        allowed = ",".join(filter(None, (entry.requirement.specifier for entry in named)))
        if not named:
            self._add(change)
        elif not constraints.versions_in(allowed).is_subset(constraints.versions_in(change.bound)):
            self._rewrite(min(named, key=self._reluctance), change)
        elif any(entry.requirement.url for entry in named) and change.version:
            self._place(min(named, key=lambda entry: not entry.requirement.url))

    def _entries(self) -> list[Entry]:
        document = self.reader.open(self.install_set.path)
        entries, _ = self.reader.select(document, self.install_set.label)
        return [entry for entry in entries if not self.target or holds(entry.requirement.marker, self.target)]

    def _named(self, name: str) -> list[Entry]:
        named = {
            (entry[0].location, entry.place): entry
            for entry in self._entries()
            if entry.requirement.name == name
        }
        overrides = [entry for entry in named.values() if entry.requirement.role == "override"]
        return overrides or list(named.values())

    def _reluctance(self, entry: Entry) -> tuple[bool, ...]:
        """Of several entries for a package, the bound goes to one that has a constraint, in the main list."""
        found = entry.requirement
        return (
            bool(self._obstacle(self._document(entry))),
            not found.url,
            not found.specifier,
            bool(entry.group),
        )

    def _rewrite(self, entry: Entry, change: Change) -> None:
        document, place = self._document(entry), self._place(entry)
        if place.version is None:
            raise CannotPatch(f"{entry.requirement.location}: set {change.name}{_wanted(change)} by hand")
        start, end = place.version
        new = constraints.rewrite(document.text[start:end], place.dialect, change.version, change.bound)
        self._save(document, document.text[:start] + new + document.text[end:])

    def _remove(self, name: str) -> None:
        while listed := [
            entry for entry in self._entries() if entry[0].name == name and entry[0].role == "install"
        ]:
            document = self._document(listed[0])
            self._save(document, layouts.delete(document.text, self._place(listed[0], to_remove=True)))

    def _add(self, change: Change) -> None:
        document, last = self._home_for(change)
        name = change.name
        if last and last.dialect == "conda":
            from envdoctor.sources.files.conda_names import conda_name_of

            name = conda_name_of(name)
        if last:
            self._save(document, layouts.insert(document.text, last, name, _wanted(change), change.reason))
        elif document.format == "requirements":
            self._save(document, layouts.append(document.text, name + _wanted(change), change.reason))
        if not self._named(change.name):
            raise CannotPatch(
                self._obstacle(document) or f"{document.path}: add {name}{_wanted(change)} by hand"
            )

    def _home_for(self, change: Change) -> tuple[Document, Place | None]:
        """The file for a new entry, and the last entry of the list that it joins."""
        top = self.reader.open(self.install_set.path)
        entries = [entry for entry in self._entries() if entry.place and entry.requirement.role == "install"]
        free = {
            path
            for path in {each[0].location.path for each in entries}
            if not self._obstacle(self.reader.open(path))
        }
        entries = [
            each
            for each in entries
            if each[0].location.path in free and each.place and each.place.layout != "section"
        ]
        causes = [entry for name in change.beside for entry in entries if entry.requirement.name == name]
        own = [entry for entry in entries if entry.requirement.location.path == top.path]
        in_group = [entry for entry in own if entry.group == self.install_set.label]
        if not causes and (top.format == "requirements" or not entries):
            return top, None
        model = causes[0] if causes else (in_group or own or entries)[-1]
        document, holder = self._document(model), model.place and model.place.holder
        return document, max(
            each.place for each in document.entries if each.place and each.place.holder == holder
        )

    def _document(self, entry: Entry) -> Document:
        return self.reader.open(entry.requirement.location.path)

    def _place(self, entry: Entry, *, to_remove: bool = False) -> Place:
        found = entry.requirement
        if obstacle := self._obstacle(self._document(entry)):
            raise CannotPatch(obstacle)
        if found.url and not to_remove:
            raise CannotPatch(f"{found.location}: {found.name} comes from a URL or path; change it by hand")
        if entry.place is None or (to_remove and entry.place.layout == "section"):
            raise CannotPatch(f"{found.location}: change {found.name} by hand")
        return entry.place

    def _obstacle(self, document: Document) -> str:
        if document.lock:
            source, relock = document.lock
            way = f"change {source}" if source else "change what it was made from"
            return (
                f"{document.path} is locked; {way}, then {f'run `{relock}`' if relock else 'make it again'}"
            )
        if not _inside_project(document.path, self.install_set.path):
            return f"{document.path} lies outside the project, or is a link that leads out of it"
        return ""

    def _save(self, document: Document, text: str) -> None:
        if obstacle := self._obstacle(document):
            raise CannotPatch(obstacle)
        original = self.originals.setdefault(document.path, self.reader.bytes_of(document.path))
        self.reader.replace(document.path, _encode_like(original, text))
        try:
            self.reader.open(document.path, included=document.format == "requirements")
        except InputError:
            raise CannotPatch(f"{document.path} is laid out in a way that cannot be patched safely") from None


def _wanted(change: Change) -> str:
    return change.bound or (f"=={change.version}" if change.version else "")


def _inside_project(path: str, named: str) -> bool:
    """The project is the current folder, or that of a file which the user named outside it."""
    if path == STDIN:
        return True
    here, real = os.path.realpath(os.getcwd()), os.path.realpath(path)
    root = os.path.realpath(os.path.dirname(named)) if os.path.isabs(named) else here
    return real.startswith(os.path.join(root, "")) and ".git" not in real[len(root) :].split(os.sep)


def _encode_like(original: bytes, text: str) -> bytes:
    encoding = decode(original, "").encoding
    # These two codecs read either byte order, but write only the machine's.
    if encoding in ("utf-16", "utf-32"):
        encoding += "-be" if original.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else "-le"
        text = f"\ufeff{text}"
    return text.encode(encoding)
