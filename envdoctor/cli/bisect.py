"""`envdoctor bisect`."""

import os
import sys
from typing import Any

import click

from envdoctor.cli import options, running
from envdoctor.report.plain import one_line
from envdoctor.text import write_output


@click.command("bisect", context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option(
    "--python",
    type=click.Path(readable=False),
    metavar="ENV",
    help="The environment that fails. Default: a fresh install of the project's file.",
)
@click.option(
    "--file", type=click.Path(dir_okay=False), help="The dependency file. Default: the project's main one."
)
@click.option(
    "--good", default="", metavar="DATE|git|FREEZE", help="A state that passed. Default: searched for."
)
@click.option(
    "--with",
    "extra",
    multiple=True,
    metavar="REQUIREMENT",
    help="A tool that the file does not list; may be repeated.",
)
@click.option(
    "--repeat",
    default=1,
    type=click.IntRange(1),
    metavar="N",
    help="A state passes only if this many runs do.",
)
@click.option(
    "--timeout",
    default=600,
    type=click.FloatRange(0, min_open=True),
    metavar="SECONDS",
    show_default=True,
    help="A longer run is a hang.",
)
@options.python_version_option
@options.index_url_option
@click.option(
    "--save",
    type=click.Path(file_okay=False),
    metavar="DIR",
    help="Also write the patch and the draft rule here.",
)
@click.option(
    "--format", "form", type=click.Choice(["text", "json"]), default="text", help="The form of the report."
)
def command(command: tuple[str, ...], file: str | None, save: str | None, form: str, **flags: Any) -> None:
    """Find the release that broke a command, and draft a rule.

    This installs packages and runs the command, in a throw-away environment and a copy of the project.
    The status is 0 when a culprit was found.
    """
    from envdoctor.lab.bisection.session import Request, bisect
    from envdoctor.lab.bisection.steps import Experiment, Step
    from envdoctor.report import bisection as formats

    def tell(event: Step | str) -> None:
        click.echo(one_line(event) if isinstance(event, str) else formats.step_line(*event), err=True)

    request = Request(Experiment(command, flags["repeat"], flags["timeout"]), flags["good"], flags["extra"])
    result = bisect(running.options_from({**flags, "paths": (file,) if file else ()}), request, tell)
    click.echo(formats.as_json(result) if form == "json" else formats.as_text(result))
    for name, text in (("bisect.patch", result.patch), (f"{result.rule_id}.yaml", result.rule)):
        if save and text:
            write_output(os.path.join(save, name), text.removesuffix("\n"))
    sys.exit(130 if not result.finished else not result.culprits)
