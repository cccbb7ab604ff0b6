"""`--hook`: turning what pre-commit passes into what should be checked."""

import contextlib
import os
from collections.abc import Iterable

from envdoctor.config import load_config
from envdoctor.errors import EnvdoctorError, InputError
from envdoctor.options import Options
from envdoctor.sources.files import is_dependency_file, read_files
from envdoctor.sources.layout import find_layout, is_environment
from envdoctor.sources.locate import default_environment
from envdoctor.sources.project import Project
from envdoctor.text import read_text, shown

# Files with these endings are passed in case they are scripts or includes. Most are neither.
MAYBE = (".txt", ".in", ".py", ".yml", ".yaml")


def for_hook(options: Options) -> Options | None:
    """With paths, those that changed; without, the environment. None when nothing is left to check."""
    if not options.paths:
        return options._replace(python=options.python or _own_environment())
    config = load_config()
    excluded = tuple(f"{path}/" for path in config.exclude)
    changed = [path for path in map(shown, options.paths) if not f"{path}/".startswith(excluded)]
    paths = [path for path in changed if path in config.paths or _lists_dependencies(path)]
    if includable := [path for path in changed if path.endswith((".txt", ".in", ".pip"))]:
        candidates = filter(is_dependency_file, Project(".", config.exclude).files)
        paths += _includers(includable, {*map(shown, candidates), *config.paths} - {*paths})
    return options._replace(paths=tuple(paths)) if paths else None


def _own_environment() -> str:
    """What is wrong with the system's Python is no reason to block a commit."""
    found = default_environment(".")
    if not found or not is_environment(find_layout(found).prefix):
        raise EnvdoctorError("found no environment of this project; name it with `args: [--python, PATH]`")
    return found


def _lists_dependencies(path: str) -> bool:
    if is_dependency_file(path) or not path.endswith(MAYBE):
        return True
    with contextlib.suppress(InputError):
        return path.endswith(".py") and "# /// script" in read_text(path).content.splitlines()
    return False


def _includers(changed: Iterable[str], candidates: set[str]) -> list[str]:
    files = sorted(path for path in candidates if os.path.isfile(path) and _may_include(path))
    real = set(map(os.path.realpath, changed))
    sets = read_files(files, optional=files)[1]
    found = (each.path for each in sets if not real.isdisjoint(map(os.path.realpath, each.files)))
    return list(dict.fromkeys(found))


def _may_include(path: str) -> bool:
    """Parsing every file of a monorepo would not feel instant."""
    with contextlib.suppress(InputError):
        text = "" if path.endswith((".lock", ".py")) else read_text(path).content
        return any(suffix in text for suffix in (".txt", ".in", ".pip"))
    return False
