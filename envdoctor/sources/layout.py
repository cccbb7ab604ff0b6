"""Where an environment keeps its interpreter and its installed code, read from its files alone."""

import glob
import os
import re
import sys
from typing import Literal, NamedTuple

from envdoctor.errors import InputError
from envdoctor.text import read_leniently, read_text
from envdoctor.versions import minor_version

ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")


class Layout(NamedTuple):
    prefix: str
    kind: Literal["venv", "conda", "system"]
    interpreter: str
    python: str
    platform: str
    stdlib: str
    sites: tuple[str, ...]


def is_environment(folder: str) -> bool:
    return any(os.path.exists(os.path.join(folder, mark)) for mark in ENVIRONMENT_MARKS)


def find_layout(path: str) -> Layout:
    """`path` is the folder of an environment, or an interpreter."""
    if not os.path.exists(path):
        raise InputError(path, "no such environment or interpreter")
    full = os.path.abspath(path)
    prefix, wanted = (full, "") if os.path.isdir(full) else _prefix_of(full)
    layout = _venv(prefix) if os.path.isfile(os.path.join(prefix, "pyvenv.cfg")) else _base(prefix, wanted)
    if layout is None:
        raise InputError(path, "not a Python environment: it has no site-packages folder")
    return layout


def venv_python(prefix: str) -> str:
    settings = _venv_settings(prefix)
    return _dotted(settings.get("version_info") or settings.get("version", ""))


def host_machine() -> str:
    if sys.platform == "win32":
        return os.environ.get("PROCESSOR_ARCHITECTURE", "AMD64")
    return os.uname().machine


def _prefix_of(interpreter: str) -> tuple[str, str]:
    """A virtualenv's interpreter is a link to its base, so links are followed only outside one."""
    for path in (interpreter, os.path.realpath(interpreter)):
        folder = os.path.dirname(path)
        prefix = os.path.dirname(folder) if os.path.basename(folder) in ("bin", "Scripts") else folder
        if is_environment(prefix):
            break
    return prefix, _dotted(os.path.basename(os.path.realpath(interpreter)))


def _dotted(text: str) -> str:
    found = re.search(r"\d+\.\d+(\.\d+)?", text)
    return found[0] if found else ""


def _venv_settings(prefix: str) -> dict[str, str]:
    lines = read_text(os.path.join(prefix, "pyvenv.cfg")).content.splitlines()
    return {key.strip().lower(): value.strip() for key, _, value in (line.partition("=") for line in lines)}


def _venv(prefix: str) -> Layout | None:
    settings, python = _venv_settings(prefix), venv_python(prefix)
    library = _library(prefix, python, "site-packages")
    if not library:
        return None
    python = python or _dotted(os.path.basename(library))
    base = _base(_home_prefix(settings.get("home", ""), prefix), python, user_site=False)
    sites = _site_folders(prefix, library)
    if base and settings.get("include-system-site-packages", "").lower() == "true":
        sites += _user_site(python) + base.sites
    # The base may have been upgraded in place since pyvenv.cfg was written.
    python = base.python if base and base.python.count(".") == 2 else python
    if not python:
        raise InputError(os.path.join(prefix, "pyvenv.cfg"), "it does not say which Python this is")
    interpreter, system = _interpreter(prefix, library), _platform(library, settings.get("home", ""))
    return Layout(prefix, "venv", interpreter, python, system, base.stdlib if base else "", sites)


def _home_prefix(home: str, venv: str) -> str:
    """`home` can be a folder of links, as /usr/local/bin is, or another virtualenv."""
    prefix = os.path.dirname(home) if os.path.basename(home) == "bin" else home
    linked = os.path.join(venv, "bin", "python")
    return _prefix_of(os.path.realpath(linked))[0] if os.path.islink(linked) else prefix


def _base(prefix: str, wanted: str, *, user_site: bool = True) -> Layout | None:
    library = prefix and (_library(prefix, wanted, "os.py") or _library(prefix, wanted, "site-packages"))
    if not library:
        return None
    python = _exact_python(prefix, library)
    if not python:
        return None
    kind: Literal["conda", "system"] = (
        "conda" if os.path.isdir(os.path.join(prefix, "conda-meta")) else "system"
    )
    sites = (_user_site(python) if user_site else ()) + _site_folders(prefix, library)
    stdlib = library if os.path.isfile(os.path.join(library, "os.py")) else ""
    return Layout(prefix, kind, _interpreter(prefix, library), python, _platform(library), stdlib, sites)


def _glob(prefix: str, pattern: str) -> list[str]:
    """Compiling a pattern is dear, so a folder that is not there is seen first."""
    fixed = os.path.dirname(os.path.join(prefix, pattern.partition("*")[0]))
    return sorted(glob.glob(os.path.join(glob.escape(prefix), pattern))) if os.path.isdir(fixed) else []


def _library(prefix: str, python: str, mark: str) -> str:
    """The `lib/python3.X` or `Lib` folder that holds `mark`. Conda links python3.1 to python3.12."""
    minor = minor_version(python)
    names = (f"python{minor}", f"python{minor}t", f"pypy{minor}") if minor else ("python3.*", "pypy3.*")
    patterns = [os.path.join(lib, name) for lib in ("lib", "lib64") for name in names]
    for pattern in (*patterns, "Lib"):
        folders = [os.path.dirname(path) for path in _glob(prefix, os.path.join(pattern, mark))]
        if real := [folder for folder in folders if not os.path.islink(folder)]:
            return max(real, key=lambda folder: (len(folder), folder))
    return ""


def _site_folders(prefix: str, library: str) -> tuple[str, ...]:
    name = os.path.basename(library)
    debian = [f"local/lib/{name}/dist-packages", "lib/python3/dist-packages"]
    fedora = [f"{lib}/{name}/site-packages" for lib in ("local/lib64", "local/lib", "lib64", "lib")]
    folders = [os.path.join(prefix, folder) for folder in debian + fedora]
    own = os.path.join(library, "site-packages")
    real = (os.path.realpath(folder) for folder in (*folders, own) if os.path.isdir(folder))
    return tuple(dict.fromkeys(real))


def _user_site(python: str) -> tuple[str, ...]:
    major, minor = python.split(".")[:2]
    base, folder = {
        "win32": (os.path.join(os.environ.get("APPDATA", "~"), "Python"), f"Python{major}{minor}"),
        "darwin": (f"~/Library/Python/{major}.{minor}", "lib/python"),
    }.get(sys.platform, ("~/.local", f"lib/python{major}.{minor}"))
    site = os.path.join(os.path.expanduser(os.environ.get("PYTHONUSERBASE") or base), folder, "site-packages")
    return (site,) if os.path.isdir(site) and not os.environ.get("PYTHONNOUSERSITE") else ()


def _exact_python(prefix: str, library: str) -> str:
    name = os.path.basename(library)
    for record in _glob(prefix, "conda-meta/python-3.*.json"):
        return _dotted(os.path.basename(record))
    for header in (*_glob(prefix, f"include/{name}*/patchlevel.h"), *_glob(prefix, "include/patchlevel.h")):
        if version := _dotted(read_leniently(header).partition("#define PY_VERSION ")[2][:40]):
            return version
    libraries = [os.path.basename(path)[7:-4] for path in _glob(prefix, "python3[0-9]*.dll")]
    return _dotted(name) or "".join(f"3.{minor}" for minor in libraries[:1])


def _interpreter(prefix: str, library: str) -> str:
    names = (f"bin/{os.path.basename(library)}", "bin/python3", "Scripts/python.exe", "python.exe")
    paths = [os.path.normpath(os.path.join(prefix, name)) for name in names]
    plain = os.path.join(prefix, "bin", "python")
    if os.path.exists(plain) and is_environment(prefix):
        return plain
    return next(filter(os.path.exists, paths), plain)


def _platform(library: str, home: str = "") -> str:
    if os.path.basename(library) == "Lib":
        return "win32"
    base = home or library
    if base.startswith(("/Users/", "/opt/homebrew/")) or ".framework/" in base:
        return "darwin"
    return "linux" if sys.platform == "win32" else sys.platform
