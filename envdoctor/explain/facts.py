"""The facts of this machine in words, and whether they speak for or against a cause."""

from collections.abc import Callable
from typing import NamedTuple

from envdoctor.model import Environment
from envdoctor.report.plain import counted
from envdoctor.sources import host
from envdoctor.sources.gpu import read_gpus
from envdoctor.sources.gpu_builds import cuda_builds

SMALL_SHARED_MEMORY = 2**30
FEW_FILES = 4096
Rows = list[tuple[str, str]]


class Facts(NamedTuple):
    rows: Rows
    support: bool | None = None  # None when they say nothing either way


def facts_about(topic: str, environment: Environment | None) -> Facts:
    facts = _TOPICS[topic]()
    builds = cuda_builds(environment) if topic == "gpu" and environment else []
    return facts._replace(rows=[*facts.rows, *(("Build", str(build)) for build in builds)])


def all_facts(environment: Environment | None) -> Rows:
    return [row for topic in _TOPICS for row in facts_about(topic, environment).rows]


def _memory() -> Facts:
    memory = host.read_memory()
    sizes = (
        ("in all", memory.total),
        ("available", memory.available),
        ("allowed by the cgroup", memory.limit),
    )
    amounts = ", ".join(f"{_size(size)} {label}" for label, size in sizes if size is not None)
    counts = (("in this cgroup", memory.group_kills), ("since the machine started", memory.machine_kills))
    kills = ", ".join(f"{count} {label}" for label, count in counts if count is not None)
    # Kills elsewhere on the machine may be of this program in a container or job of its own, or of any other.
    support = True if memory.group_kills else False if memory.machine_kills == 0 else None
    return Facts([row for row in (("Memory", amounts), ("OOM kills", kills)) if row[1]], support)


def _shared_memory() -> Facts:
    space = host.read_shared_memory()
    if space is None:
        return Facts([])
    text = f"{_size(space.size)}, of which {_size(space.free)} free"
    return Facts([("/dev/shm", text)], space.free <= SMALL_SHARED_MEMORY)


def _open_files() -> Facts:
    limits = host.open_file_limits()
    if limits is None:
        return Facts([])
    soft, hard = (str(limit) if limit >= 0 else "unlimited" for limit in limits)
    return Facts(
        [("Open files", f"limit {soft}, may be raised to {hard}")], 0 <= limits[0] <= FEW_FILES or None
    )


def _gpus() -> Facts:
    gpus = read_gpus()
    if not gpus:
        return Facts([("GPU", "no NVIDIA GPU is visible")])
    models = "; ".join(dict.fromkeys(map(str, gpus)))
    return Facts([("GPU", f"{counted(len(gpus), 'GPU')}: {models}"), ("NVIDIA driver", gpus[0].driver)])


def _glibc() -> Facts:
    version = host.glibc_version()
    return Facts([("glibc", version)] if version else [])


def _size(size: int) -> str:
    return f"{size / 2**30:.1f} GiB" if size >= 2**30 else f"{size / 2**20:.0f} MiB"


_TOPICS: dict[str, Callable[[], Facts]] = {
    "memory": _memory,
    "shm": _shared_memory,
    "files": _open_files,
    "gpu": _gpus,
    "glibc": _glibc,
}
