"""The lock or compiled file that was made from a dependency file."""

import os

from envdoctor.errors import InputError
from envdoctor.markers import applicable
from envdoctor.model import Target
from envdoctor.sources.files import read_files
from envdoctor.sources.targets import targets_for

LOCKS = {
    "pyproject.toml": ("uv.lock", "poetry.lock", "pdm.lock", "pixi.lock", "pylock.toml", "requirements.txt"),
    "Pipfile": ("Pipfile.lock",),
    "pixi.toml": ("pixi.lock",),
}


def locked_versions(source: str, target: Target) -> dict[str, str]:
    folder, name = os.path.split(source)
    names = (name.removesuffix(".in") + ".txt",) if name.endswith(".in") else LOCKS.get(name, ())
    for path in filter(os.path.isfile, (os.path.join(folder, name) for name in names)):
        try:
            _, install_sets = read_files([path])
        except InputError:  # reported when that file is itself checked
            continue
        for each in install_sets:
            if each.locked and targets_for(each, None, target.python, target.platform):
                return {entry.name: entry.pin for entry in applicable(each.requirements, target) if entry.pin}
    return {}
