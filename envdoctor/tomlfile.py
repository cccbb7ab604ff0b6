"""TOML, with a limit on what a hostile file can cost."""

import re
import sys
from typing import Any

from envdoctor.errors import InputError

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

MAX_KEY_PARTS = 64
# The parser's memory grows with the square of the parts of a dotted key.
LONG_KEY = rf"""(?m)^[ \t\[]*(?:(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\.[ \t]*){{{MAX_KEY_PARTS}}}"""


def loads(text: str, path: object) -> dict[str, Any]:
    if long := re.search(LONG_KEY, text):
        line = text.count("\n", 0, long.start()) + 1
        raise InputError(path, f"nested deeper than {MAX_KEY_PARTS} levels", line)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InputError(path, "nested too deeply") from None
    except ValueError as error:
        cause, _, place = str(error).partition(" (at line ")
        raise InputError(
            path, f"not valid TOML: {cause}", int(place.split(",")[0]) if place else None
        ) from None
