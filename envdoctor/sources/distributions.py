"""The metadata of installed distributions."""

import contextlib
import json
import os
import pathlib
import re
from collections.abc import Iterator, Mapping
from typing import Any

import importlib_metadata

from envdoctor.errors import InputError
from envdoctor.model import Distribution, Skipped, normalise
from envdoctor.sources.editable import source_paths
from envdoctor.sources.environment import METADATA_SUFFIXES, entries
from envdoctor.sources.layout import Layout
from envdoctor.sources.records import metadata_text
from envdoctor.text import read_bytes


class _Metadata(importlib_metadata.PathDistribution):
    """Reads only the headers of a metadata file: the description that follows is most of the cost."""

    def read_text(self, filename: str | os.PathLike[str]) -> str | None:
        text = metadata_text(str(self._path), os.fspath(filename))
        if filename in ("METADATA", "PKG-INFO", ""):
            text = text.replace("\r\n", "\n").partition("\n\n")[0]
        return text or None


def read_distributions(
    layout: Layout, sites: tuple[str, ...]
) -> tuple[dict[str, Distribution], list[Distribution], list[Skipped]]:
    """The first of each name in import order, the further ones of its site, and the damaged."""
    found: dict[str, Distribution] = {}
    duplicates, skipped = [], []
    conda_names = dict(_conda_owners(layout.prefix))
    for site, info in _metadata_folders(sites):
        try:
            distribution = read_distribution(info, site, conda_names, linked=site not in layout.sites)
        except InputError as error:
            skipped.append(Skipped(os.path.basename(info), error.cause))
            continue
        first = found.setdefault(distribution.name, distribution)
        if first is not distribution and first.root == site:
            duplicates.append(distribution)
    return found, duplicates, skipped


def read_distribution(info: str, site: str, conda_names: Mapping[str, str], *, linked: bool) -> Distribution:
    """`linked` says that a .pth file put `site` on the path, as `setup.py develop` does."""
    source = _Metadata(pathlib.Path(info))
    try:
        metadata: Any = source.metadata
        name, version = metadata.get("Name"), metadata.get("Version")
        requires = metadata.get_all("Requires-Dist") or source.requires or ()
    except (OSError, ValueError, AttributeError):  # releases of importlib-metadata differ on a missing file
        name = version = None
    if not (name and version):
        raise InputError(info, "its metadata is missing, or has no name and version")
    installer = metadata_text(info, "INSTALLER").strip()
    distribution = Distribution(
        normalise(name.strip()),
        version.strip(),
        info,
        site,
        tuple(requires),
        metadata.get("Requires-Python") or "",
        installer,
    )
    conda_name = conda_names.get(os.path.basename(info), "")
    if installer == "conda" or (conda_name and not installer):  # its direct_url.json names a build farm
        return distribution._replace(origin="conda", conda_name=conda_name or distribution.name)
    direct_url = metadata_text(info, "direct_url.json")
    if re.search(r'"editable":\s*true', direct_url) or (linked and info.endswith(".egg-info")):
        return distribution._replace(origin="editable", source_paths=source_paths(distribution))
    return distribution._replace(origin="url") if direct_url else distribution


def _metadata_folders(sites: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    for site in sites:
        # The newest first: when an upgrade leaves the old folder behind, the files are those of the new one.
        infos = sorted(entries(site, METADATA_SUFFIXES), key=lambda info: -os.lstat(info).st_mtime_ns)
        yield from ((site, info) for info in sorted(infos, key=_stem))
        if site.endswith(".egg"):
            yield site, os.path.join(site, "EGG-INFO")


def _stem(info: str) -> tuple[str, bool]:
    name, suffix = os.path.splitext(os.path.basename(info))
    return normalise(name.partition("-")[0]), suffix != ".dist-info"


def _conda_owners(prefix: str) -> Iterator[tuple[str, str]]:
    """(metadata folder, conda package), since conda's names are not always those of the index."""
    for path in entries(os.path.join(prefix, "conda-meta"), (".json",)):
        with contextlib.suppress(InputError, ValueError, LookupError, TypeError):
            record = json.loads(read_bytes(path))
            owned = re.findall(r"site-packages/([^/\n]+\.(?:dist|egg)-info)", "\n".join(record["files"]))
            yield from ((info, record["name"]) for info in set(owned))
