"""The files of one install set while they are being patched, and which of them may be."""

import codecs
import os

from envdoctor.errors import EnvdoctorError, InputError
from envdoctor.markers import holds
from envdoctor.model import InstallSet, Target
from envdoctor.sources.files.document import Entry, Lock, Place
from envdoctor.sources.files.reader import STDIN, Reader
from envdoctor.text import decode, is_inside


class CannotPatch(EnvdoctorError):
    """A change that no safe edit can make. The message says what to do by hand."""


class Editor:
    """Reads a file again after each edit, which keeps spans right and proves that it still parses."""

    def __init__(
        self, install_set: InstallSet, reader: Reader, target: Target | None, originals: dict[str, bytes]
    ) -> None:
        self.install_set, self.reader, self.target, self.originals = install_set, reader, target, originals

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
            return how_to_relock(path, lock)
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


def how_to_relock(path: str, lock: Lock) -> str:
    again = f"run `{lock.relock}`" if lock.relock else "make it again"
    return f"{path} is locked; change {lock.source or 'what it was made from'}, then {again}"


def _inside_project(path: str, named: str) -> bool:
    """The project is the current folder, or that of a file which the user named outside it."""
    if path == STDIN:
        return True
    here, real = os.path.realpath(os.getcwd()), os.path.realpath(path)
    root = os.path.realpath(os.path.dirname(named)) if os.path.isabs(named) else here
    return is_inside(real, root) and ".git" not in real[len(root) :].split(os.sep)


def _encode_like(original: bytes, text: str) -> bytes:
    encoding = decode(original, "").encoding
    # These two codecs read either byte order, but write only the machine's.
    if encoding in ("utf-16", "utf-32"):
        encoding += "-be" if original.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else "-le"
        text = f"\ufeff{text}"
    return text.encode(encoding)
