"""Rewrite rules/releases.json: what an offline check knows of the packages that rules name.

For each package it holds

- `releases`: runs of [lowest minor of Python 3, highest with a wheel or 0 for any, "versions"];
- `requires`: runs of [first version, last version, {package with a rule: its upper limit or ""}].

Metadata is read for the first and last patch of each minor release, at the edges of each rule, and between
two of those that differ. Two neighbours that agree are taken to speak for the patches between them.

Usage: python scripts/update_releases.py [--new]    (--new: only packages that are not in the file yet)
"""

import functools
import itertools
import json
import re
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from packaging.specifiers import SpecifierSet

from envdoctor.index.client import Release, open_index
from envdoctor.knowledge.database import load_database
from envdoctor.knowledge.matching import admits
from envdoctor.knowledge.releases import FACTS, NEWEST_MINOR, OLDEST_MINOR
from envdoctor.knowledge.rule import Condition
from envdoctor.model import Distribution, Target
from envdoctor.progress import track
from envdoctor.sources.dependencies import requirements_of
from envdoctor.versions import allows

MAX_LISTED = 150  # beyond this, only the last patch of each minor release is kept
MAX_HALVINGS = 2
OLDEST_READ = "2019"
Needs = dict[str, str] | None

RULES = load_database().all()
NAMES = {name for rule in RULES for name in rule.packages}


def facts_of(name: str) -> dict[str, Any]:
    final = [
        each for each in open_index().releases(name) if not each.yanked and not each.parsed.is_prerelease
    ]
    edges = _edges(name, final)
    if len(final) > MAX_LISTED:
        last = {each.parsed.release[:2]: each.version for each in final}
        final = [each for each in final if each.version in edges or each.version in last.values()]
    runs = itertools.groupby(final, key=_pythons)
    return {
        "releases": [[*pythons, " ".join(each.version for each in run)] for pythons, run in runs],
        "requires": list(_requirement_runs([each for each in final if each.uploaded >= OLDEST_READ], edges)),
    }


def _edges(name: str, releases: list[Release]) -> set[str]:
    conditions: list[Condition] = [each for rule in RULES for each in rule.when if name in each.names]
    return {
        release.version
        for pair in itertools.pairwise(releases)
        if any(admits(each, pair[0].version) != admits(each, pair[1].version) for each in conditions)
        for release in pair
    }


def _pythons(release: Release) -> tuple[int, int]:
    declared = next((file.requires_python for file in release.files if file.requires_python), "")
    if not declared and release.uploaded >= OLDEST_READ:  # not every index lists it
        declared = open_index().metadata_of(release).requires_python if release.has_wheels else ""
    minors = range(OLDEST_MINOR, NEWEST_MINOR + 1)
    floor = next((minor for minor in minors if allows(declared, f"3.{minor}.99")), OLDEST_MINOR)
    wheels = " ".join(file.filename for file in release.files if file.is_wheel)
    built = [int(minor) for minor in re.findall(r"-cp3(\d+)-cp3", wheels)]
    if built and not re.search(r"-abi3-|py3-none-", wheels):
        return max(floor, min(built)), max(built)
    return floor, 0


def _requirement_runs(releases: list[Release], edges: set[str]) -> Iterator[list[Any]]:
    needs = functools.cache(lambda index: _needs(releases[index]))

    def spans(low: int, high: int, halvings: int) -> Iterator[tuple[int, int]]:
        if needs(low) == needs(high):
            yield low, high
        elif high - low > 1 and halvings:
            yield from spans(low, (low + high) // 2, halvings - 1)
            yield from spans((low + high) // 2, high, halvings - 1)
        else:
            yield from ((low, low), (high, high))

    read = {index for index, each in enumerate(releases) if each.version in edges}
    for _, minor in itertools.groupby(
        range(len(releases)), key=lambda index: releases[index].parsed.release[:2]
    ):
        patches = list(minor)
        read |= {patches[0], patches[-1]}
    runs: list[list[int]] = []
    for pair in itertools.pairwise([*sorted(read)[:1], *sorted(read)]):
        for low, high in spans(*pair, MAX_HALVINGS):
            if runs and runs[-1][1] == low:
                runs[-1][1] = high
            else:
                runs.append([low, high])
    return (
        [releases[low].version, releases[high].version, needs(low)]
        for low, high in runs
        if needs(low) is not None
    )


def _needs(release: Release) -> Needs:
    """Only what it requires on its oldest and newest Python alike, and on every platform."""
    metadata = open_index().metadata_of(release)
    if not metadata.known:
        return None
    distribution = Distribution(release.name, release.version, "", "", metadata.requires)
    low, high = _pythons(release)
    targets = (Target(f"3.{low}", "win32", "AMD64"), Target(f"3.{high or NEWEST_MINOR}"))
    old, new = (
        {each.name: each.specifier for each in requirements_of(distribution, target)} for target in targets
    )
    return {name: _upper_limit(new[name]) for name in sorted(old.keys() & new.keys() & NAMES)}


def _upper_limit(specifier: str) -> str:
    return ",".join(sorted(str(clause) for clause in SpecifierSet(specifier) if clause.operator[0] in "<=~"))


def main() -> None:
    path = Path(FACTS)
    known = json.loads(path.read_text(encoding="utf-8")) if "--new" in sys.argv else {}
    names = sorted(NAMES - known.keys())
    with ThreadPoolExecutor(12) as pool:
        known.update(
            zip(names, track(pool.map(facts_of, names), "Reading releases", len(names)), strict=True)
        )
    lines = (f"{json.dumps(name)}:{json.dumps(known[name], separators=(',', ':'))}" for name in sorted(NAMES))
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
