"""The files that a distribution says it installed."""

import contextlib
import csv
import os
from collections.abc import Iterable

from envdoctor.model import Distribution
from envdoctor.text import read_leniently

MODULE_SUFFIXES = (".py", ".so", ".pyd")
# Many distributions install these by accident, and nothing imports them.
STRAYS = {"test", "tests", "testing", "doc", "docs", "example", "examples", "scripts", "benchmarks", "build"}


def metadata_text(info: str, name: str) -> str:
    """`name` is empty for an egg-info that is a file."""
    return read_leniently(os.path.join(info, name) if name else info)


def hashes_of(distribution: Distribution) -> dict[str, str]:
    """Each recorded path, relative to `root` and with forward slashes, and its hash where it has one."""
    with contextlib.suppress(csv.Error):
        return {row[0].replace("\\", "/"): row[1] for row in _rows(distribution) if len(row) > 1}
    return {}


def files_of(distribution: Distribution) -> list[str]:
    """Paths relative to `root`. Debian's and editable installs list few or none."""
    return list(hashes_of(distribution))


def is_test(path: str) -> bool:
    return "/tests/" in path or "/test/" in path or path.partition("/")[0].removesuffix(".py") in STRAYS


def holds(distribution: Distribution, path: str) -> bool:
    roots = {distribution.root, *map(os.path.dirname, distribution.source_paths)}
    return any(os.path.exists(os.path.join(root, path)) for root in roots)


def top_level_names(distribution: Distribution, files: Iterable[str] | None = None) -> list[str]:
    """The packages and modules that it makes importable. `files` saves reading its record again."""
    files = files_of(distribution) if files is None else files
    tops = {os.path.basename(path) for path in distribution.source_paths}
    tops = tops or {path.partition("/")[0] for path in files if path.endswith(MODULE_SUFFIXES)}
    names = {top.partition(".")[0] for top in tops} or metadata_text(
        distribution.info, "top_level.txt"
    ).split()
    return sorted(name for name in names if name.isidentifier() and name not in STRAYS)


def _rows(distribution: Distribution) -> Iterable[list[str]]:
    if record := metadata_text(distribution.info, "RECORD"):
        return csv.reader(line for line in record.splitlines() if not line.endswith(".pyc,,"))
    listed = metadata_text(distribution.info, "installed-files.txt").splitlines()
    return [
        [os.path.relpath(os.path.join(distribution.info, path), distribution.root), ""]
        for path in listed
        if path
    ]
