"""A command line that click has accepted once is not parsed again: importing click is a third of a check."""

import re
import sys
from typing import cast

from envdoctor import cache
from envdoctor.cli.running import Flags

# On Windows click expands patterns, home folders and variables. A URL may hold a password.
NOT_KEPT = r"[*?[~%$]|://"


def recall() -> Flags | None:
    return cast(Flags | None, cache.load("commands", sys.argv[1:])) if sys.argv[1:2] == ["check"] else None


def keep(flags: Flags) -> None:
    if not re.search(NOT_KEPT, " ".join(sys.argv[1:])):
        cache.store("commands", sys.argv[1:], flags)
