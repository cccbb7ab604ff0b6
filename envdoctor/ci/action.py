"""The step of action.yml. Inputs arrive in the environment, so that none is ever part of a command."""

import json
import os
import re
import sys
import tempfile
from typing import Any

from envdoctor.checking import run_check
from envdoctor.config import PYTHON_VERSION
from envdoctor.errors import EnvdoctorError, InputError
from envdoctor.model import SEVERITIES, Report
from envdoctor.options import Options
from envdoctor.report import github, render
from envdoctor.report.plain import clean, one_line
from envdoctor.sources import git
from envdoctor.text import is_inside, read_text, write_output


def main() -> int:
    try:
        os.chdir(_input("working-directory") or ".")
        report = run_check(_options())
        print(render(report, "github"))
        _publish(report)
    except (EnvdoctorError, OSError) as error:
        print(github.command("error", clean(str(error)), "envdoctor could not finish"))
        return 2
    return int(not report.ok)


def _options() -> Options:
    paths, environment = _paths(_input("paths")), _input("environment")
    fail_on: Any = _choice("fail-on", "error|warning|never", "error, warning or never")
    return Options(
        paths=paths,
        python=environment or None,
        project_files=not paths,
        python_version=_choice("python-version", PYTHON_VERSION, 'a quoted version, such as "3.10"') or None,
        resolve=_flag("resolve"),
        deep=_flag("deep"),
        fail_on=fail_on or None,
        since=_since(),
        diff=True,
    )


def _input(name: str) -> str:
    return os.environ.get(f"INPUT_{name.upper().replace('-', '_')}", "").strip()


def _choice(name: str, pattern: str, expected: str) -> str:
    value = _input(name).lower()
    # YAML turns an unquoted 3.10 into 3.1.
    if value and (value == "3.1" or not re.fullmatch(pattern, value)):
        raise EnvdoctorError(f"the input {name} must be {expected}, not {value!r}")
    return value


def _flag(name: str) -> bool:
    return _choice(name, "true|false", "true or false") == "true"


def _paths(text: str) -> tuple[str, ...]:
    """One a line, or apart by spaces where the line is not itself a path."""
    lines = filter(None, map(str.strip, text.splitlines()))
    return tuple(path for line in lines for path in ([line] if os.path.exists(line) else line.split()))


def _since() -> str | None:
    if (asked := _input("since")) != "auto":
        return asked or None
    event = _event()
    if pull_request := event.get("pull_request"):
        parents = git.parents_of_head()
        # GitHub's test merge may be onto a later commit than the base that the event names.
        is_test_merge = len(parents) == 2 and parents[1] == pull_request["head"]["sha"]
        return parents[0] if is_test_merge else str(pull_request["base"]["sha"])
    return str(event["merge_group"]["base_sha"]) if "merge_group" in event else None


def _event() -> dict[str, Any]:
    path = os.environ.get("GITHUB_EVENT_PATH")
    try:
        return dict(json.loads(read_text(path).content)) if path else {}
    except ValueError as error:
        raise InputError(path, f"not valid JSON: {error}") from None


def _publish(report: Report) -> None:
    folder = tempfile.mkdtemp(prefix="envdoctor-", dir=os.environ.get("RUNNER_TEMP"))
    files = {
        "json": os.path.join(folder, "report.json"),
        "markdown": os.path.join(folder, "report.md"),
        "sarif": _sarif_path() or os.path.join(folder, "report.sarif"),
    }
    texts = {form: render(report, form) for form in files}
    for form, path in files.items():
        write_output(path, texts[form])
    outputs = {
        **{f"{severity}s": report.count_of(severity) for severity in SEVERITIES},
        "older": sum(finding.severity != "note" for finding in report.older),
        **{f"{form}-file": path for form, path in files.items()},
    }
    _append("GITHUB_STEP_SUMMARY", texts["markdown"])
    _append("GITHUB_OUTPUT", "\n".join(f"{name}={one_line(str(value))}" for name, value in outputs.items()))


def _sarif_path() -> str:
    """A pull request could commit a link under this name, to have the report written over another file."""
    path = _input("sarif-file")
    if is_inside(os.path.abspath(path), os.getcwd()) and os.path.realpath(path) != os.path.abspath(path):
        raise InputError(path, "is behind a symbolic link, so the SARIF report is not written to it")
    return path and os.path.abspath(path)


def _append(variable: str, text: str) -> None:
    if path := os.environ.get(variable):
        with open(path, "a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{text}\n")


if __name__ == "__main__":
    sys.exit(main())
