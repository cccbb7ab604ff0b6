"""Environment markers, evaluated for a target instead of the running interpreter."""

import functools
from collections.abc import Iterable

from envdoctor.model import Requirement, Target
from envdoctor.versions import full_version, minor_version

SYSTEMS = {"linux": "Linux", "darwin": "Darwin", "win32": "Windows"}


@functools.cache
def holds(marker: str, target: Target, extra: str = "") -> bool:
    if not marker:
        return True
    from packaging.markers import Marker

    python = full_version(target.python)
    values = {
        "python_version": minor_version(python),
        "python_full_version": python,
        "implementation_version": python,
        "implementation_name": "cpython",
        "platform_python_implementation": "CPython",
        "sys_platform": target.platform,
        "platform_system": SYSTEMS.get(target.platform, target.platform),
        "platform_machine": target.machine,
        "os_name": "nt" if target.platform == "win32" else "posix",
        "extra": extra,
    }
    try:
        return Marker(marker).evaluate(values)
    except (ValueError, KeyError):  # invalid, or a comparison that means nothing: the entry cannot be judged
        return False


def applicable(requirements: Iterable[Requirement], target: Target) -> list[Requirement]:
    return [requirement for requirement in requirements if holds(requirement.marker, target)]
