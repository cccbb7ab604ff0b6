"""The first line of a report, which says what was checked."""

from envdoctor.report.plain import counted
from envdoctor.survey import Survey

MAX_NAMED_FILES = 3


def heading(survey: Survey) -> str:
    parts = []
    if environment := survey.environment:
        packages = counted(len(environment.distributions), "package")
        parts.append(f"{environment.path} (Python {environment.target.python}, {packages})")
    if survey.files:
        parts.append(_files(survey))
    if survey.options.no_rules:
        return f"Checked {' and '.join(parts)} without rules"
    count, date = survey.rules.edition
    dated = f" of {date}" if date else ""
    return f"Checked {' and '.join(parts)} against {counted(count, 'rule')}{dated}"


def _files(survey: Survey) -> str:
    paths = [file.path for file in survey.files]
    text = ", ".join(paths) if len(paths) <= MAX_NAMED_FILES else f"{len(paths)} files"
    if not any(file.requirements for file in survey.files):
        return f"{text} (no requirements in {'it' if len(paths) == 1 else 'them'})"
    targets = [target for _, target in survey.sets]
    if not targets or (survey.environment and set(targets) == {survey.environment.target}):
        return text
    pythons = sorted({target.python for target in targets}, key=lambda python: [*map(int, python.split("."))])
    platforms = ", ".join(sorted({target.platform for target in targets}))
    reasons = {target.why for target in targets}
    why = reasons.pop() if len(reasons) == 1 else "as each file states or suggests"
    return f"{text} (for Python {', '.join(pythons)} on {platforms}: {why})"
