"""Links an environment and a project: every real fault, by the surest way to it."""

import contextlib
import gc
import sys
from collections.abc import Collection, Iterator, Mapping

from envdoctor import progress
from envdoctor.inspection import footprints, mentions, reach
from envdoctor.inspection.breaches import Breach, breaches_of
from envdoctor.inspection.finder import Finder
from envdoctor.inspection.prefetch import prefetch
from envdoctor.inspection.source.store import Store
from envdoctor.inspection.walk.frame import Walk
from envdoctor.model import PROJECT, Environment
from envdoctor.sources.project import Project

RECURSION_LIMIT = 6000
SWEEP_STEPS_FOR_PROJECT, SWEEP_STEPS_FOR_ROOT = 2_000, 500


def link(
    environment: Environment, project: Project | None, roots: Mapping[str, int], *, refresh: bool = False
) -> list[Breach]:
    """`roots` gives the distributions to import, each with the doubt that anything does."""
    files = project.python_files if project else ()
    with walking(environment, project.root if project else "", files, refresh=refresh) as walk:
        plugins = mentions.plugins_in(environment) if files else []
        keys: dict[str, object] = {PROJECT: (project.stamp, plugins)} if project and files else {}
        keys |= {name: (name, roots[name]) for name in sorted(roots, key=lambda name: (roots[name], name))}
        found = {
            owner: None if refresh else footprints.recall(walk.finder, key) for owner, key in keys.items()
        }
        stale = [owner for owner in keys if found[owner] is None]
        prefetch(walk, files if PROJECT in stale else (), [owner for owner in stale if owner != PROJECT])
        for owner in progress.track(stale, "Linking", len(stale)):
            found[owner] = (
                _of_project(walk, files, plugins) if owner == PROJECT else _of_root(walk, owner, roots[owner])
            )
        for owner in stale:
            footprints.keep(walk.finder, keys[owner], [owner], found[owner] or [])
        return [breach for breaches in found.values() for breach in breaches or ()]


def _of_project(walk: Walk, files: Collection[str], plugins: list[mentions.Plugin]) -> list[Breach]:
    faults = reach.from_project(walk, files)
    for dotted, doubt, steps in (*mentions.named_in_strings(walk), *mentions.loaded_plugins(walk, plugins)):
        walk.finder.note_sought(PROJECT, dotted.partition(".")[0])
        faults += reach.from_module(walk, dotted, doubt, steps)
        mentions.note_hooks(walk, dotted, (doubt, steps))
    faults += reach.from_guesses(walk)
    faults += reach.from_the_rest(walk, walk.near - {PROJECT}, SWEEP_STEPS_FOR_PROJECT)
    return breaches_of(walk, faults)


def _of_root(walk: Walk, name: str, doubt: int) -> list[Breach]:
    modules = walk.finder.owners.main_modules(name)
    faults = [fault for module in modules for fault in reach.from_module(walk, module, doubt)]
    return breaches_of(walk, faults + reach.from_the_rest(walk, {name}, SWEEP_STEPS_FOR_ROOT))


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
