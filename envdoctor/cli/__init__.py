"""The `envdoctor` command. Each subcommand is a module here with a `command`, imported when it is used."""

import atexit
import gc
import importlib
import io
import sys
from typing import Any

import click

from envdoctor import __version__
from envdoctor.errors import EnvdoctorError

COMMANDS = (
    "check",
    "explain",
    "fix",
    "bisect",
    "rules",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        """The one place where a failure becomes a message and a status."""
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly
        except (EnvdoctorError, OSError) as error:
            from envdoctor.report.plain import clean

            click.echo(f"envdoctor: {clean(str(error))}", err=True)
            ctx.exit(2)
        except KeyboardInterrupt:
            ctx.exit(130)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="envdoctor")
def main() -> None:
    """Find and repair the broken package combinations that pip check cannot see."""
    # A short run is mostly imports, which leave no garbage to find, while it runs or as it ends.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
