"""Changing dependency files by editing spans of their text, so that all else stays byte for byte."""

import codecs
import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from envdoctor.errors import EnvdoctorError, InputError
from envdoctor.markers import holds
from envdoctor.model import InstallSet, Target, normalise
from envdoctor.sources.files import layouts
from envdoctor.sources.files.conda_names import conda_name_of
from envdoctor.sources.files.constraints import admits, rewrite, versions_in
from envdoctor.sources.files.document import Entry, Place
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
    normalised = [change._replace(name=normalise(change.name)) for change in changes]
    for change in patcher.append_unlisted(normalised):
        patcher.apply(change)
    new = patcher.reader.contents
    return {path: new[path] for path, old in patcher.originals.items() if new[path] != old}


class _Patcher:
    """Reads a file again after each edit, which keeps spans right and proves that it still parses."""

    def __init__(self, install_set: InstallSet, reader: Reader, target: Target | None) -> None:
        self.install_set, self.reader, self.target = install_set, reader, target
        self.originals: dict[str, bytes] = {}

    def append_unlisted(self, changes: list[Change]) -> list[Change]:
        """Add in one edit the hundreds of lines that a constraints file may gain, and return the rest."""
        path, rest, lines = self.install_set.path, [], []
        is_plain = self.reader.open(path).format == "requirements"
        listed = {entry.requirement.name for entry in self._entries()}
        for change in changes:
            if is_plain and not (change.remove or change.beside or change.name in listed):
                lines.append((change.name + _wanted(change), change.reason))
            else:
                rest.append(change)
            listed.add(change.name)
        if lines:
            self._save(path, layouts.append(self._text(path), *lines))
        return rest

    def apply(self, change: Change) -> None:
        if change.remove:
            self._remove(change.name)
        elif self._named(change.name):
            self._make_room(change)
            self._hold_to_bound(change)
        else:
            self._add(change)

    def _make_room(self, change: Change) -> None:
        """Every entry must admit the release, in whichever file it is."""
        for index, (found, _, _) in enumerate(self._named(change.name)):
            if (found.url and change.version) or not admits(found.specifier, change.version, change.bound):
                self._rewrite(self._named(change.name)[index], change)

    def _hold_to_bound(self, change: Change) -> None:
        """One entry is enough for that."""
        named = self._named(change.name)
        allowed = ",".join(filter(None, (entry.requirement.specifier for entry in named)))
        if not versions_in(allowed).is_subset(versions_in(change.bound)):
            self._rewrite(min(named, key=self._reluctance), change)

    def _reluctance(self, entry: Entry) -> tuple[bool, ...]:
        found = entry.requirement
        return (
            not found.url,
            bool(self._obstacle(found.location.path)),
            not found.specifier,
            bool(entry.group),
        )

    def _rewrite(self, entry: Entry, change: Change) -> None:
        location, place = entry.requirement.location, self._place(entry)
        if entry.requirement.url:
            raise CannotPatch(f"{location}: {change.name} comes from a URL or path; change it by hand")
        text, span = self._text(location.path), place.version
        if span is None and place.layout == "lines":
            text, span = layouts.joined(text, place, entry.requirement)
        if span is None:
            raise CannotPatch(f"{location}: set {change.name}{_wanted(change)} by hand")
        start, end = span
        new = rewrite(text[start:end], place.dialect, change.version, change.bound)
        self._save(location.path, text[:start] + new + text[end:])

    def _remove(self, name: str) -> None:
        while listed := [entry for entry in self._installed() if entry.requirement.name == name]:
            location, place = listed[0].requirement.location, self._place(listed[0])
            if place.layout == "section":
                raise CannotPatch(f"{location}: take {name} out by hand")
            self._save(location.path, layouts.delete(self._text(location.path), place))

    def _add(self, change: Change) -> None:
        path, last = self._home_for(change)
        name = conda_name_of(change.name) if last and last.dialect == "conda" else change.name
        if last:
            self._save(path, layouts.insert(self._text(path), last, name, _wanted(change), change.reason))
        elif self.reader.open(path).format == "requirements":
            self._save(path, layouts.append(self._text(path), (name + _wanted(change), change.reason)))
        if not self._named(change.name):
            raise CannotPatch(self._obstacle(path) or f"{path}: add {name}{_wanted(change)} by hand")

    def _home_for(self, change: Change) -> tuple[str, Place | None]:
        """The file for a new entry, and the last entry of the list that it joins."""
        top = self.reader.open(self.install_set.path)
        models = [entry for entry in self._installed() if self._can_be_joined(entry)]
        causes = [entry for name in change.beside for entry in models if entry.requirement.name == name]
        if not causes and (top.format == "requirements" or not models):
            return top.path, None
        in_group = [entry for entry in models if entry.group == self.install_set.label]
        model = causes[0] if causes else (in_group or models)[-1]
        path, holder = model.requirement.location.path, self._place(model).holder
        places = (entry.place for entry in self.reader.open(path).entries)
        return path, max(
            (place for place in places if place and place.holder == holder), key=lambda at: at.item
        )

    def _can_be_joined(self, entry: Entry) -> bool:
        in_list = entry.place is not None and entry.place.layout != "section"
        return in_list and not self._obstacle(entry.requirement.location.path)

    def _entries(self) -> list[Entry]:
        entries, _ = self.reader.select(self.reader.open(self.install_set.path), self.install_set.label)
        return [entry for entry in entries if not self.target or holds(entry.requirement.marker, self.target)]

    def _installed(self) -> list[Entry]:
        return [entry for entry in self._entries() if entry.requirement.role == "install"]

    def _named(self, name: str) -> list[Entry]:
        """Where there is an override, the other entries count for nothing."""
        named = {(each[0].location, each.place): each for each in self._entries() if each[0].name == name}
        return [each for each in named.values() if each.requirement.role == "override"] or [*named.values()]

    def _place(self, entry: Entry) -> Place:
        found = entry.requirement
        obstacle = self._obstacle(found.location.path)
        if obstacle or entry.place is None:
            raise CannotPatch(obstacle or f"{found.location}: change {found.name} by hand")
        return entry.place

    def _obstacle(self, path: str) -> str:
        if lock := self.reader.open(path).lock:
            again = f"run `{lock.relock}`" if lock.relock else "make it again"
            return f"{path} is locked; change {lock.source or 'what it was made from'}, then {again}"
        if not _inside_project(path, self.install_set.path):
            return f"{path} lies outside the project, or is a link that leads out of it"
        return ""

    def _text(self, path: str) -> str:
        return decode(self.reader.bytes_of(path), path).content

    def _save(self, path: str, text: str) -> None:
        if obstacle := self._obstacle(path):
            raise CannotPatch(obstacle)
        original = self.originals.setdefault(path, self.reader.bytes_of(path))
        try:
            self.reader.replace(path, _encode_like(original, text))
        except InputError:
            raise CannotPatch(f"{path} is laid out in a way that cannot be patched safely") from None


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
