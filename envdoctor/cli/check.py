"""`envdoctor check`."""

import sys
from typing import Any

import click

from envdoctor.cli import shared
from envdoctor.report.terminal import render_line


@click.command("check")
@shared.paths_argument
@shared.source_options
@shared.target_options
@click.option("--resolve", is_flag=True, help="Ask uv what the files would install, and check that.")
@click.option("--deep", is_flag=True, help="Resolve, then unpack the wheels in the cache and inspect them.")
@click.option(
    "--imports", is_flag=True, help="Also import each main module, which runs the environment's code."
)
@click.option("--since", metavar="REF", help="Fail only on what is new since this git commit.")
@click.option("--diff", is_flag=True, help="Add the patch to the Markdown and JSON reports.")
@shared.hook_option
@shared.fail_on_option
@shared.output_options
def command(formats: tuple[str, ...], output: str | None, verbose: bool, **flags: Any) -> None:
    """Find what is broken in an environment and in dependency files.

    A PATH is a dependency file, a folder to search for them, or - for standard input. With no PATH and no
    --python, the project in the current folder and its environment are checked.
    """
    options = shared.options_from(flags)
    from envdoctor.checking import run_check

    report = run_check(options)
    if flags["hook"] and report.ok and not (formats or output or verbose):
        click.echo(render_line(report))
    else:
        shared.emit(report, formats, output, verbose)
    sys.exit(not report.ok)
