"""What a log tells of the environment it came from, and whether that is the one at hand."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from envdoctor.explain.frames import Frame
from envdoctor.explain.log import Log, squeeze
from envdoctor.knowledge.ranges import contains
from envdoctor.model import Environment, normalise
from envdoctor.text import read_leniently
from envdoctor.versions import minor_version, parse, without_label

_NAME, _VERSION = r"([A-Za-z][\w.-]{0,80})", r"(\d[\w.+!]{0,40})"
_PINS = re.compile(rf"^ *(?:\[pip3?\] |[+-] )?{_NAME}=={_VERSION}$", re.MULTILINE)
_TABLE = re.compile(r"^ *(?:Package +Version.*\n[- ]+|# Name +Version.*)\n((?:\S+ +\d.*\n)+)", re.MULTILINE)
_ARCHIVES = re.compile(
    rf"[ /]([A-Za-z][\w.-]{{0,80}}?)-{_VERSION}(?:\.tar\.gz|\.dist-info|-py\d\.\d+[\w-]*\.egg)"
)
_PYTHONS = (
    r"/lib(?:64)?/python(3)\.(\d+)t?/",
    r"/Python(3)(\d\d?)(?:-\d\d)?/",
    r"\bPython(?: version:)? +(3)\.(\d+)",
)


class Origin(NamedTuple):
    python: str  # "3.10"; empty, like the others, when the log does not tell
    platform: str
    versions: dict[str, str]  # from a pasted freeze, `pip list` or `conda list`, or an installer's output

    def __str__(self) -> str:
        known = [f"Python {self.python}" * bool(self.python), self.platform]
        return ", ".join(filter(None, [*known, f"{len(self.versions)} versions" * bool(self.versions)]))


def origin_of(log: Log) -> Origin:
    paths = "\n".join(frame.path for frame in reversed(log.frames))
    searches = (re.search(pattern, text) for text in (paths, log.text) for pattern in _PYTHONS)
    python = next(filter(None, searches), None)
    versions = {normalise(name): version for name, version in _versions(log.text) if parse(version)}
    return Origin(f"{python[1]}.{python[2]}" if python else "", _platform(paths), versions)


def why_foreign(log: Log, origin: Origin, environment: Environment, *, named: bool) -> str:
    """Empty when the log can be from this environment. One that the user named needs no proof."""
    target = environment.target
    if origin.python and origin.python != minor_version(target.python):
        return f"the log is from Python {origin.python}, and this is {target.python}"
    if origin.platform and origin.platform != target.platform:
        return f"the log is from {origin.platform}, and this is {target.platform}"
    for name, version in origin.versions.items():
        installed = environment.distributions.get(name)
        if installed and name != "pip" and not contains(f"=={without_label(version)}", installed.version):
            return f"the log has {name} {version}, and this has {installed.version}"
    absent = sorted(origin.versions.keys() - environment.distributions.keys())
    if 2 * len(absent) > len(origin.versions):
        return f"the log has {absent[0]}, which is not installed here"
    if package := _differing_package(log, environment, named=named):
        return f"the log's {package} is not the one installed here"
    return ""


def ran_here(log: Log, origin: Origin, local: bool) -> bool:
    """Whether the facts of this machine bear on the log."""
    paths = [frame.path for frame in log.frames if re.match(r"/|[A-Za-z]:/", frame.path)]
    installed = [frame.path for frame in log.frames if frame.site and frame.path in paths]
    if paths:
        return all(map(os.path.exists, (installed or paths)[-1:]))
    return local or not (origin.python or origin.versions)


def local_path(frame: Frame, environment: Environment) -> str:
    """The frame's file in this environment, which may have been moved or built elsewhere."""
    if ".." in frame.installed_path.split("/"):
        return ""
    below = frame.installed_path.split("/")
    paths = [os.path.join(site, *below) for site in environment.sites] if frame.site else []
    return next(filter(os.path.isfile, paths), "")


def source_lines(path: str) -> list[str]:
    return read_leniently(path).split("\n") if path else []


def _versions(text: str) -> Iterator[tuple[str, str]]:
    """Later entries win, so what is sure to be installed comes last."""
    yield from _ARCHIVES.findall(text) if ".tar.gz" in text or ".dist-info" in text or ".egg" in text else ()
    for installed in re.findall(r"^Successfully installed (.*)", text, re.MULTILINE):
        yield from re.findall(rf"{_NAME}-{_VERSION}(?: |$)", installed)
    for table in _TABLE.findall(text):
        yield from re.findall(rf"^{_NAME} +{_VERSION}", table, re.MULTILINE)
    yield from _PINS.findall(text)


def _platform(paths: str) -> str:
    if re.search(r"^[A-Za-z]:/|/Lib/site-packages/", paths, re.MULTILINE):
        return "win32"
    if re.search(r"^/(Users|Library|opt/homebrew)/", paths, re.MULTILINE):
        return "darwin"
    return "linux" if re.search(r"^/(home|root|content|kaggle)/|/dist-packages/", paths, re.MULTILINE) else ""


def _differing_package(log: Log, environment: Environment, *, named: bool) -> str:
    """One whose quoted lines are mostly not in its files here. Interleaving garbles a few in any log."""
    votes: Counter[str] = Counter()
    for frame in [frame for frame in log.frames if frame.site and frame.path.endswith(".py")][-100:]:
        package = frame.installed_path.partition("/")[0].removesuffix(".py")
        if path := local_path(frame, environment):
            votes[package] += _agreement(frame, path)
        elif not named:
            votes[package] -= 1
    return next((package for package, total in votes.items() if total < 0), "")


def _agreement(frame: Frame, path: str) -> int:
    quoted = squeeze(frame.source)[:24]
    if not (quoted and frame.line):
        return 0
    # pytest quotes a statement's first line, and Python up to 3.7 its last.
    nearby = source_lines(path)[max(frame.line - 4, 0) : frame.line + 3]
    return 1 if quoted in squeeze("".join(nearby)) else -1
