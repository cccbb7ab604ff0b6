"""The broken state that a bisection starts from."""

import contextlib
import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from envdoctor.index.client import Index
from envdoctor.lab.bisection.symptom import Symptom
from envdoctor.model import Distribution, Environment, InstallSet, Target
from envdoctor.sources.dependencies import requirements_of
from envdoctor.sources.records import MODULE_SUFFIXES, files_of, is_test, metadata_text, top_level_names
from envdoctor.versions import Versions

FEW_ROOTS = 3


class Broken(NamedTuple):
    """Read in full at once, since the environment of a fresh install is changed by the next step."""

    target: Target
    versions: Versions  # of what the index has
    carried: Versions  # for each other distribution, the requirement that installs it in every step
    roots: tuple[str, ...]  # what was asked for by name, or is there for no other's sake
    needs: Mapping[str, tuple[str, ...]]
    owners: Mapping[str, tuple[str, ...]]  # of each top-level module
    colliding: tuple[str, ...]  # those that share files, in the order in which they were installed
    notices: tuple[str, ...] = ()

    def suspects(self, symptom: Symptom) -> list[str]:
        """Those that the error names or passes through, then the roots and what they all require."""
        named = self.owning(re.findall(r"\w+", symptom.line))
        seen = self.owning(symptom.modules)
        needed = [need for name in seen or self.roots for need in self.needs.get(name, ())]
        few_roots = self.roots if len(self.roots) <= FEW_ROOTS else ()
        ordered = dict.fromkeys([*named, *seen, *few_roots, *needed, *self.roots])
        return [name for name in ordered if name in self.versions]

    def owning(self, modules: Iterable[str]) -> list[str]:
        return [name for module in modules for name in self.owners.get(module, ())]


def read_broken(environment: Environment, install_set: InstallSet | None, index: Index) -> Broken:
    installed, target = environment.distributions, environment.target
    carried = {name: source for name, each in installed.items() if (source := _source_of(each))}
    others = {name: each.version for name, each in installed.items() if name not in carried}
    index.prefetch(others)
    versions = {name: found.version for name in others if (found := index.release(name, others[name]))}
    needs = {
        name: tuple(need.name for need in requirements_of(installed[name], target)) for name in installed
    }
    files = {name: files_of(each) for name, each in installed.items()}
    entries = install_set.requirements if install_set else ()
    asked = {each.name for each in entries if each.is_direct}
    return Broken(
        target,
        versions,
        carried,
        tuple(_roots(versions, needs, asked)),
        needs,
        _owners(installed, files),
        _colliding(installed, files),
        tuple(_notices(others, versions)),
    )


def _notices(installed: Versions, available: Versions) -> Iterator[str]:
    for name, version in installed.items():
        if name not in available:
            yield f"{name} {version} is not on the index, so it is left out"
        elif "+" in version and "+" not in available[name]:
            yield f"{name} {version} is not on the index, so {available[name]} stands in"


def _owners(
    installed: Mapping[str, Distribution], files: Mapping[str, list[str]]
) -> dict[str, tuple[str, ...]]:
    owners: dict[str, tuple[str, ...]] = {}
    for name, each in installed.items():
        owners |= {top: (*owners.get(top, ()), name) for top in top_level_names(each, files[name])}
    return owners


def _roots(versions: Versions, needs: Mapping[str, tuple[str, ...]], asked: set[str]) -> Iterator[str]:
    """Packages that only require each other are reached last, and one of them then counts as a root."""
    required = {need for name in versions for need in needs[name]}
    reached: set[str] = set()
    for name in sorted(versions, key=lambda name: name in required and name not in asked):
        if name in asked or name not in reached:
            yield name
            queue = [name]
            for each in queue:
                queue += [] if each in reached else needs.get(each, ())
                reached.add(each)


def _source_of(distribution: Distribution) -> str:
    """The requirement that installs an editable, VCS or archive build again."""
    if distribution.origin not in ("editable", "url"):
        return ""
    with contextlib.suppress(ValueError, LookupError, TypeError):
        record = json.loads(metadata_text(distribution.info, "direct_url.json"))
        url, vcs = record["url"], record.get("vcs_info")
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}" if vcs else url
        url += f"#subdirectory={record['subdirectory']}" if "subdirectory" in record else ""
        return f"-e {url}" if distribution.origin == "editable" else f"{distribution.name} @ {url}"
    return f"-e {Path(distribution.info).parent.as_uri()}" if distribution.origin == "editable" else ""


def _colliding(installed: Mapping[str, Distribution], files: Mapping[str, list[str]]) -> tuple[str, ...]:
    modules = {
        name: {path for path in paths if path.endswith(MODULE_SUFFIXES) and not is_test(path)}
        for name, paths in files.items()
    }
    counts = Counter(path for paths in modules.values() for path in paths)
    sharing = (name for name, paths in modules.items() if any(counts[path] > 1 for path in paths))
    return tuple(sorted(sharing, key=lambda name: os.stat(installed[name].info).st_mtime_ns))
