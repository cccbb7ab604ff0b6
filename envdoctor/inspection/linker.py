"""Links an environment and a project: every real fault, by the surest way to it."""

import contextlib
import gc
import sys
from collections.abc import Collection, Iterator

from envdoctor.inspection import confirm, mentions, reach
from envdoctor.inspection.faults import GUARDED, Fault, is_optional
from envdoctor.inspection.finder import Finder
from envdoctor.inspection.source.store import Store
from envdoctor.inspection.values import PROJECT
from envdoctor.inspection.walk.frame import Walk
from envdoctor.model import Environment

RECURSION_LIMIT = 6000


def link(
    environment: Environment,
    root: str,
    files: Collection[str],
    roots: dict[str, int],
    *,
    refresh: bool = False,
) -> list[Fault]:
    """`roots` gives the distributions to import, each with the doubt that anything does."""
    with walking(environment, root, files, refresh=refresh) as walk:
        faults = reach.from_project(walk, sorted(files))
        for start in (*mentions.named_in_strings(walk), *mentions.plugins(walk)):
            faults += reach.from_module(walk, *start)
        faults += reach.from_guesses(walk)
        for name, doubt in sorted(roots.items(), key=lambda root: (root[1], root[0])):
            for module in walk.finder.owners.main_modules(name):
                faults += reach.from_module(walk, module, doubt)
        faults += reach.from_the_rest(
            walk, (walk.near - {PROJECT}) | {name for name in roots if not roots[name]}
        )
        return [fault for fault in _surest(faults) if confirm.is_real(walk, fault)]


def _surest(faults: list[Fault]) -> list[Fault]:
    best: dict[object, Fault] = {}
    for fault in sorted(faults, key=lambda fault: (fault.doubt, len(fault.chain))):
        if fault.is_link and fault.doubt < GUARDED and not is_optional(fault):
            best.setdefault((fault.user, fault.name, fault.keyword), fault)
    return list(best.values())


@contextlib.contextmanager
def walking(
    environment: Environment, root: str = "", files: Collection[str] = (), *, refresh: bool = False
) -> Iterator[Walk]:
    """Imports nest deeply, and the collector would scan every summary again and again for nothing."""
    limit, collecting = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(max(limit, RECURSION_LIMIT))
    gc.disable()
    try:
        finder = Finder(environment, root, files)
        yield (walk := Walk(finder, Store(finder.python, refresh=refresh)))
        walk.store.save()
    finally:
        sys.setrecursionlimit(limit)
        if collecting:
            gc.enable()
