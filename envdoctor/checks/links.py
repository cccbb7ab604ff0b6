"""Names that one distribution, or the project, needs and that what is installed does not have."""

from collections.abc import Iterable

from envdoctor.inspection.faults import UNREACHED
from envdoctor.inspection.findings import findings_of
from envdoctor.inspection.linker import link
from envdoctor.model import Environment, Finding
from envdoctor.sources.dependencies import parents_in
from envdoctor.sources.project import Project


def check_links(
    environment: Environment, project: Project | None, declared: Iterable[str], *, refresh: bool = False
) -> list[Finding]:
    """`declared` names the distributions that the project asks for."""
    files = project.python_files if project else ()
    asked = {name: 0 for name in declared if name in environment.distributions}
    unrequired = environment.distributions.keys() - parents_in(environment).keys()
    roots = dict.fromkeys(unrequired, UNREACHED if files or asked else 0) | asked
    breaches = link(environment, project, roots, refresh=refresh)
    return findings_of(breaches, environment)
