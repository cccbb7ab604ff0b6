"""Which module reads which file. Each has `read(document)`, and is imported when it is first needed."""

import importlib
import os
import re

from envdoctor.errors import InputError
from envdoctor.sources.files.document import Document

# (pattern of the lower-case file name, format, module)
_BY_NAME = (
    (r"(.*[._-])?uv\.lock|.*\.py\.lock", "uv.lock", "uv_lock"),
    (r"(.*[._-])?poetry\.lock", "poetry.lock", "poetry_lock"),
    (r"(.*[._-])?pdm(\..*)?\.lock", "pdm.lock", "pdm_lock"),
    (r"(.*[._-])?pixi\.lock", "pixi.lock", "pixi_lock"),
    (r"pipfile.*\.lock", "Pipfile.lock", "pipfile_lock"),
    (r"pipfile([._-].*)?", "Pipfile", "pipfile"),
    (r"pylock\.(.*\.)?toml", "pylock.toml", "pylock"),
    (r"(.*[._-])?pixi\.toml", "pixi.toml", "pixi"),
    (r".*\.toml", "pyproject", "pyproject"),
    (r".*\.cfg", "setup.cfg", "setup_cfg"),
    (r"setup\.py", "setup.py", "setup_py"),
    (r".*\.pyw?", "script", "script"),
    (r".*\.ya?ml", "environment.yml", "environment_yml"),
)
# (pattern of a line near the top, format, module), for what people save under any name
_BY_CONTENT = (
    (r" *Package +Version\b|\A(\w[\w.-]*[ \t]+\(?\d\S*[ \t]*\r?\n){2}", "pip-list", "pip_list"),
    (
        r"@EXPLICIT|# \$ conda create|# packages in environment at|# Name +Version +Build",
        "conda-export",
        "conda_list",
    ),
    (r"[\w.-]+=[\w.!+]+=[\w.]+\s*$", "conda-export", "conda_list"),
    (r"# /// script\s*$", "script", "script"),
    (r"(dependencies|channels):\s*$", "environment.yml", "environment_yml"),
)

# The `files` of the pre-commit hooks must take in all of these.
SEARCHED = (
    r"(?i)(^|/)("
    r"[^/]*(requirements|constraints)[^/]*\.(txt|in|pip|lock)|reqs([._-][^/]*)?\.(txt|in)"
    r"|(requirements|constraints|reqs)/([^/]+/)?[^/]+\.(txt|in|pip)"
    r"|pyproject\.toml|setup\.(cfg|py)|pipfile(\.lock)?|pixi\.(toml|lock)|(uv|poetry|pdm)\.lock"
    r"|pylock\.([^/]+\.)?toml|([^/]*[._-])?(environment|env|conda)([._-][^/]*)?\.ya?ml"
    r")$"
)


def is_dependency_file(path: str | os.PathLike[str]) -> bool:
    """Whether a search of a folder should take this file, going by its name."""
    name = os.fspath(path).replace(os.sep, "/")
    if not re.search(SEARCHED, "/".join(name.rsplit("/", 3)[-3:])):
        return False
    return not re.search(
        r"(?i)(^|/)(readme|license|cmakelists|manifest)\.\w+$|(^|/)\.github/workflows/", name
    )


def parse(path: str, text: str, *, included: bool = False) -> Document:
    if "\0" in text:
        raise InputError(path, "a binary file, not a dependency file")
    text = re.sub(r"\r(?!\n)", "\n", text)  # readers need know only two line ends; every offset stays
    format, module = _choose(path, text, included)
    document = Document(path, text, format)
    try:
        importlib.import_module(f"{__package__}.{module}").read(document)
    except RecursionError:
        raise InputError(path, "nested too deeply") from None
    return document


def _choose(path: str, text: str, included: bool) -> tuple[str, str]:
    name = os.path.basename(path).lower()
    if not included and not name.endswith((".txt", ".in")):
        for pattern, format, module in _BY_NAME:
            if re.fullmatch(pattern, name):
                return format, module
    top = text[:2000]
    if "conda" in name and re.search(r"(?m)^[\w.:-]+=\d", top):
        return "conda-export", "conda_list"
    for pattern, format, module in _BY_CONTENT:
        if re.search(f"(?m)^(?:{pattern})", top):
            return format, module
    return "requirements", "requirements"
