"""Modules, and names in modules, that a failure says are missing."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from envdoctor.explain.origin import local_path
from envdoctor.explain.scene import Cause, Rank
from envdoctor.explain.site import Site
from envdoctor.inspection.stdlib import is_standard
from envdoctor.model import PROJECT, PYTHON, Link
from envdoctor.text import read_leniently

_MISSING = [
    re.compile(pattern)
    for pattern in (
        r"cannot import name '(?P<name>\w+)' from (?:partially initialized module )?'(?P<module>[\w.]+)'",
        r"module '(?P<module>[\w.]+)' (?:from '[^']*' )?has no attribute '(?P<name>\w+)'",
        r"No module named '(?P<module>[\w.]+)'",
    )
]
_LOOKUP_FAILURES = ("ImportError", "ModuleNotFoundError", "AttributeError")


class Missing(NamedTuple):
    module: str
    name: str = ""  # empty when the module itself is missing

    @property
    def dotted(self) -> str:
        return f"{self.module}.{self.name}".rstrip(".")


def missing_in(site: Site) -> Missing | None:
    return missing_in_message(site.message) or _from_source(site)


def missing_in_message(message: str) -> Missing | None:
    found = next(filter(None, (pattern.search(message) for pattern in _MISSING)), None)
    return Missing(**found.groupdict()) if found else None


def missing_name_causes(site: Site, missing: Missing) -> Iterator[Cause]:
    """The cause has a link, from which a release can be searched for."""
    top = missing.module.partition(".")[0]
    provider = site.provider_of(missing.module) or (PYTHON if is_standard(top) else "")
    if (provider and provider == site.user) or not _is_written_there(site, missing):
        return
    if not provider and (missing.name or "." in missing.module):
        return  # a module of the project's own
    user = site.user or "The project"
    if provider:
        version = site.installed[provider].version if provider != PYTHON else site.environment.target.python
        title = f"{user} uses {missing.dotted}, which {provider} {version} does not have"
    else:
        title = f"{user} imports {top}, which is not installed"
    link = Link(site.user, provider, missing.dotted)
    cause = site.cause(link.finding_id, title, (site.user, provider), Rank.SHOWN)
    yield cause._replace(finding=cause.finding._replace(links=(link,)))


def _from_source(site: Site) -> Missing | None:
    """A module's `__getattr__` may word the failure its own way, as NumPy's does for `np.NaN`."""
    hooked = site.frames and site.frames[-1].function == "__getattr__" and site.frames[-1].installed_path
    if not (
        hooked and site.frame and site.failure.kind in _LOOKUP_FAILURES and " object has " not in site.message
    ):
        return None
    used = set(re.findall(r"\.(\w+)", site.source_of(site.frame)))
    module = hooked.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    name = next((word for word in re.findall(r"\w+", site.failure.headline) if word in used), None)
    return Missing(module, name) if name else None


def _is_written_there(site: Site, missing: Missing) -> bool:
    """A library that looks up a name which it was given, such as a misspelt setting, is not at fault."""
    if site.frame is None or site.user == PROJECT:
        return site.frame is not None
    word = missing.dotted.rpartition(".")[2]
    source = read_leniently(local_path(site.frame, site.environment))
    return bool(re.search(rf"\b{word}\b", source)) if source else word not in site.own_code
