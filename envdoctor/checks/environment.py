"""The checks whose result depends on files alone, and so can be cached."""

from envdoctor.checks.binaries import check_binaries
from envdoctor.checks.damage import check_damage
from envdoctor.checks.declared import check_declared
from envdoctor.checks.links import check_links
from envdoctor.checks.provenance import attribute
from envdoctor.checks.rules import check_snapshot, snapshot_of
from envdoctor.checks.shadowing import check_shadowing
from envdoctor.checks.symbols import check_symbols
from envdoctor.knowledge.database import Database
from envdoctor.markers import applicable
from envdoctor.model import Environment, Finding, Requirement
from envdoctor.sources.inventory import Inventory
from envdoctor.sources.project import Project


def check_environment(
    environment: Environment,
    project: Project,
    rules: Database,
    wanted: list[Requirement],
    gpus: int,
    refresh: bool,
) -> list[Finding]:
    wanted = applicable(wanted, environment.target)
    inventory = Inventory(environment, project)
    findings = [
        *check_snapshot(snapshot_of(environment, rules, gpus), rules, project),
        *check_declared(environment, wanted),
        *check_damage(inventory),
        *check_shadowing(inventory),
        *check_binaries(inventory, refresh=refresh),
        *check_symbols(inventory, refresh=refresh),
        *check_links(environment, project, [each.name for each in wanted], refresh=refresh),
    ]
    return [attribute(finding, wanted, inventory.parents) for finding in findings]
