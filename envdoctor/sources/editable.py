"""Where the code of an editable install lives."""

import ast
import contextlib
import os
import re
from collections.abc import Iterator

from envdoctor.model import Distribution, normalise
from envdoctor.sources.environment import paths_in_pth
from envdoctor.sources.records import files_of, metadata_text
from envdoctor.text import read_leniently


def source_paths(distribution: Distribution) -> tuple[str, ...]:
    """Its top-level packages and modules."""
    names = metadata_text(distribution.info, "top_level.txt").split()
    found = (
        list(_in_folder(distribution.root, names, distribution))
        if distribution.info.endswith(".egg-info")
        else []
    )
    for file in files_of(distribution):
        if file.endswith(".pth"):
            for folder in paths_in_pth(os.path.join(distribution.root, file)):
                found += _in_folder(folder, names, distribution)
        elif re.fullmatch(r"__editable__.*_finder\.py", file):
            found += _mapped(read_leniently(os.path.join(distribution.root, file)))
    return tuple(dict.fromkeys(found))


def _in_folder(folder: str, names: list[str], distribution: Distribution) -> Iterator[str]:
    """With no list of names, the package named like the distribution, or else every package there."""
    present = sorted(os.listdir(folder)) if os.path.isdir(folder) else []
    packages = [name for name in present if os.path.isfile(os.path.join(folder, name, "__init__.py"))]
    own = [name for name in present if normalise(name.removesuffix(".py")) == distribution.name]
    listed = [name for name in present if name.removesuffix(".py") in names]
    return (os.path.join(folder, name) for name in listed or own or packages)


def _mapped(finder: str) -> list[str]:
    """setuptools writes the locations as a literal, so the finder need not be run."""
    literal = re.search(r"(?m)^MAPPING\b[^=\n]*= (\{.*\})", finder)
    with contextlib.suppress(ValueError, SyntaxError, TypeError, AttributeError, RecursionError):
        paths = ast.literal_eval(literal[1]).values() if literal else ()
        return [found for path in paths for found in (path, f"{path}.py") if os.path.exists(found)]
    return []
