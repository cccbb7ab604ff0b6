"""Changing dependency files by editing spans of their text, so that all else stays byte for byte."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from packaging.ranges import VersionRange

from envdoctor.model import InstallSet, Target, normalise
from envdoctor.sources.files import layouts
from envdoctor.sources.files.conda_names import conda_name_of
from envdoctor.sources.files.constraints import admits, rewrite, versions_in
from envdoctor.sources.files.document import Entry, Lock, Place
from envdoctor.sources.files.editor import CannotPatch, Editor, how_to_relock
from envdoctor.sources.files.reader import Reader

__all__ = ["CannotPatch", "Change", "patch"]


class Change(NamedTuple):
    name: str
    version: str = ""  # the resolved release, where one is known; a pin moves to it
    bound: str = ""  # a PEP 440 range, which a range in the file is narrowed to
    remove: bool = False
    reason: str = ""  # named in the comment of an added line
    beside: tuple[str, ...] = ()  # a new line joins the list of the first of these packages that is listed


def patch(
    install_set: InstallSet,
    changes: Sequence[Change],
    pending: Mapping[str, bytes] | None = None,
    target: Target | None = None,
) -> dict[str, bytes]:
    """The new bytes of each file that changes, starting from `pending`. Nothing is written.

    With a target, entries whose marker is false for it are left alone.
    """
    if not changes:
        return {}
    if install_set.locked:  # said before parsing what may be megabytes
        raise CannotPatch(how_to_relock(install_set.path, Lock(install_set.source, install_set.relock)))
    patcher = _Patcher(install_set, Reader(pending or {}), target, {})
    normalised = [change._replace(name=normalise(change.name)) for change in changes]
    for change in patcher.append_unlisted(normalised):
        patcher.apply(change)
    new = patcher.reader.contents
    return {path: new[path] for path, old in patcher.originals.items() if new[path] != old}


class _Patcher(Editor):
    """Decides which entries a change touches."""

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
            return
        old = {entry.requirement.specifier for entry in self._named(change.name)}
        siblings = [each for each in self._siblings() if not each._allowed(change.name).is_empty]
        if old:
            self._make_room(change)
            self._hold_to_bound(change)
        else:
            self._add(change)
        for sibling in siblings:
            sibling._follow(change, old)

    def _siblings(self) -> Iterator["_Patcher"]:
        """The file's other extras and groups, which share its main list."""
        for label in self.reader.open(self.install_set.path).selections:
            if label != self.install_set.label:
                yield _Patcher(
                    self.install_set._replace(label=label), self.reader, self.target, self.originals
                )

    def _follow(self, change: Change, old: set[str]) -> None:
        """A copy of the changed constraint moves with it. Any other was chosen on purpose."""
        if not self._allowed(change.name).is_empty:
            return
        for found, _, _ in self._named(change.name):
            if found.specifier not in old and not admits(found.specifier, change.version, change.bound):
                raise CannotPatch(f"it collides with {found.name}{found.specifier} at {found.location}")
        self._make_room(change)

    def _allowed(self, name: str) -> VersionRange:
        return versions_in(
            ",".join(filter(None, (entry.requirement.specifier for entry in self._named(name))))
        )

    def _make_room(self, change: Change) -> None:
        """Every entry must admit the release, in whichever file it is."""
        for index, (found, _, _) in enumerate(self._named(change.name)):
            if (found.url and change.version) or not admits(found.specifier, change.version, change.bound):
                self._rewrite(self._named(change.name)[index], change)

    def _hold_to_bound(self, change: Change) -> None:
        """One entry is enough for that."""
        if not self._allowed(change.name).is_subset(versions_in(change.bound)):
            self._rewrite(min(self._named(change.name), key=self._reluctance), change)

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
        models = self._joinable()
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

    def _joinable(self) -> list[Entry]:
        in_lists = [entry for entry in self._installed() if entry.place and entry.place.layout != "section"]
        paths = {entry.requirement.location.path for entry in in_lists}
        barred = set(filter(self._obstacle, paths))
        return [entry for entry in in_lists if entry.requirement.location.path not in barred]


def _wanted(change: Change) -> str:
    return change.bound or (f"=={change.version}" if change.version else "")
