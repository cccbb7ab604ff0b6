"""Reading an environment from outside, without running any of its code."""

import os

from envdoctor import cache
from envdoctor.model import Environment, Target
from envdoctor.sources.layout import Layout, find_layout, host_machine
from envdoctor.text import read_leniently, shown

METADATA_SUFFIXES = (".dist-info", ".egg-info")


def read_environment(path: str, *, refresh: bool = False) -> Environment:
    """`path` is the folder of an environment, or an interpreter."""
    layout = find_layout(path)
    sites = tuple(dict.fromkeys(folder for site in layout.sites for folder in (site, *_added_by_pth(site))))
    key = (layout, _stamps(sites))
    environment = cache.remember("environments", key, lambda: _read(layout, sites), refresh=refresh)
    return environment._replace(path=shown(layout.prefix))


def stamp_of(environment: Environment) -> object:
    """Changes with every install and removal, and with every edit to an editable install."""
    sources = [path for each in environment.distributions.values() for path in each.source_paths]
    for source in sources[:]:
        for parent, folders, files in os.walk(source):
            folders[:] = [name for name in folders if name != "__pycache__"]
            sources += [os.path.join(parent, name) for name in files if name.endswith((".py", ".pyi", ".so"))]
    edited = [(path, cache.stamp(path)) for path in sources if not os.path.isdir(path)]
    return environment.path, environment.target, environment.stdlib, _stamps(environment.sites), edited


def paths_in_pth(path: str) -> list[str]:
    """The folders that a .pth file adds. Its `import` lines are code, and are passed over."""
    lines = read_leniently(path).splitlines()
    named = (
        line.strip() for line in lines if line.strip() and not line.startswith(("#", "import ", "import\t"))
    )
    folders = (os.path.normpath(os.path.join(os.path.dirname(path), line)) for line in named)
    return [folder for folder in folders if "\0" not in folder and os.path.exists(folder)]


def entries(site: str, suffixes: tuple[str, ...]) -> list[str]:
    """pip leaves folders that start with `~` behind when it is interrupted."""
    names = sorted(os.listdir(site)) if os.path.isdir(site) else []
    return [site + os.sep + name for name in names if name.endswith(suffixes) and name[0] not in "~."]


def _added_by_pth(site: str) -> list[str]:
    return [folder for path in entries(site, (".pth",)) for folder in paths_in_pth(path)]


def _stamps(sites: tuple[str, ...]) -> object:
    """Installers replace metadata folders whole, but `setup.py egg_info` rewrites one in place."""
    stamps: list[object] = []
    for site in sites:
        installed = site.endswith("-packages")
        stamps.append((site, installed and cache.stamp(site)))
        for info in entries(site, (".egg-info",) if installed else METADATA_SUFFIXES):
            stamps.append(
                (info, [cache.stamp(os.path.join(info, name)) for name in ("PKG-INFO", "requires.txt")])
            )
    return stamps


def _read(layout: Layout, sites: tuple[str, ...]) -> Environment:
    from envdoctor.sources.distributions import read_distributions

    distributions, duplicates, skipped = read_distributions(layout, sites)
    return Environment(
        path=layout.prefix,
        kind=layout.kind,
        interpreter=layout.interpreter,
        target=Target(layout.python, layout.platform, host_machine(), "its environment"),
        sites=sites,
        stdlib=layout.stdlib,
        distributions=distributions,
        duplicates=tuple(duplicates),
        skipped=tuple(skipped),
        externally_managed=layout.kind != "venv"
        and os.path.exists(os.path.join(layout.stdlib, "EXTERNALLY-MANAGED")),
    )
