"""The options that several commands have in common."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

from envdoctor.config import PLATFORMS, PYTHON_VERSION
from envdoctor.report import FORMATS

Command = TypeVar("Command", bound=Callable[..., Any])


def _together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def _python_version(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not re.fullmatch(PYTHON_VERSION, text):
        raise click.BadParameter("expected a version such as 3.10")
    return text


def _formats(_context: click.Context, _option: click.Parameter, texts: tuple[str, ...]) -> tuple[str, ...]:
    for text in texts:
        if text.partition("=")[0] not in FORMATS:
            raise click.BadParameter(f"{text!r} is not one of {', '.join(FORMATS)}")
    return texts


paths_argument = click.argument(
    "paths", nargs=-1, type=click.Path(allow_dash=True, readable=False), metavar="[PATH]..."
)

index_url_option = click.option(
    "--index-url", metavar="URL", help="The package index. Default: that of your pip or uv settings."
)

python_version_option = click.option(
    "--python-version",
    metavar="X.Y",
    callback=_python_version,
    help="The Python that files are judged for.",
)

source_options = _together(
    click.option(
        "--python",
        type=click.Path(readable=False),
        metavar="ENV",
        help="A virtualenv or conda folder, or an interpreter.",
    ),
    click.option(
        "--rules",
        multiple=True,
        type=click.Path(),
        metavar="DIR",
        help="A folder of your own rules; may be repeated.",
    ),
    click.option("--no-rules", is_flag=True, help="Use inspection alone."),
    click.option("--ignore", multiple=True, metavar="ID", help="Silence a finding; may be repeated."),
    click.option("--offline", is_flag=True, help="Never use the network."),
    index_url_option,
    click.option(
        "--no-cache", is_flag=True, help="Read everything afresh, to see hand edits in site-packages."
    ),
)

target_options = _together(
    python_version_option,
    click.option(
        "--platform",
        type=click.Choice(list(PLATFORMS)),
        metavar="linux|macos|windows",
        help="And its platform.",
    ),
)

fail_on_option = click.option(
    "--fail-on",
    type=click.Choice(["error", "warning", "never"]),
    help="The level that gives status 1. Default: warning.",
)

hook_option = click.option(
    "--hook",
    is_flag=True,
    help="For pre-commit: take PATHs with the files that include them, or else the environment.",
)

output_options = _together(
    click.option(
        "--format",
        "formats",
        multiple=True,
        metavar="FORMAT[=FILE]",
        callback=_formats,
        help=f"One of {', '.join(FORMATS)}; may be repeated with a file for each.",
    ),
    click.option(
        "--output", type=click.Path(dir_okay=False), help="Write the report here instead of to stdout."
    ),
    click.option("-v", "--verbose", is_flag=True, help="Print notes in full."),
)
