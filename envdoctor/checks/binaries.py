"""Compiled code that was built for another NumPy, Python or platform."""

import contextlib
import functools
import mmap
import os
import re
from collections.abc import Iterator

from envdoctor import cache
from envdoctor.model import Finding, Fix, Severity, Target
from envdoctor.sources.inventory import Inventory
from envdoctor.sources.records import metadata_text
from envdoctor.versions import minor_of, without_label

PLATFORM_TAGS = {"linux": "linux", "darwin": "macosx", "win32": "win"}
MACHINES = {"x86_64", "aarch64"}
binary = functools.partial(Finding, check="binary", evidence="inspected")


def check_binaries(inventory: Inventory, *, refresh: bool = False) -> Iterator[Finding]:
    installed = inventory.environment.distributions
    numpy_2 = "numpy" in installed and not installed["numpy"].version.startswith(("0.", "1."))
    for name, files in inventory.code.items():
        extensions = list(filter(_talks_to_python, files))
        if extensions and (finding := _foreign_wheel(inventory, name)):
            yield finding
        elif extensions and numpy_2 and name != "numpy":
            search = functools.partial(_built_for_numpy_1, installed[name].root, extensions)
            key = (installed[name].info, cache.stamp(installed[name].info))
            if found := cache.remember("numpy-abi", key, search, refresh=refresh):
                yield _old_numpy_abi(inventory, name, *found)


def _talks_to_python(path: str) -> bool:
    if path.endswith(".py"):
        return False
    file = path.rpartition("/")[2]
    return (
        ".libs/" not in path
        and ("python" in file or not file.startswith("lib"))
        and bool(re.search(r"\.(so|pyd)\b", file))
    )


def _built_for_numpy_1(root: str, extensions: list[str]) -> tuple[str, bool] | None:
    """The first such file, and whether it loads the C API as it starts rather than at its first array.

    Code built for NumPy 2 looks for the API in `numpy._core`, which code built for NumPy 1 never names.
    """
    for path in extensions:
        with contextlib.suppress(OSError, ValueError), open(os.path.join(root, path), "rb") as file:
            data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            with data:
                if (near := data.find(b"_ARRAY_API")) < 0:
                    continue
                if data.find(b"numpy._core") >= 0:  # one wheel is built against one NumPy
                    return None
                if data.find(b"numpy.core.", max(0, near - 2**20)) >= 0:
                    return path, data.find(b"module compiled against ABI version") >= 0
    return None


def _old_numpy_abi(inventory: Inventory, name: str, path: str, at_start: bool) -> Finding:
    environment = inventory.environment
    central = name in inventory.parents.get("numpy", ())
    used = inventory.imported_by_project(name)
    severity: Severity = "note"
    if at_start and central and used:
        severity = "error"
    elif (at_start and (central or used)) or (central and used):
        severity = "warning"
    has_numpy_1 = minor_of(environment.target.python) < 13
    newer = Fix(install=(f"{name}>{without_label(environment.distributions[name].version)}",))
    return binary(
        id=f"numpy-abi:{name}",
        severity=severity,
        title=f"{name} was compiled for NumPy 1, whose binary interface NumPy 2 changed",
        packages=inventory.packages((name, "numpy")),
        symptom="numpy.core.multiarray failed to import, or: numpy.dtype size changed" if at_start else "",
        details=(("Extension", path),),
        fixes=(Fix(install=("numpy<2",)), newer) if has_numpy_1 else (newer,),
    )


def _foreign_wheel(inventory: Inventory, name: str) -> Finding | None:
    distribution, target = inventory.environment.distributions[name], inventory.environment.target
    tags = re.findall(r"(?m)^Tag: *(\S+)-(\S+)-(\S+)", metadata_text(distribution.info, "WHEEL"))
    if distribution.origin == "conda" or not tags or any(_fits(tag, target) for tag in tags):
        return None
    return binary(
        id=f"foreign-wheel:{name}",
        severity="error" if inventory.imported_by_project(name) else "warning",
        title=f"{name} was built for {'-'.join(tags[0])}, not for this Python and platform",
        packages=inventory.packages([name]),
        fixes=(Fix(reinstall=(inventory.pin(name),)),),
    )


def _fits(tag: tuple[str, str, str], target: Target) -> bool:
    """Only a certain misfit counts: the libc and the real processor of an environment are not known."""
    python, abi, platform = tag
    minor = minor_of(target.python)
    built = int(found[1]) if (found := re.fullmatch(r"cp3(\d+)", python)) else minor
    if built > minor or (built < minor and abi.startswith("cp3")):
        return False
    if platform == "any":
        return True
    other_machine = any(platform.endswith(machine) for machine in MACHINES - {target.machine})
    if target.platform == "linux" and target.machine in MACHINES and other_machine:
        return False
    return PLATFORM_TAGS.get(target.platform, "") in platform
