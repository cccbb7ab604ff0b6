"""Names that some code assigns from outside, as monkey-patches and frameworks do."""

import os
import re
from collections.abc import Iterator

from envdoctor.inspection.faults import Fault
from envdoctor.inspection.walk.frame import Walk
from envdoctor.model import PYTHON

NOT_SELF = r"(?<!\bself)"


def paths_around(walk: Walk, fault: Fault) -> list[str]:
    """The files of both parties, and all others that were loaded."""
    owners = dict.fromkeys([fault.user, *(module.owner for module in fault.providers)])
    loaded = (module.path for module in walk.loaded if module.owner != PYTHON)
    return list(dict.fromkeys([*(path for owner in owners for path in walk.finder.sources(owner)), *loaded]))


def patches_member(walk: Walk, fault: Fault) -> bool:
    return any(_assigning(walk, fault))


def patches_module(walk: Walk, fault: Fault) -> bool:
    """Only a file that can lay hands on the module counts."""
    target = fault.providers[0]
    inside = os.path.dirname(target.path) if target.folders else target.path
    paths = (path for path in _assigning(walk, fault) if not _comes_too_late(walk, fault, path))
    return any(
        (inside and path.startswith(inside)) or _imports(walk.store.text(path), target.name) for path in paths
    )


def _comes_too_late(walk: Walk, fault: Fault, path: str) -> bool:
    """A file that imports a name in order to patch it further down never gets that far."""
    site = fault.site
    if path != site.module.path or site.function:
        return False
    above = "\n".join(walk.store.text(path).split("\n")[: site.line - 1])
    return not re.search(rf"\b{fault.word}\b", above)


def replaces_callee(walk: Walk, fault: Fault) -> bool:
    paths = [*walk.finder.sources(fault.user), *(module.path for module in fault.providers)]
    pattern = rf"^\s*(?:[\w.]+ = )*[\w.]+{NOT_SELF}\.{fault.word}(?:\.__init__)? *=[^=]"
    return walk.texts.anywhere(paths, fault.word, pattern)


def _assigning(walk: Walk, fault: Fault) -> Iterator[str]:
    name = fault.word
    earlier_targets, later_targets = r"^\s*(?:[\w.]+(?: =|,) )*\(?", r"(?:, *[\w.]+)*\)?(?:: [^=]+)?"
    assigned = rf"{earlier_targets}[\w.()\[\]\"']+{NOT_SELF}\.{name}{later_targets} *=[^=]"
    by_name = rf"(?:setattr|patch\w*|patch\.object)\(.*[\"'.]{name}[\"']|\.__dict__\[[\"']{name}[\"']\] ="
    return walk.texts.files_with(paths_around(walk, fault), name, f"{assigned}|{by_name}")


def _imports(text: str, dotted: str) -> bool:
    parent, _, last = dotted.rpartition(".")
    by_name = rf"import .*\b{dotted}\b|[\"']{dotted}[\"'.]|\b{dotted}\.\w+ ="
    return bool(re.search(rf"{by_name}|from (?:{parent}|\.[\w.]*) import (?:\([^)]*|.*)\b{last}\b", text))
