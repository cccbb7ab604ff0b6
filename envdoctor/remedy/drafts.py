"""The new contents of files, kept in memory until every plan is made."""

import os
from collections.abc import Collection, Iterable, Mapping

from envdoctor.errors import EnvdoctorError, InputError
from envdoctor.model import Environment, InstallSet
from envdoctor.remedy.diff import unified_diff
from envdoctor.remedy.plan import Move, Plan
from envdoctor.remedy.request import Request
from envdoctor.sources.files import STDIN
from envdoctor.sources.files.patching import Change, patch
from envdoctor.sources.files.reader import Reader
from envdoctor.text import read_bytes, shown, write_atomically


class Drafts:
    def __init__(self, stdin: bytes | None = None) -> None:
        self.originals: dict[str, bytes | None] = {}  # None for a file that does not exist yet
        self.contents: dict[str, bytes] = {}
        self._preview = ""
        if stdin is not None:
            self.originals[STDIN] = self.contents[STDIN] = stdin

    def take_stdin(self, paths: Collection[str]) -> bytes | None:
        if "-" in paths:
            self.originals[STDIN] = self.contents[STDIN] = Reader({}).bytes_of(STDIN)
        return self.contents.get(STDIN)

    def fresh(self) -> "Drafts":
        return Drafts(self.originals.get(STDIN))

    @property
    def piped(self) -> bytes:
        return self.contents.get(STDIN, b"")

    @property
    def changed(self) -> list[str]:
        return [path for path, data in self.contents.items() if data != self.originals[path]]

    def update(self, contents: Mapping[str, bytes]) -> None:
        for path, data in contents.items():
            self.originals.setdefault(path, _on_disk(path))
            self.contents[path] = data

    def constrain(self, path: str, changes: Iterable[Change]) -> None:
        """Add to a constraints file, which keeps what it already holds."""
        path = shown(path)
        self.update({path: self.contents.get(path) or _on_disk(path) or b""})
        self.update(patch(InstallSet(path, ()), list(changes), self.contents))

    def copy(self, source: str, destination: str) -> None:
        """Send the patch of one file to a copy of it."""
        if others := [path for path in self.changed if path != source]:
            raise EnvdoctorError(f"the fix belongs in {others[0]}, so name that file instead of {source}")
        self._preview = self.diff()
        data = self.contents.pop(source) if source in self.contents else read_bytes(source)
        self.update({shown(destination): data})

    def from_environment(self, environment: Environment, plan: Plan, request: Request) -> None:
        """With no dependency file, the freeze stands in for one."""
        if request.constraints:
            self.constrain(
                request.constraints,
                (
                    as_change(move)
                    for move in plan.moves
                    if (not move.remove and move.new != move.old) or (move.bound and not move.new)
                ),
            )
        elif request.to or request.diff:
            frozen = _freeze(environment, plan.moves)
            self._preview = unified_diff("requirements.txt", _freeze(environment, ()), frozen)
            self.update({shown(request.to): frozen} if request.to else {})

    def diff(self) -> str:
        return self._preview or "".join(
            unified_diff(path, self.originals[path], self.contents[path]) for path in self.changed
        )

    def write(self) -> tuple[str, ...]:
        paths = tuple(path for path in self.changed if path != STDIN)
        for path in paths:
            if _on_disk(path) != self.originals[path]:
                raise InputError(path, "changed while the fix was being planned; nothing was written")
        for path in paths:
            try:
                write_atomically(path, self.contents[path])
            except OSError as error:
                raise InputError(path, f"cannot be written: {error.strerror}") from None
        return paths


def as_change(move: Move, beside: Iterable[str] = ()) -> Change:
    return Change(move.name, move.new, move.bound, move.remove, move.reason, tuple(beside))


def _on_disk(path: str) -> bytes | None:
    return read_bytes(path) if os.path.exists(path) else None


def _freeze(environment: Environment, moves: Iterable[Move]) -> bytes:
    lines = {
        name: f"# {name} {each.version} was installed from a URL or path"
        if each.origin in ("editable", "url")
        else f"{name}=={each.version}"
        for name, each in environment.distributions.items()
        if name != "pip"
    }
    lines |= {move.name: "" if move.remove else move.requirement for move in moves}
    return "".join(f"{line}\n" for _, line in sorted(lines.items()) if line).encode()
