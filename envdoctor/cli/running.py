"""From the flags of a command to its output. None of this needs click, so a repeated check can skip it."""

import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from envdoctor.model import Report
from envdoctor.options import Options
from envdoctor.report import render
from envdoctor.text import write_output

Flags = dict[str, Any]


def check(flags: Flags) -> NoReturn:
    from envdoctor.checking import run_check
    from envdoctor.report.terminal import render_line

    report = run_check(options_from(flags))
    if flags["hook"] and report.ok and not (flags["formats"] or flags["output"] or flags["verbose"]):
        print(render_line(report), flush=True)
    else:
        emit(report, flags)
    sys.exit(not report.ok)


def options_from(flags: Flags) -> Options:
    """The flags that are `Options`; the others are left to the command."""
    options = Options(**{name: value for name, value in flags.items() if name in Options._fields})
    if not flags.get("hook"):
        return options
    from envdoctor.ci.hook import for_hook

    return for_hook(options) or sys.exit(0)


def emit(report: Report, flags: Flags, renderer: Callable[..., str] = render) -> None:
    """Write each format. When all of them name a file, the text report still goes to stdout."""
    wanted = [text.partition("=")[::2] for text in flags["formats"]]
    if all(path for _, path in wanted):
        wanted.append(("text", ""))
    for form, path in wanted:
        if destination := path or flags["output"]:
            write_output(destination, renderer(report, form, verbose=flags["verbose"]))
        else:
            print(renderer(report, form, verbose=flags["verbose"], color=wants_color()), flush=True)


def wants_color() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return bool(os.environ.get("FORCE_COLOR")) or os.isatty(1)
