"""Summarises ahead of the walk, on every core, the modules that imports are going to reach."""

import os
from collections.abc import Collection, Iterable, Iterator

from envdoctor import progress
from envdoctor.inspection.finder import Finder
from envdoctor.inspection.source.bindings import statements_in
from envdoctor.inspection.source.workers import Workers
from envdoctor.inspection.values import Module
from envdoctor.inspection.walk.frame import Walk
from envdoctor.model import PYTHON

FEWEST_FOR_WORKERS = 24  # files in one wave; fewer are done before a worker has started
MOST_WORKERS = 8


def prefetch(walk: Walk, files: Collection[str], roots: Collection[str]) -> None:
    cores = min(
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1,
        MOST_WORKERS,
    )
    if cores > 1:
        with Workers(cores, walk.store.python) as workers:
            for _ in progress.track(
                _waves(walk, _seeds(walk.finder, files, roots), workers), "Reading modules"
            ):
                pass


def _seeds(finder: Finder, files: Iterable[str], roots: Iterable[str]) -> Iterator[Module]:
    yield from filter(None, map(finder.at, files))
    for name in roots:
        for dotted in finder.owners.main_modules(name):
            yield from _along(finder, None, dotted, None)


def _waves(walk: Walk, seeds: Iterable[Module], workers: Workers) -> Iterator[Module]:
    seen: set[Module] = set()
    wave = list(seeds)
    while wave := [module for module in dict.fromkeys(wave) if module not in seen and _is_wanted(module)]:
        seen.update(wave)
        _summarise(walk, wave, workers)
        for module in wave:
            module.summary = walk.store.summary(walk.release(module), module.path)
            yield module
        wave = [found for module in wave for found in _imported(walk.finder, module)]


def _is_wanted(module: Module) -> bool:
    return module.path.endswith(".py") and module.owner != PYTHON


def _summarise(walk: Walk, wave: list[Module], workers: Workers) -> None:
    unknown = [module for module in wave if not walk.store.has(walk.release(module), module.path)]
    if len(unknown) >= FEWEST_FOR_WORKERS or workers.started:
        for module, result in zip(unknown, workers.summarise([each.path for each in unknown]), strict=True):
            if result:
                walk.store.add(walk.release(module), *result)


def _imported(finder: Finder, module: Module) -> Iterator[Module]:
    for node in statements_in(module.summary.body if module.summary else (), fallbacks=False):
        if node[0] == "import":
            yield from (found for dotted, _ in node[1] for found in _along(finder, None, dotted, module))
        elif node[0] == "from" and (not node[2] or (package := module.package(node[2]))):
            path = list(_along(finder, package if node[2] else None, node[1], module))
            yield from path
            if last := path[-1] if path else package if node[2] else None:
                yield from filter(None, (finder.child(last, name) for name, _ in node[3] if last.folders))


def _along(finder: Finder, start: Module | None, dotted: str, importer: Module | None) -> Iterator[Module]:
    for name in filter(None, dotted.split(".")):
        if not (start := finder.child(start, name) if start else finder.top_level(name, importer)):
            return
        yield start
