"""Running a command that may crash, hang or leave children behind."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from envdoctor.errors import EnvdoctorError

MAX_OUTPUT_BYTES = 2**20
TIMED_OUT = "Timed out"
FOREIGN_VARIABLES = ("VIRTUAL_ENV", "CONDA_PREFIX", "PYTHONPATH", "PYTHONHOME")

_running: set["subprocess.Popen[bytes]"] = set()


class Outcome(NamedTuple):
    status: int
    output: str  # the end of stdout and stderr, then the signal's name or TIMED_OUT
    timed_out: bool = False


def run(
    command: Sequence[str],
    *,
    timeout: float,
    cwd: str | os.PathLike[str],
    variables: Mapping[str, str] | None = None,
) -> Outcome:
    env = {key: value for key, value in os.environ.items() if key not in FOREIGN_VARIABLES}
    env.update(variables or {})
    # A file, since a pipe stays open for as long as any grandchild lives.
    with tempfile.TemporaryFile() as log:
        try:
            process = subprocess.Popen(
                command,
                cwd=cwd,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        except OSError as error:
            raise EnvdoctorError(f"cannot run {command[0]}: {error.strerror}") from None
        timed_out = _wait(process, timeout)
        log.seek(max(0, log.seek(0, os.SEEK_END) - MAX_OUTPUT_BYTES))
        output = log.read().decode(errors="replace")
    if timed_out:
        output += f"\n{TIMED_OUT} after {timeout:g} s"
    elif process.returncode < 0:
        output += f"\n{signal.strsignal(-process.returncode)}"
    return Outcome(process.returncode, output, timed_out)


def stop_all() -> None:
    """Ctrl-C reaches neither worker threads nor the sessions that they started."""
    for process in list(_running):
        _kill(process)


def _wait(process: "subprocess.Popen[bytes]", timeout: float) -> bool:
    _running.add(process)
    try:
        process.wait(timeout)
    except subprocess.TimeoutExpired:
        return True
    finally:
        _kill(process)
        process.wait()
        _running.discard(process)
    return False


def _kill(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
