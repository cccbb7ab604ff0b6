"""The `envdoctor` command."""

import atexit
import gc
import io
import os
import sys

from envdoctor.cli import repeats, running
from envdoctor.errors import EnvdoctorError
from envdoctor.report.plain import clean


def main() -> None:
    """The one place where a failure becomes a message and a status."""
    _prepare_process()
    try:
        _run()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or the last flush fails too
        sys.exit(1)
    except (EnvdoctorError, OSError) as error:
        print(f"envdoctor: {clean(str(error))}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


def _run() -> None:
    if flags := repeats.recall():
        running.check(flags)
    from envdoctor.cli.group import group

    group(prog_name="envdoctor")


def _prepare_process() -> None:
    # A short run is mostly imports, which leave no garbage to find, while it runs or as it ends.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
