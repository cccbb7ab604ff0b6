"""Finding the environment that a project uses, which is never the one of a tool runner."""

import os
from collections.abc import Iterator

from envdoctor.errors import InputError
from envdoctor.sources.layout import find_layout, is_environment
from envdoctor.text import read_text

TOOL_MARKS = ("pipx_metadata.json", "uv-receipt.toml", ".install_state_v1", ".install_state_v2")
TOOL_FOLDERS = ("pipx", "archive-v0", "environments-v2")


def default_environment(project: str) -> str | None:
    """The active one, else the project's own, else that of the `python` on PATH."""
    for candidate in _candidates(project):
        try:
            if candidate and not _is_tool(find_layout(candidate).prefix):
                return candidate
        except InputError:
            continue
    return None


def environment_in(folder: str) -> str | None:
    return next(filter(is_environment, (os.path.join(folder, name) for name in (".venv", "venv"))), None)


def named_environment(name: str) -> str:
    """A path, or a command on PATH."""
    found = name if os.path.exists(name) else next(filter(_is_no_tool, _on_path(name)), name)
    return _behind_shim(found)


def _candidates(project: str) -> Iterator[str | None]:
    conda = os.environ.get("CONDA_PREFIX")
    yield os.environ.get("VIRTUAL_ENV")
    # Conda activates `base` in every shell, so that says little about this project.
    yield conda if os.environ.get("CONDA_DEFAULT_ENV") != "base" else None
    yield environment_in(project)
    yield conda
    yield from map(_behind_shim, _on_path("python", "python3"))


def _on_path(*names: str) -> Iterator[str]:
    suffix = ".exe" if os.name == "nt" else ""
    paths = (os.path.join(folder, name + suffix) for folder in os.get_exec_path() for name in names)
    return filter(os.path.isfile, paths)


def _is_no_tool(interpreter: str) -> bool:
    """pre-commit puts its own virtualenv first on PATH."""
    return not _is_tool(os.path.dirname(os.path.dirname(interpreter)))


def _is_tool(prefix: str) -> bool:
    marked = any(os.path.exists(os.path.join(prefix, mark)) for mark in TOOL_MARKS)
    return marked or any(part in TOOL_FOLDERS for part in prefix.split(os.sep)[-3:-1])


def _behind_shim(interpreter: str) -> str:
    """The installation that a pyenv shim would start."""
    root, shims = os.path.split(os.path.dirname(interpreter))
    versions = os.path.join(root, "versions")
    if shims != "shims" or not os.path.isdir(versions):
        return interpreter
    files = filter(os.path.isfile, (".python-version", os.path.join(root, "version")))
    chosen = os.environ.get("PYENV_VERSION") or next((read_text(file).content for file in files), "")
    wanted = (*chosen.replace(":", " ").split(), "system")[0]
    installed = [name for name in os.listdir(versions) if f"{name}.".startswith(f"{wanted}.")]
    return (
        os.path.join(versions, max(installed, key=lambda name: (len(name), name)))
        if installed
        else interpreter
    )
