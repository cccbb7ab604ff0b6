"""Which Python and platform a dependency file is judged for."""

import os
import re
import sys

from envdoctor.knowledge.releases import NEWEST_MINOR, OLDEST_MINOR, pythons_of
from envdoctor.model import Environment, InstallSet, Target
from envdoctor.sources.layout import host_machine
from envdoctor.text import read_text
from envdoctor.versions import minor_of, specifiers

MINORS = range(OLDEST_MINOR, NEWEST_MINOR + 1)


def targets_for(
    install_set: InstallSet, environment: Environment | None, python: str | None, platform: str | None
) -> list[Target]:
    """None at all for a lock's fork that is for another Python or platform than the one asked for."""
    platforms = install_set.platforms
    if platform and platforms and platform not in platforms:
        return []
    native = environment.target.platform if environment else sys.platform
    platform = platform or (native if native in platforms or not platforms else platforms[0])
    machine = (
        host_machine()
        if platform == sys.platform
        else {"darwin": "arm64", "win32": "AMD64"}.get(platform, "x86_64")
    )
    base = Target("", platform, machine)
    stated = stated_minors(install_set)
    if chosen := _chosen(install_set, environment, python):
        if minor_of(chosen[0]) in stated or (python and not install_set.label):
            return [base._replace(python=chosen[0], why=chosen[1])]
        if install_set.locked and install_set.label:
            return []
    if install_set.python and stated:
        return _ends(base, stated, install_set)
    return [_guess(base, install_set)]


def stated_minors(install_set: InstallSet) -> list[int]:
    return [minor for minor in MINORS if _admits(install_set.python, minor)]


def _chosen(
    install_set: InstallSet, environment: Environment | None, python: str | None
) -> tuple[str, str] | None:
    if python:
        return python, "as asked"
    if environment:
        return environment.target.python, "its environment"
    folder = os.path.dirname(install_set.path)
    for path in (
        os.path.join(folder, ".python-version"),
        os.path.join(folder, "runtime.txt"),
        ".python-version",
    ):
        if os.path.isfile(path) and (found := re.search(r"\b3\.\d+(\.\d+)?", read_text(path).content)):
            return found[0], f"from {os.path.basename(path)}"
    return None


def _admits(span: str, minor: int) -> bool:
    try:
        return not specifiers(",".join(filter(None, (span, f"==3.{minor}.*")))).is_unsatisfiable()
    except ValueError:
        return True


def _ends(base: Target, stated: list[int], install_set: InstallSet) -> list[Target]:
    """An open range such as >=3.8 ends where the wheels of its pins do."""
    if len(stated) == 1:
        exact = re.fullmatch(r"==(3\.\d+\.\d+)(\.\*)?", install_set.python)
        return [base._replace(python=exact[1] if exact else f"3.{stated[0]}", why="as the file states")]
    why = f"an end of {install_set.python}"
    ends = dict.fromkeys((stated[0], _best_served(install_set, stated)))
    return [base._replace(python=f"3.{minor}", why=why, basis="range") for minor in ends]


def _guess(base: Target, install_set: InstallSet) -> Target:
    minor = _best_served(install_set, list(MINORS[:-1]))  # few projects start on the very newest
    return base._replace(python=f"3.{minor}", why="a guess from its pins", basis="guess")


def _best_served(install_set: InstallSet, minors: list[int]) -> int:
    """The newest Python for which the most pins have wheels."""
    served = [
        pythons_of(each.name, pin)
        for each in install_set.requirements
        if (pin := each.pin) and not each.marker
    ]
    return max(minors, key=lambda minor: (sum(minor in pythons for pythons in served if pythons), minor))
