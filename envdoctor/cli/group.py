"""The subcommands. Each is a module here with a `command`, imported when it is used."""

import importlib
from typing import Any

import click

from envdoctor import __version__

COMMANDS = ("check", "explain", "fix", "bisect", "rules")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__package__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # click would end with status 1, which means findings
            ctx.exit(130)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="envdoctor")
def group() -> None:
    """Find and repair the broken package combinations that pip check cannot see."""
