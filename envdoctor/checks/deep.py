"""Links among releases that are not installed, read from their wheels."""

from collections.abc import Iterable, Mapping

from envdoctor.checks.links import check_links
from envdoctor.index.client import Index
from envdoctor.inspection.unpacking import empty_environment, environment_of
from envdoctor.model import PYTHON, Environment, Finding, Target
from envdoctor.sources.project import Project


def inspect_versions(
    versions: Mapping[str, str],
    target: Target,
    project: Project | None,
    declared: Iterable[str],
    index: Index,
    base: Environment | None = None,
) -> list[Finding]:
    """What `base` has in the right version is read from there, and not fetched."""
    environment = environment_of(versions, base or empty_environment(target), index)
    findings = check_links(environment, project, declared)
    if len(environment.distributions) == len(versions):
        return findings
    # A release with no wheel may hold any module.
    return [each for each in findings if not (each.id.startswith("absent:") or _lacks_module(each))]


def _lacks_module(finding: Finding) -> bool:
    return finding.symptom.startswith("ModuleNotFoundError") and finding.links[0].provider == PYTHON
