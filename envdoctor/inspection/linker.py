"""Links an environment and a project: every real fault, by the surest way to it."""

import contextlib
import gc
import sys
from collections.abc import Collection, Iterator, Mapping

from envdoctor import progress
from envdoctor.inspection import footprints, mentions, reach
from envdoctor.inspection.breaches import Breach, breaches_of
from envdoctor.inspection.finder import Finder
from envdoctor.inspection.findings import severity_of
from envdoctor.inspection.footprints import Recalled
from envdoctor.inspection.prefetch import prefetch
from envdoctor.inspection.source.store import Store
from envdoctor.inspection.walk.frame import Walk
from envdoctor.model import PROJECT, Environment
from envdoctor.sources.project import Project

Results = dict[str, list[Breach]]  # by the owner of the code that a walk starts in

RECURSION_LIMIT = 6000
SWEEP_STEPS_FOR_PROJECT, SWEEP_STEPS_FOR_ROOT = 2_000, 500


def link(
    environment: Environment, project: Project | None, roots: Mapping[str, int], *, refresh: bool = False
) -> list[Breach]:
    """`roots` gives the distributions to import, each with the doubt that anything does."""
    files = project.python_files if project else ()
    plugins = mentions.plugins_in(environment) if files else []
    keys: dict[str, object] = {PROJECT: (project.stamp, plugins)} if project and files else {}
    patches = footprints.patches_in(project) if project else ""
    keys |= {
        name: (name, roots[name], patches) for name in sorted(roots, key=lambda name: (roots[name], name))
    }

    def walk_from(walk: Walk, owners: Collection[str]) -> Results:
        prefetch(walk, files if PROJECT in owners else (), [owner for owner in owners if owner != PROJECT])
        return {
            owner: _of_project(walk, files, plugins)
            if owner == PROJECT
            else _of_root(walk, owner, roots[owner])
            for owner in progress.track(owners, "Linking", len(owners))
        }

    for afresh in (True,) if refresh else (False, True):
        with walking(environment, project.root if project else "", files, refresh=refresh) as walk:
            known = {} if afresh else {owner: footprints.recall(walk.finder, keys[owner]) for owner in keys}
            found = walk_from(walk, _to_repeat(keys, known))
            if len(found) == len(keys) or _changes_nothing(found, known):
                for owner, breaches in found.items():
                    footprints.keep(walk.finder, keys[owner], owner, breaches)
                break
    return [
        breach for owner in keys for breach in (found[owner] if owner in found else known[owner].breaches)
    ]


def _to_repeat(owners: Collection[str], known: Mapping[str, Recalled]) -> Collection[str]:
    """One walk's patches can mend another's fault, so after any change a fault is sought afresh."""
    stale = [owner for owner in owners if owner not in known or not known[owner].current]
    return owners if stale and any(_is_loud(each.breaches) for each in known.values()) else stale


def _changes_nothing(found: Results, known: Mapping[str, Recalled]) -> bool:
    """A walk starts from what the earlier ones loaded. Only the project's is the same without them."""
    return all(
        not _is_loud(breaches) if owner == PROJECT else breaches == known[owner].breaches
        for owner, breaches in found.items()
    )


def _is_loud(breaches: list[Breach]) -> bool:
    return any(severity_of(breach) != "note" for breach in breaches)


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
