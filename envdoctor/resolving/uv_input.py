"""The only text that uv is given to resolve."""

import re
from collections.abc import Iterable, Mapping

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet

from envdoctor.index.client import Index
from envdoctor.model import normalise
from envdoctor.resolving.conflicts import Unresolvable
from envdoctor.resolving.stubs import rejected_lines
from envdoctor.versions import without_label


class Inputs:
    """Writes uv's input from parsed requirements alone, so that no option or URL gets through."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self.pinned: set[str] = set()
        self.approximate: dict[str, str] = {}

    def rewrite(self, lines: Iterable[str]) -> str:
        return "".join(f"{self._rewritten(line)}\n" for line in lines)

    def _rewritten(self, line: str) -> str:
        try:
            requirement = Requirement(line)
        except InvalidRequirement:
            raise Unresolvable(f"{line!r} is not a valid requirement.") from None
        # In its normal form a name cannot end in .zip or .whl, which uv would take for a path.
        name = requirement.name = normalise(requirement.name)
        if requirement.url:
            raise Unresolvable(f"{name} comes from a URL, so its version is not known.", [name])
        clauses = [self._clause(name, each.operator, each.version) for each in requirement.specifier]
        requirement.specifier = SpecifierSet(",".join(clauses))
        return str(requirement)

    def _clause(self, name: str, operator: str, version: str) -> str:
        if operator not in ("==", "===") or "*" in version:
            return operator + version
        self.pinned.add(name)
        if "+" in version and "+" not in getattr(self._index.release(name, version), "version", ""):
            self.approximate[name] = version
            return "==" + without_label(version)
        return operator + version


def preferred(versions: Mapping[str, str]) -> str:
    pins = (f"{normalise(name)}=={without_label(version)}" for name, version in versions.items())
    return "".join(
        f"{pin}\n" for pin in pins if not rejected_lines([pin]) and re.fullmatch(r"[\w.!=-]+", pin)
    )
