"""One requirement, as pip takes it.

Importing packaging's parser takes a third of a whole check, so patterns read the plain cases and
it is left with the rest.
"""

import re

from envdoctor.errors import InputError
from envdoctor.model import Location, Requirement, normalise

MAX_LENGTH = 10_000

NAME = r"[A-Za-z0-9](?:[A-Za-z0-9._-]*[A-Za-z0-9])?"
_VERSION = r"[0-9]+(?:\.[0-9]+)*(?:(?:a|b|rc)[0-9]+)?(?:\.post[0-9]+)?(?:\.dev[0-9]+)?"
_CLAUSE = rf"(?:[=!]= *(?:[0-9]+\.)+\*|(?:[=!<>]=|[<>]|~=(?= *[0-9]+\.[0-9])) *{_VERSION})"
_PLAIN = re.compile(rf"({NAME})(?:\[([a-z0-9]+(?:, ?[a-z0-9]+)*)\])? *((?:{_CLAUSE}(?: *, *(?=.)|$))*)")
_HEAD = re.compile(rf"[\"']*\s*({NAME})(?:[ \t]*\[[^\]]*\])?(?:[ \t]*\()?")
_CONSTRAINT = re.compile(r"[ \t]*([<>=!~]+[ \t]*[\w.*+!-]+(?:[ \t]*,[ \t]*[<>=!~]+[ \t]*[\w.*+!-]+)*)")
_URL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*://|file:|(?:git|hg|svn|bzr)\+")
_ARCHIVES = (".whl", ".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tbz", ".tar.xz", ".txz")


class Unknowable(Exception):
    """An entry that does not say which package, or which versions, it stands for."""

    def __init__(self, what: str, why: str) -> None:
        super().__init__(what, why)
        self.what, self.why = what, why


def parse(text: str, location: Location) -> Requirement:
    text = text.strip().removeprefix("-e ")  # as PDM marks an editable
    if len(text) > MAX_LENGTH:
        raise InputError(
            location.path, f"a requirement is longer than {MAX_LENGTH:,} characters", location.line
        )
    if (plain := _PLAIN.fullmatch(text)) and not text.lower().endswith(_ARCHIVES):
        extras = tuple(sorted(set(plain[2].replace(" ", "").split(",")))) if plain[2] else ()
        return Requirement(normalise(plain[1]), plain[3].replace(" ", ""), location, extras)
    return _from_link(text, location) if _is_link(text) else _parse_fully(text, location)


def version_span(text: str, start: int, end: int, requirement: Requirement) -> tuple[int, int] | None:
    """Where the constraint of this requirement is written, if it is there in one piece."""
    head = _HEAD.match(text, start, end)
    if not head or requirement.url or normalise(head[1]) != requirement.name:
        return None
    written = _CONSTRAINT.match(text, head.end(), end)
    clauses = set("".join(written[1].split()).split(",")) if written else {""}
    if clauses != set(requirement.specifier.split(",")) or bool(requirement.extras) > ("[" in head[0]):
        return None
    return written.span(1) if written else (head.end(), head.end())


def bare_url(url: str) -> str:
    """Drop the user, password and query of a URL, any of which may be a token."""
    return re.sub(r"\?[^#\s]*", "", re.sub(r"(?<=://)[^/\s]*@", "", url)) if "://" in url else url


def _is_link(text: str) -> bool:
    if _URL.match(text):
        return True
    head = re.split(r"[@;]", text)[0].strip()
    in_folder = "/" in head or ("\\" in head and not head.endswith("\\"))
    return head.startswith(".") or in_folder or head.partition("[")[0].lower().endswith(_ARCHIVES)


def _from_link(text: str, location: Location) -> Requirement:
    link, _, marker = text.partition("; " if _URL.match(text) else ";")
    link, marker = link.strip(), marker.strip()
    if wheel := re.search(r"(?<![^/\\])([\w.]+)-(\d[^-/\\]*)-[^/\\]+\.whl(?:$|[#?\[])", link):
        return Requirement(normalise(wheel[1]), "", location, marker=marker, url=link)
    if egg := re.search(rf"[#&]egg=({NAME})", link):
        return Requirement(normalise(egg[1]), "", location, marker=marker, url=link)
    raise Unknowable(link, "a URL or path without a name, so what it installs is unknown")


def _parse_fully(text: str, location: Location) -> Requirement:
    from packaging import requirements

    try:
        parsed = requirements.Requirement(text)
    except (ValueError, SyntaxError, RecursionError) as error:
        raise _rejection(text, location, error) from None
    extras = tuple(sorted(map(normalise, parsed.extras)))
    marker, url = str(parsed.marker or ""), parsed.url or ""
    return Requirement(normalise(parsed.name), str(parsed.specifier), location, extras, marker, url=url)


def _rejection(text: str, location: Location, error: Exception) -> Exception:
    head = _HEAD.match(text)
    if re.search(r"\$\{\w+\}|\{\w+:", text):
        return Unknowable(head[1] if head else "a requirement", "holds a variable, which is never expanded")
    written = head and _CONSTRAINT.fullmatch(text.partition(";")[0].rstrip(") "), head.end())
    if head and written and re.match(r"[<>]|[=!~]=", written[1]) and ";" not in text:
        return Unknowable(head[1], f"'{written[1]}' is not a PEP 440 range, and pip rejects it from 24.1 on")
    cause = (
        "write == instead of =" if written and re.match(r"=\s*\d", written[1]) else str(error).split("\n")[0]
    )
    # The line itself is left out: an include can name any file, and so a file of secrets.
    return InputError(location.path, f"not a valid requirement: {cause}", location.line)
