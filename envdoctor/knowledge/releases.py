"""What is known offline about the releases of the packages that rules name.

scripts/update_releases.py writes these facts to rules/releases.json.
"""

import functools
import json
import os
from typing import Any

from envdoctor.knowledge.database import BUNDLED
from envdoctor.versions import minor_of, parse, without_label

FACTS = os.path.join(BUNDLED, "releases.json")
OLDEST_MINOR, NEWEST_MINOR = 6, 15


def releases(name: str, python: str) -> list[str]:
    """Those that declare support for this Python, newest first."""
    minor = minor_of(python)
    runs = _facts(name).get("releases", ())
    return [version for low, _, text in reversed(runs) if low <= minor for version in reversed(text.split())]


def is_known(name: str) -> bool:
    return bool(_facts(name))


def pythons_of(name: str, version: str) -> range | None:
    """The minor versions of Python 3 that this release has wheels for."""
    public = without_label(version)
    for low, high, text in _facts(name).get("releases", ()):
        if {public, f"{public}.0"}.intersection(text.split()):
            return range(low, (high or NEWEST_MINOR) + 1)
    return None


def requires(name: str, version: str) -> dict[str, str] | None:
    """The packages with rules that this release always pulls in, each with its upper limit or ""."""
    if parsed := parse(without_label(version)):
        for first, last, needs in _facts(name).get("requires", ()):
            if (parse(first) or parsed) <= parsed <= (parse(last) or parsed):
                return dict(needs)
    return None


def ever_capped(name: str) -> set[str]:
    """The packages on which some release of this one has put an upper limit."""
    runs = _facts(name).get("requires", ())
    return {needed for _, _, needs in runs for needed, cap in needs.items() if cap}


@functools.cache
def _facts(name: str) -> dict[str, Any]:
    facts: dict[str, Any] = json.loads(_lines().get(f'"{name}"', "{}").rstrip(",\n"))
    return facts


@functools.cache
def _lines() -> dict[str, str]:
    """Each package has a line to itself, so a run need decode only those that it asks about."""
    with open(FACTS, encoding="utf-8") as file:
        return dict(line.partition(":")[::2] for line in file)
