"""`envdoctor check`."""

from typing import Any

import click

from envdoctor.cli import options, repeats, running


@click.command("check")
@options.paths_argument
@options.source_options
@options.target_options
@click.option("--resolve", is_flag=True, help="Ask uv what the files would install, and check that.")
@click.option("--deep", is_flag=True, help="Resolve, then unpack the wheels in the cache and inspect them.")
@click.option(
    "--imports", is_flag=True, help="Also import each main module, which runs the environment's code."
)
@click.option("--since", metavar="REF", help="Fail only on what is new since this git commit.")
@click.option("--diff", is_flag=True, help="Add the patch to the Markdown and JSON reports.")
@options.hook_option
@options.fail_on_option
@options.output_options
def command(**flags: Any) -> None:
    """Find what is broken in an environment and in dependency files.

    A PATH is a dependency file, a folder to search for them, or - for standard input. With no PATH and no
    --python, the project in the current folder and its environment are checked.
    """
    repeats.keep(flags)
    running.check(flags)
