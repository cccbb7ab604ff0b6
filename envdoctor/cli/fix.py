"""`envdoctor fix`."""

import re
import sys
from typing import Any

import click

from envdoctor.cli import options, running
from envdoctor.text import write_output

FILE = click.Path(dir_okay=False, readable=False)
EXCLUSIVE = (
    ("diff", "apply"),
    ("to", "constraints"),
    ("to", "as_of"),
    ("apply", "as_of"),
    ("offline", "as_of"),
    ("offline", "deep"),
)


@click.command("fix")
@options.paths_argument
@click.option("--diff", is_flag=True, help="Print the patch and write nothing.")
@click.option(
    "--to", type=FILE, help="Write a patched copy here; of the freeze, when there is only an environment."
)
@click.option(
    "--constraints", type=FILE, help="Put the bounds in this constraints file, and patch nothing else."
)
@click.option("--apply", is_flag=True, help="Repair the environment too.")
@click.option(
    "--only", multiple=True, metavar="ID", help="Fix this finding alone, even a note; may be repeated."
)
@click.option("--keep", multiple=True, metavar="PACKAGE", help="Hold a package still; may be repeated.")
@click.option(
    "--as-of",
    metavar="DATE|git",
    help="Write constraints that give unpinned packages their versions of that day.",
)
@click.option(
    "--deep", is_flag=True, help="Also unpack the wheels that the files resolve to, and inspect them."
)
@options.source_options
@options.target_options
@options.hook_option
@options.fail_on_option
@click.option(
    "--format", "form", type=click.Choice(["text", "json"]), default="text", help="The form of the report."
)
@click.option("--output", type=FILE, help="Write the report here instead of to stdout.")
def command(form: str, output: str | None, **flags: Any) -> None:
    """Repair dependency files, or with --apply an environment, by the smallest change that works.

    PATH is as for `check`. The status is 1 when something is left, as it is after a preview.
    """
    for pair in EXCLUSIVE:
        if all(flags[name] for name in pair):
            raise click.UsageError("--{} and --{} do not go together".format(*pair).replace("_", "-"))
    for name in flags["keep"]:
        if not re.fullmatch(r"[\w.-]+", name):
            raise click.UsageError(f"--keep takes the name of one package, not {name!r}")
    from envdoctor.remedy.repair import repair
    from envdoctor.remedy.request import Request
    from envdoctor.report import repair as formats
    from envdoctor.report import terminal

    request = Request(**{name: flags[name] for name in Request._fields})
    result = repair(running.options_from(flags), request)
    color = not output and running.wants_color()
    text = formats.as_json(result) if form == "json" else formats.as_text(result, color=color)
    if flags["hook"] and form == "text" and result.ok and not result.plans:
        text = terminal.render_line(result.report)
    piped = result.piped if form == "text" or output else b""
    click.echo(piped, nl=False)
    if output:
        write_output(output, text)
    else:
        click.echo(text, color=color, err=form == "text" and (request.diff or bool(piped)))
    sys.exit(not result.ok)
