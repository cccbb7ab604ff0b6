"""An explanation as a block to paste into a bug report, with nothing in it that names a person."""

from envdoctor.explain.explanation import Explanation
from envdoctor.explain.facts import Rows, all_facts
from envdoctor.explain.privacy import anonymous, user_names
from envdoctor.explain.scene import MAX_QUOTED_CHARACTERS, Scene
from envdoctor.model import Finding
from envdoctor.report import markdown
from envdoctor.report.plain import clean
from envdoctor.report.terminal import rows

EXCERPT_LINES = 40
LINES_AFTER_FAILURE = 3


def render(explanation: Explanation) -> str:
    """Names are taken out before the text is escaped, which would hide them from the patterns."""
    report, scene = explanation
    names = user_names(f"{scene.log.text}\n{report.checked}")

    def table(entries: Rows) -> str:
        safe = ((label, anonymous(text, names).replace("\n", " ")) for label, text in entries)
        return "\n".join(markdown.bullets(safe))

    def section(finding: Finding) -> str:
        entries = [row for row in rows(finding, report) if row[0] != "Run"]
        title = markdown.escape(anonymous(f"{finding.title} ({finding.id})", names))
        return f"#### {finding.severity}: {title}\n\n{table(entries)}"

    explained = any(finding.severity != "note" for finding in report.findings)
    blocks = [
        "### envdoctor explain",
        "" if explained else "No environment cause found.",
        *map(section, report.findings),
        "#### Environment",
        table(_environment(scene, report.findings)) or "The log does not tell.",
        "#### Log",
        _fenced("\n".join(anonymous(line, names)[:MAX_QUOTED_CHARACTERS] for line in _excerpt(scene))),
    ]
    return "\n\n".join(filter(None, blocks))


def _environment(scene: Scene, findings: tuple[Finding, ...]) -> Rows:
    environment, origin = scene.environment, scene.origin
    versions = (
        {name: each.version for name, each in environment.distributions.items()}
        if environment
        else origin.versions
    )
    involved = scene.libraries | {package.name for finding in findings for package in finding.packages}
    target = environment and environment.target
    entries = [
        ("Python", target.python if target else origin.python),
        ("Platform", f"{target.platform} {target.machine}" if target else origin.platform),
        ("Packages", ", ".join(f"{name} {versions[name]}" for name in sorted(involved & versions.keys()))),
        *(all_facts(environment) if scene.ran_here else ()),
    ]
    return [entry for entry in entries if entry[1]]


def _excerpt(scene: Scene) -> list[str]:
    """The lines up to the last failure, and the very last ones, where the shell reports a death."""
    lines, failures = scene.log.lines, scene.log.failures
    end = failures[-1].last if failures else lines[-1].number if lines else 0
    before = [line.text for line in lines if line.number <= end][-EXCERPT_LINES:]
    after = [line.text for line in lines if line.number > end]
    return [*before, *(["..."] if len(after) > LINES_AFTER_FAILURE else []), *after[-LINES_AFTER_FAILURE:]]


def _fenced(text: str) -> str:
    fence = markdown.fence_for(text, 3)
    return f"{fence}text\n{clean(text)}\n{fence}"
