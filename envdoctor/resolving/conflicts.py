"""What uv's account of a failed resolution says about who is involved."""

import re
from collections.abc import Iterable, Mapping

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from envdoctor.errors import EnvdoctorError
from envdoctor.index.releases import Release, matching
from envdoctor.model import Target

NAME = r"([a-z0-9][a-z0-9-]*)(?:\[[^\]]*\])?(?:\{[^}]*\})?"
MENTION = NAME + r"((?:,? ?[<>=!~]=?\d(?:[\w.*+!]*[\w*])?)*)"
DEPENDED_ON = rf"depends? on (?:one of: )?{MENTION}"

Mention = tuple[str, str]  # a name and a PEP 440 range


class Unresolvable(EnvdoctorError):
    def __init__(
        self,
        explanation: str,
        names: Iterable[str] = (),
        needed: Iterable[Mention] = (),
        elsewhere: Iterable[Mention] = (),
    ) -> None:
        super().__init__(explanation)
        self.explanation, self.names = explanation, tuple(names)
        self.needed = tuple(needed)  # what packages ask of each other, nearest to the cause first
        self.elsewhere = tuple(elsewhere)  # what exists only for other targets


def failure_from(
    message: str, listed: Mapping[str, tuple[list[Release], list[Release]]], target: Target
) -> EnvdoctorError:
    """`listed` has, for each name that uv asked about, all its releases and those for the target."""
    _, unsolvable, rest = message.partition("No solution found when resolving dependencies")
    if not unsolvable:
        return EnvdoctorError(f"uv could not resolve: {' '.join(message.split())}")
    text = " ".join(rest.partition("\nhint:")[0].split()).removeprefix("cause: ")
    missing = re.findall(r"(\S+) was not found in the package registry", text)
    known = {*listed, *missing}
    mentions = _mentions(MENTION, text, known)
    # uv was not shown the releases for other targets, so it says that they do not exist.
    elsewhere = [
        (name, span)
        for name, span in _mentions(rf"(?:depends? on|require) {MENTION}", text, set(listed))
        if matching(listed[name][0], span) and not matching(listed[name][1], span)
    ]
    hints = (f"{name}{span} has no release for {described(target)}." for name, span in elsewhere)
    names = dict.fromkeys(name for name, _ in mentions)
    return Unresolvable(" ".join([text, *hints]), names, _mentions(DEPENDED_ON, text, known), elsewhere)


def described(target: Target) -> str:
    return f"Python {target.python} on {target.platform}"


def _mentions(pattern: str, text: str, known: set[str]) -> list[Mention]:
    found = ((name, _span(span)) for name, span in re.findall(pattern, text) if name in known)
    return list(dict.fromkeys(found))


def _span(text: str) -> str:
    try:
        return str(SpecifierSet(text.lstrip(", ")))
    except InvalidSpecifier:
        return ""
