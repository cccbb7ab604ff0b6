"""Metadata-only stand-ins for releases, so that uv resolves sdists and old metadata without a build."""

import functools
import re
from collections.abc import Iterable

from packaging.requirements import InvalidRequirement, Requirement

from envdoctor.index.metadata import Metadata
from envdoctor.index.releases import Release

NAME_AND_EXTRAS = re.compile(r"[A-Za-z0-9][\w.-]*\s*(\[[^\]]*\])?")


def stub_filename(release: Release) -> str:
    return f"{release.name.replace('-', '_')}-{release.version}-py3-none-any.whl"


def stub_metadata(release: Release, metadata: Metadata) -> str:
    requires = list(filter(None, map(_repaired, metadata.requires)))
    extras = {extra for line in requires for extra in re.findall(r'extra == "([\w.-]+)"', line)}
    lines = ["Metadata-Version: 2.3", f"Name: {release.name}", f"Version: {release.version}"]
    lines += [f"Provides-Extra: {extra}" for extra in sorted(extras)]
    return "\n".join([*lines, *(f"Requires-Dist: {line}" for line in requires), ""])


def rejected_lines(requires: Iterable[str]) -> tuple[str, ...]:
    """The requirements for which pip, from 24.1, refuses the whole release."""
    return tuple(line for line in requires if _rewritten(line) is None)


def _repaired(line: str) -> str:
    """What older pips made of the line, or failing that its bare name."""
    text, semicolon, marker = line.partition(";")
    mended = re.sub(r"([<>~]=?\s*[\d.]*\d)(\.\*|\*|\.(?![\w*]))", r"\1", text)
    mended = re.sub(r"(?<=[\d*])\s*(?=[<>]|[!=~]=)", ",", mended)
    bare = NAME_AND_EXTRAS.match(text)
    for attempt in (text, mended, bare[0] if bare else ""):
        if valid := _rewritten(f"{attempt}{semicolon}{marker}"):
            return valid
    return ""


@functools.cache
def _rewritten(line: str) -> str | None:
    """The line in its normal form. A URL is dropped, since uv would go there."""
    try:
        requirement = Requirement(line)
    except InvalidRequirement:
        return None
    requirement.url = None
    return str(requirement)
