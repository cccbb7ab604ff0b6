"""Guesses from release dates, for a failure between libraries in which no name is missing.

A wrong argument also fails between libraries. So the dates count only where the failure cannot be the
caller's data (an import), or where the newer library shows that it changed.
"""

import datetime
import itertools
import re
from collections.abc import Iterator

from envdoctor.explain.code import Files
from envdoctor.explain.history import History, Test
from envdoctor.explain.scene import Cause, Rank
from envdoctor.explain.site import Site
from envdoctor.explain.tracebacks import FATAL
from envdoctor.index.client import Release
from envdoctor.model import PYTHON, Fix
from envdoctor.versions import minor_of, minor_version

LONG_AFTER = datetime.timedelta(days=60)
MIN_PHRASE_WORDS, MAX_MESSAGE_WORDS = 4, 24
MAX_SUSPECTS, MAX_GUESSES = 4, 2
BISECT = "`envdoctor bisect -- COMMAND`, with the command that failed, finds the release that broke it"

_CODE_FAULTS = re.compile(
    r"(Type|Value|Attribute|Import|ModuleNotFound|Name|Runtime|Syntax|System|Assertion)Error"
)
_DATA_FAULTS = re.compile(
    r"(Key|Index|Lookup|OS|IO|NotFound|Exists|Directory|Permission|Connect\w*|Timeout|Decode|Encode|Division|Memory"
    r"|Pars\w+|Validation|Parameter|HTTP\w*)(Error|Exception)$|Interrupt$|Exit$"
)
_TELLS_OF_CHANGE = re.compile(
    r"(?i)(has been|was|were|is) (removed|deprecated)|no longer (supported|available|accept)|migration.guide"
    r"|binary incompatib|(incompatible|unsupported).{0,30}version"
)


def guesses(site: Site, history: History, *, pair: tuple[str, str] | None = None) -> Iterator[Cause]:
    """`pair` is a caller and a callee between which something is known to be missing."""
    if pair:
        yield from _by_dates(site, history, *pair, either_way=True)
    elif site.libraries and site.failure.kind == FATAL and (withdrawn := list(_withdrawn(site, history))):
        yield from withdrawn
    elif site.libraries and not _DATA_FAULTS.search(site.failure.kind.removeprefix("ModuleNotFoundError")):
        yield from _at_import(site, history) if _is_code_fault_at_import(site) else _later(site, history)


def day_fixes(history: History, caller: str, callee: Release | None) -> tuple[Fix, ...]:
    """The callee as the caller knew it, or else the caller as it is today."""
    return tuple(map(pin, filter(None, (callee, history.newest(caller)))))


def pin(release: Release) -> Fix:
    return Fix(install=(f"{release.name}=={release.version}",))


def _is_code_fault_at_import(site: Site) -> bool:
    return site.at_import and (site.failure.kind == FATAL or bool(_CODE_FAULTS.fullmatch(site.failure.kind)))


def _at_import(site: Site, history: History) -> Iterator[Cause]:
    """What the failing line and the message point to; then Python; then whatever the file imports."""
    inner, *outer = site.libraries
    imported = site.imports(site.frame) if site.frame else {}
    on_line = re.findall(r"\w+", site.source_of(site.frame)) if site.frame else []
    used = [owner for name, owner in imported.items() if name in on_line]
    pairs = [(inner, name) for name in (*site.named_in_message(), *used)] + [
        (name, inner) for name in outer[:1]
    ]
    pointed_to = (cause for pair in dict.fromkeys(pairs) for cause in _by_dates(site, history, *pair))
    python = _outrun_by_python(site, history, inner)
    latest_first = sorted(
        set(imported.values()), key=lambda name: (str(history.day(name)), name), reverse=True
    )
    others = (cause for name in latest_first for cause in _by_dates(site, history, inner, name))
    in_python = site.scene.owner(site.failure.frames[-1]) == PYTHON
    likely = [*python, *pointed_to] if in_python else [*pointed_to, *python]
    yield from itertools.islice(likely or others, MAX_GUESSES)


def _later(site: Site, history: History) -> Iterator[Cause]:
    if site.user not in site.installed or _quotes_the_project(site):
        return
    for caller, callee in _pairs(site):
        day, released = history.day(caller), history.day(callee)
        if day and released and released - day >= LONG_AFTER and _has_changed(site, history, callee, day):
            yield from _by_dates(site, history, caller, callee)


def _pairs(site: Site) -> list[tuple[str, str]]:
    """The innermost library may be the callee or, when compiled code leaves no frame, the caller."""
    inner, *outer = site.libraries
    imported = dict.fromkeys(site.imports(site.frame).values()) if site.frame else {}
    return [
        *((name, inner) for name in outer[:1]),
        *((inner, name) for name in itertools.islice(imported, MAX_SUSPECTS)),
    ]


def _quotes_the_project(site: Site) -> bool:
    quoted = re.findall(r"""['"`]([^'"`]{2,80})['"`]""", site.failure.headline)
    return any(
        re.search(rf"""['"]{re.escape(text)}['"]|\b{re.escape(text)}=""", site.own_code) for text in quoted
    )


def _has_changed(site: Site, history: History, callee: str, day: datetime.date) -> bool:
    """The callee words this complaint, and either says that it changed or had no such words on that day."""
    found = _wording(site, callee)
    old = history.of_day(callee, day) if found else None
    if not (found and old):
        return False
    return bool(_TELLS_OF_CHANGE.search(site.message)) or history.passes(old, _lacks(*found))


def _wording(site: Site, callee: str) -> tuple[str, list[bytes]] | None:
    """The callee's file that holds the message, and the runs of the message's words that it holds."""
    words = site.failure.message.split()[:MAX_MESSAGE_WORDS]
    phrases = [
        " ".join(words[start : start + MIN_PHRASE_WORDS]).encode()
        for start in range(len(words) - MIN_PHRASE_WORDS + 1)
    ]
    files = site.files(callee)
    framed = [frame.installed_path for frame in site.frames[-1:] if site.scene.owner(frame) == callee]
    for path in (*framed, *(path for path in files.paths if path.endswith((".so", ".pyd")))):
        data = files.read(path)
        if held := [phrase for phrase in phrases if phrase in data]:
            return path, held
    return None


def _lacks(path: str, phrases: list[bytes]) -> Test:
    def lacks(files: Files) -> bool:
        texts = [files.read(each) for each in files.like(path)]
        return bool(texts) and not any(phrase in text for text in texts for phrase in phrases)

    return lacks


def _by_dates(
    site: Site, history: History, caller: str, callee: str, *, either_way: bool = False
) -> Iterator[Cause]:
    day, released = history.day(caller), history.day(callee)
    if not (day and released and (either_way or released > day)):
        return
    if fixes := day_fixes(history, caller, history.of_day(callee, day)):
        age = "after" if released > day else "before"
        title = f"A guess: {callee} came out {abs((released - day).days)} days {age} {caller}, which uses it"
        yield _guess(site, (caller, callee), title, f"{caller} on {day}, {callee} on {released}", fixes)


def _withdrawn(site: Site, history: History) -> Iterator[Cause]:
    name = site.libraries[0]
    if (release := history.installed(name)) and release.yanked:
        beside = [*history.others(name, newer=False)[:1], *history.others(name, newer=True)[:1]]
        title = f"A guess: the crash is in {name} {release.version}, which its authors have yanked"
        yield _guess(site, (name,), title, f"{name} on {history.day(name)}", tuple(map(pin, beside)))


def _outrun_by_python(site: Site, history: History, library: str) -> Iterator[Cause]:
    python = minor_version(site.environment.target.python)
    # Since 3.8, a minor version of Python has come out each October.
    released = datetime.date(2011 + minor_of(python), 10, 1)
    day = history.day(library)
    if day and day < released:
        fixes = tuple(dict.fromkeys(day_fixes(history, library, history.last_of_series(library, released))))
        title = f"A guess: this {library} is older than Python {python}"
        yield _guess(
            site, (library, PYTHON), title, f"{library} on {day}, Python {python} in {released.year}", fixes
        )


def _guess(site: Site, parties: tuple[str, ...], title: str, dates: str, fixes: tuple[Fix, ...]) -> Cause:
    cause = site.cause(f"guess:{':'.join(parties)}", title, parties, Rank.GUESS)
    details = (*cause.finding.details, ("Released", dates), ("To confirm", BISECT))
    return cause._replace(finding=cause.finding._replace(check="guess", details=details, fixes=fixes))
