"""Which entries of an install set may be put to the user's index."""

from typing import NamedTuple
from urllib.parse import urlsplit

from envdoctor.index.client import Index
from envdoctor.index.transport import origin_of, without_login
from envdoctor.knowledge import releases
from envdoctor.markers import applicable
from envdoctor.model import InstallSet, Requirement, Skipped, Target
from envdoctor.options import Options
from envdoctor.sources.files.conda_names import is_namesake

# These serve builds of public projects, so a file that names one has no private names for it.
PUBLIC_EXTRAS = (
    "download.pytorch.org/",
    "data.pyg.org/",
    "data.dgl.ai/",
    "download.openmmlab.com/",
    "k2-fsa.github.io/",
    "pypi.nvidia.com/",
    "pypi.ngc.nvidia.com/",
    "repo.radeon.com/",
    "storage.googleapis.com/jax-releases/",
    "aiinfra.pkgs.visualstudio.com/PublicPackages/",
)


class Asked(NamedTuple):
    entries: tuple[Requirement, ...]  # installs, constraints and overrides
    withheld: tuple[Requirement, ...] = ()  # installed too, but from a URL, by conda alone, or maybe private
    skipped: tuple[Skipped, ...] = ()
    other_indexes: bool = False  # the file names an index that is not asked, and may have what ours lacks


def asked_of(install_set: InstallSet, target: Target, index: Index, options: Options) -> Asked:
    entries = _effective(applicable(install_set.requirements, target))
    guarded = may_be_private(install_set, index, options)
    private = [each for each in entries if guarded and not releases.is_known(each.name)]
    held_back = {each.name for each in entries if each.url or each.native} | {each.name for each in private}
    why = "the file names an index of its own, so they may be private; pass --index-url to look them up"
    names = ", ".join(sorted({each.name for each in private if each.role == "install" and not each.url}))
    return Asked(
        tuple(each for each in entries if each.name not in held_back),
        tuple(each for each in entries if each.name in held_back and each.role == "install"),
        (Skipped(f"resolving {names} ({install_set.path})", why),) if names else (),
        other_indexes=not all(_is_configured(url, index) for url in install_set.indexes),
    )


def may_be_private(install_set: InstallSet, index: Index, options: Options) -> bool:
    """Whether its names are meant for an index that the user has not chosen."""
    known = (_is_public(url) or _is_configured(url, index) for url in install_set.indexes)
    return not options.index_url and not all(known)


def line_of(entry: Requirement) -> str:
    """Without its marker, which has been applied."""
    extras = f"[{','.join(entry.extras)}]" if entry.extras and entry.role == "install" else ""
    return f"{entry.name}{extras}{entry.specifier}"


def _effective(entries: list[Requirement]) -> list[Requirement]:
    """Where conda and pip both list a name, what pip asks for replaces conda's."""
    from_pip = {
        each.name for each in entries if each.role == "install" and not each.conda_name and each.specifier
    }
    return [
        each
        for each in entries
        if each.role != "build"
        and not (each.conda_name and each.name in from_pip)
        and not (each.native and is_namesake(each.conda_name))
    ]


def _is_configured(url: str, index: Index) -> bool:
    configured = (*index.urls, *index.settings.find_links)
    return _address(url) in map(_address, configured)


def _is_public(url: str) -> bool:
    return _address(url).startswith(PUBLIC_EXTRAS)


def _address(url: str) -> str:
    try:
        return f"{origin_of(url).partition('://')[2]}{urlsplit(without_login(url)).path.rstrip('/')}/"
    except ValueError:
        return url
