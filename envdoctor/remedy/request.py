"""What the user asks of `fix`, beyond what to look at."""

from collections.abc import Iterable
from typing import NamedTuple

from envdoctor.model import Finding, normalise


class Request(NamedTuple):
    diff: bool = False
    to: str | None = None
    constraints: str | None = None
    apply: bool = False
    only: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    as_of: str | None = None

    @property
    def kept(self) -> list[str]:
        return [normalise(name) for name in self.keep]

    def wanted(self, findings: Iterable[Finding]) -> list[Finding]:
        """A note is not worth a change unless it is asked for."""
        return [each for each in findings if (each.id in self.only if self.only else each.severity != "note")]
