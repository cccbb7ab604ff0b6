"""Whole processes, timed side by side so that they share whatever else the machine is doing."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]


class Timing(NamedTuple):
    milliseconds: float  # the median
    megabytes: float


def race(
    title: str,
    commands: Mapping[str, Command],
    cwd: Path,
    rounds: int = 11,
    before: Callable[[], object] | None = None,
) -> None:
    """Print each command's time and its ratio to the first. `before` runs ahead of the last one, untimed."""
    runs: dict[str, list[Timing]] = {name: [] for name in commands}
    for _ in range(rounds + 1):
        for name, command in commands.items():
            if before and name == list(commands)[-1]:
                before()
            runs[name].append(_once(command, cwd))
    medians = {
        name: Timing(*map(statistics.median, zip(*timings[1:], strict=True)))
        for name, timings in runs.items()
    }
    first = next(iter(medians.values()))
    print(f"\n{title}")
    for name, (milliseconds, megabytes) in medians.items():
        ratio = milliseconds / first.milliseconds
        print(f"  {name:<34}{milliseconds:>9.0f} ms {ratio:>7.2f}x {megabytes:>6.0f} MB", flush=True)


def _once(command: Command, cwd: Path) -> Timing:
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    elapsed = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):  # 1 means findings
        raise SystemExit(f"{' '.join(map(str, command))} ended with status {process.returncode}")
    return Timing(elapsed * 1000, usage.ru_maxrss / 1024)
