"""Which distribution supplies a module that is absent. A module's name is not its distribution's."""

import re
import zipfile
from collections.abc import Iterator

from envdoctor.index.client import Index, Release
from envdoctor.inspection import stdlib
from envdoctor.knowledge.forecast import LEFT_OUT_OF_FREEZES
from envdoctor.model import PYTHON, Environment, Fix, Link, name_of, normalise
from envdoctor.remedy.nearest import nearest, place_of_day, readable

MOST_CANDIDATES = 12


def suppliers_of(link: Link, environment: Environment, index: Index) -> Iterator[Fix]:
    """At most one, whose wheel is seen to hold the module."""

    def holds(release: Release) -> bool:
        return _holds(release, link.name, environment, index)

    for name in list(dict.fromkeys(_candidates(link, environment, index)))[:MOST_CANDIDATES]:
        releases = readable(name, environment, index)[::-1]
        installed = environment.distributions.get(name)
        if found := nearest(
            releases, holds, [0, *place_of_day(releases, link.user, environment, index), 1, 15]
        ):
            if installed and installed.version == found.version:
                continue
            newest = found is releases[0]
            yield Fix(
                install=(
                    (f"{name}>={found.version}" if installed else name)
                    if newest
                    else f"{name}<={found.version}",
                )
            )
            return


def _candidates(link: Link, environment: Environment, index: Index) -> Iterator[str]:
    if link.provider == PYTHON:
        yield from filter(None, [stdlib.BACKPORTS.get(link.name)])
        return
    if not (user := environment.distributions.get(link.user)):
        return  # the project's own import may as well be misspelt
    newest = index.releases(user.name)[-1:]
    lines = [*user.requires, *(line for release in newest for line in index.metadata_of(release).requires)]
    required = list(filter(None, map(name_of, lines)))
    module = normalise(link.name)
    yield from (name for name in required if module in name)
    yield module
    yield from sorted(LEFT_OUT_OF_FREEZES - {"pip"})
    yield from required


def _holds(release: Release, module: str, environment: Environment, index: Index) -> bool:
    file = release.wheel_for(environment.target)
    assert file
    # A distribution with start-up code may serve a module under its name with an underscore.
    pattern = re.compile(
        rf"(?:{re.escape(module.replace('.', '/'))}[/.]|\w+/_{re.escape(module)}/__init__\.py)"
    )
    try:
        with index.open_wheel(file) as wheel:
            return any(map(pattern.match, wheel.namelist()))
    except (zipfile.BadZipFile, OSError):
        return False
