"""`envdoctor explain`."""

import sys
from typing import Any

import click

from envdoctor.cli import options, running
from envdoctor.model import Report
from envdoctor.report import render


@click.command("explain")
@click.argument("log", required=False, type=click.Path(allow_dash=True, readable=False))
@options.source_options
@options.fail_on_option
@options.output_options
def command(log: str | None, **flags: Any) -> None:
    """Find the cause of a traceback or crash, and its cure.

    LOG is a file, or - for standard input, as in `python train.py 2>&1 | envdoctor explain -`. With
    `--format markdown` the result is a block for a bug report, without user names or credentials.
    """
    if log is None and sys.stdin.isatty():
        raise click.UsageError("name a log, or give - and paste one")
    from envdoctor.explain.explanation import explain

    explanation = explain(log or "-", running.options_from(flags))

    def renderer(report: Report, form: str, **style: bool) -> str:
        if form != "markdown":
            return render(report, form, **style)
        from envdoctor.explain import bug_report

        return bug_report.render(explanation)

    running.emit(explanation.report, flags, renderer)
    sys.exit(not explanation.report.ok)
