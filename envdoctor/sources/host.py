"""Facts of this machine: its memory, limits and C library. What a system does not tell is None."""

import os
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from envdoctor.sources.gpu import read_gpus
from envdoctor.text import read_leniently

_NO_LIMIT = 2**60  # cgroup v1 writes "unlimited" as a number just under 2**63


class Memory(NamedTuple):
    total: int | None
    available: int | None
    limit: int | None  # the tightest of this process's control group and its ancestors
    group_kills: int | None  # by the out-of-memory killer, within that limit's group
    machine_kills: int | None  # since the machine started


class Space(NamedTuple):
    size: int
    free: int


def gpu_count() -> int:
    return len(read_gpus())


def read_memory(proc: str = "/proc") -> Memory:
    summary = read_leniently(f"{proc}/meminfo")
    total, available = (_number(name, summary, 1024) for name in ("MemTotal:", "MemAvailable:"))
    groups = [(_limit_of(group), _kills_in(group)) for group in _memory_groups(proc)]
    limited = [(limit, kills) for limit, kills in groups if limit is not None]
    limit, kills = min(limited, key=lambda group: group[0], default=groups[0] if groups else (None, None))
    return Memory(total, available, limit, kills, _number("oom_kill", read_leniently(f"{proc}/vmstat")))


def read_shared_memory() -> Space | None:
    if sys.platform == "win32" or not os.path.isdir("/dev/shm"):
        return None
    status = os.statvfs("/dev/shm")
    return Space(status.f_blocks * status.f_frsize, status.f_bavail * status.f_frsize)


def open_file_limits() -> tuple[int, int] | None:
    """The soft and the hard limit; negative for none."""
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrlimit(resource.RLIMIT_NOFILE)


def glibc_version() -> str | None:
    import platform

    library, version = platform.libc_ver()
    return version if library == "glibc" else None


def _memory_groups(proc: str) -> Iterator[str]:
    """The folders of this process's memory group and of its ancestors, innermost first."""
    memberships, mounts = read_leniently(f"{proc}/self/cgroup"), read_leniently(f"{proc}/self/mountinfo")
    # A hybrid host lists both versions, and keeps the memory controller in the first.
    first = re.search(r"^\d+:(?:\w+,)*memory(?:,\w+)*:(.*)", memberships, re.MULTILINE)
    group = first or re.search(r"^0::(.*)", memberships, re.MULTILINE)
    kind = r"cgroup \S+ \S*\bmemory\b" if first else "cgroup2 "
    mount = re.search(rf"^\S+ \S+ \S+ (\S+) (\S+) .* - {kind}", mounts, re.MULTILINE)
    if group and mount:
        parts = [part for part in group[1].removeprefix(mount[1]).split("/") if part]
        yield from ("/".join([mount[2], *parts[:depth]]) for depth in range(len(parts), -1, -1))


def _limit_of(group: str) -> int | None:
    limit = _number(
        "", read_leniently(f"{group}/memory.max") or read_leniently(f"{group}/memory.limit_in_bytes")
    )
    return limit if limit is not None and limit < _NO_LIMIT else None


def _kills_in(group: str) -> int | None:
    events = read_leniently(f"{group}/memory.events") or read_leniently(f"{group}/memory.oom_control")
    return _number("oom_kill", events)


def _number(label: str, text: str, unit: int = 1) -> int | None:
    found = re.search(rf"^{label} *(\d+)", text, re.MULTILINE)
    return int(found[1]) * unit if found else None
