"""One module per output format, each with a `render(report)` that returns its text."""

import importlib

from envdoctor.model import Report

FORMATS = {
    "text": "terminal",
    "json": "json",
    "github": "github",
    "markdown": "markdown",
    "sarif": "sarif",
    "gitlab": "gitlab",
}


def render(report: Report, form: str = "text", *, verbose: bool = False, color: bool = False) -> str:
    module = importlib.import_module(f"{__name__}.{FORMATS[form]}")
    text: str = (
        module.render(report, verbose=verbose, color=color) if form == "text" else module.render(report)
    )
    return text
