"""The NVIDIA GPUs that a program started here would see."""

import functools
import os
import re
import sys
from typing import NamedTuple

from envdoctor import cache
from envdoctor.sources.layout import is_environment
from envdoctor.text import is_inside, read_leniently

_DRIVER = "/proc/driver/nvidia"
_SECONDS = 10


class Gpu(NamedTuple):
    uuid: str
    name: str
    driver: str
    memory_mib: int | None = None
    capability: int | None = None  # 86 for 8.6; drivers before 510 do not tell it

    def __str__(self) -> str:
        memory = f", {self.memory_mib} MiB" if self.memory_mib else ""
        return self.name + memory + (f", sm_{self.capability}" if self.capability else "")


@functools.cache
def read_gpus() -> tuple[Gpu, ...]:
    program, driver = _nvidia_smi(), read_leniently(f"{_DRIVER}/version")
    if not program:
        return _visible(_from_kernel(driver))
    if not driver:
        return _visible(_ask(program))
    # Waking an idle GPU takes nvidia-smi seconds, and the answer holds until the devices change.
    key = program, cache.stamp(program), driver, cache.stamp("/dev/nvidiactl"), _device_files()
    ask = functools.partial(_ask, program)
    return _visible(cache.remember("gpus", key, ask) or _from_kernel(driver))


def _nvidia_smi() -> str | None:
    """The driver's own tool, and never a program of that name which a project or a virtualenv brings."""
    name = "nvidia-smi.exe" if sys.platform == "win32" else "nvidia-smi"
    for folder in os.get_exec_path():
        program = os.path.join(folder, name)
        if os.path.isabs(folder) and os.path.isfile(program) and not _belongs_to_project(folder):
            return program
    return None


def _belongs_to_project(folder: str) -> bool:
    here = os.getcwd()
    inside = here != os.path.dirname(here) and is_inside(folder, here)
    return inside or is_environment(os.path.join(folder, ".."))


def _ask(program: str) -> tuple[Gpu, ...]:
    fields = "uuid,name,driver_version,memory.total"
    rows = _query(program, f"{fields},compute_cap") or _query(program, fields)
    return tuple(Gpu(row[0], row[1], row[2], *map(_integer, row[3:5])) for row in rows)


def _query(program: str, fields: str) -> list[list[str]]:
    import subprocess

    command = [program, f"--query-gpu={fields}", "--format=csv,noheader,nounits"]
    try:
        output = subprocess.check_output(
            command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, errors="replace", timeout=_SECONDS
        )
    except (OSError, subprocess.SubprocessError):
        return []
    rows = (line.split(", ") for line in output.splitlines())
    return [row for row in rows if len(row) == fields.count(",") + 1]


def _integer(text: str) -> int | None:
    digits = text.strip().replace(".", "")
    return int(digits) if digits.isdecimal() else None


def _device_files() -> list[str]:
    return sorted(name for name in os.listdir("/dev") if re.fullmatch(r"nvidia\d+", name))


def _from_kernel(driver: str) -> tuple[Gpu, ...]:
    """A container sees the host's list, but has device files only for the GPUs that it was given."""
    version = driver and re.search(r"\s(\d{3,}\.[\d.]+)\s", driver)
    if not version or not os.path.isdir(f"{_DRIVER}/gpus"):
        return ()
    texts = [
        read_leniently(f"{_DRIVER}/gpus/{bus}/information") for bus in sorted(os.listdir(f"{_DRIVER}/gpus"))
    ]
    cards = [dict(re.findall(r"^([^:\n]+):[ \t]*(.*)", text, re.MULTILINE)) for text in texts]
    given = [card for card in cards if f"nvidia{card.get('Device Minor')}" in _device_files()]
    return tuple(Gpu(card.get("GPU UUID", ""), card.get("Model", "GPU"), version[1]) for card in given)


def _visible(gpus: tuple[Gpu, ...]) -> tuple[Gpu, ...]:
    """CUDA reads its list of devices up to the first entry that names none."""
    wanted = os.environ.get("CUDA_VISIBLE_DEVICES")
    if wanted is None or wanted.startswith("MIG-"):
        return gpus[:1] if wanted else gpus
    chosen: list[Gpu] = []
    for entry in map(str.strip, wanted.split(",")):
        named = [
            gpu for i, gpu in enumerate(gpus) if entry == str(i) or (entry and gpu.uuid.startswith(entry))
        ]
        if not named:
            break
        chosen.append(named[0])
    return tuple(chosen)
