"""`envdoctor rules`."""

import os
import re
import sys
from collections import Counter

import click

from envdoctor.config import rule_folders
from envdoctor.errors import EnvdoctorError, InputError
from envdoctor.knowledge.database import BUNDLED, load_database
from envdoctor.report.plain import clean, counted, one_line

rules_option = click.option(
    "--rules", "folders", multiple=True, metavar="DIR", help="A folder of your own rules; may be repeated."
)


@click.group("rules")
def command() -> None:
    """List, write and prove rules."""


@command.command("list")
@click.argument("queries", nargs=-1, metavar="[PACKAGE|MESSAGE]...")
@rules_option
def list_rules(queries: tuple[str, ...], folders: tuple[str, ...]) -> None:
    """List the rules, or those that match every package or error message given."""
    from envdoctor.knowledge.selection import found_by

    rules = load_database(rule_folders(folders)).all()
    found = sorted(
        (rule for rule in rules if all(found_by(rule, query) for query in queries)), key=lambda rule: rule.id
    )
    width = max((len(rule.id) for rule in found), default=0)
    for rule in found:
        click.echo(one_line(f"{rule.id:<{width}}  {rule.evidence:<10}  {rule.title}"))
    reproduced = sum(rule.evidence == "reproduced" for rule in found)
    click.echo(f"{counted(len(found), 'rule')}, {reproduced} reproduced", err=True)


@command.command()
@click.argument("rule_id", metavar="ID")
@rules_option
def show(rule_id: str, folders: tuple[str, ...]) -> None:
    """Show one rule with its evidence."""
    from envdoctor.report.rule_page import page
    from envdoctor.suggest import unknown

    database = load_database(rule_folders(folders))
    if (rule := database.get(rule_id)) is None:
        raise EnvdoctorError(unknown("rule", rule_id, database.ids()))
    click.echo(clean(page(rule)))


@command.command()
@click.argument("pins", nargs=-1, required=True, metavar="PACKAGE==VERSION...")
@click.option("--id", "rule_id", help="The rule's id. Default: made from the pins.")
@click.option(
    "--rules", "folder", default="rules", show_default=True, metavar="DIR", help="Where to write it."
)
def new(pins: tuple[str, ...], rule_id: str | None, folder: str) -> None:
    """Start a rule from pins that fail together. The first is the package that fails."""
    from envdoctor.knowledge.template import draft_from_pins

    subject, default_id, text = draft_from_pins(pins)
    path = os.path.join(folder, subject, f"{rule_id or default_id}.yaml")
    if os.path.exists(path):
        raise InputError(path, "it exists already; choose another --id")
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "x", encoding="utf-8") as file:
        file.write(text)
    click.echo(path)


@command.command()
@click.argument("names", nargs=-1, metavar="[PATH|ID]...")
@rules_option
def lint(names: tuple[str, ...], folders: tuple[str, ...]) -> None:
    """Check rules without running them."""
    from envdoctor.knowledge import lint

    paths = _selected(names, folders)
    errors = lint.lint(paths, lint.bundled_rules())
    for error in errors:
        click.echo(one_line(str(error)))
    click.echo(f"{counted(len(paths), 'rule')}, {counted(len(errors), 'problem')}", err=True)
    sys.exit(bool(errors))


def _shard(_context: click.Context, _option: click.Parameter, text: str) -> slice:
    found = re.fullmatch(r"([1-9]\d*)/(\d+)", text)
    if not found or int(found[1]) > int(found[2]):
        raise click.BadParameter("expected I/N, with I from 1 to N")
    return slice(int(found[1]) - 1, None, int(found[2]))


@command.command()
@click.argument("names", nargs=-1, metavar="[PATH|ID]...")
@rules_option
@click.option("--changed", metavar="REF", help="Only rules that differ from this git commit.")
@click.option("--unverified", is_flag=True, help="Only rules with no valid record.")
@click.option("--shard", default="1/1", metavar="I/N", callback=_shard, help="Only the I-th of N parts.")
@click.option("--newest", is_flag=True, help="Try open-ended ranges on today's releases instead.")
@click.option("--edges", is_flag=True, help="Search for the true bounds of the named rules instead.")
@click.option("--jobs", default=2, type=click.IntRange(1), show_default=True, help="Rules to run at once.")
def verify(
    names: tuple[str, ...],
    folders: tuple[str, ...],
    changed: str | None,
    unverified: bool,
    shard: slice,
    newest: bool,
    edges: bool,
    jobs: int,
) -> None:
    """Build each rule's failing and passing environments, and run its probe in them.

    This installs packages and runs their code. The status is 1 if a rule failed or could not be tried.
    """
    from envdoctor.knowledge.loading import load_rule
    from envdoctor.knowledge.selection import changed_since
    from envdoctor.lab.newest import open_ended, try_newest
    from envdoctor.lab.verify import record, verify, verify_all
    from envdoctor.progress import track
    from envdoctor.report.rule_page import verdict_lines

    paths = _selected(names, folders)
    if edges:
        _print_edges(paths if names else [])
        return
    loaded = map(load_rule, (changed_since(changed, paths) if changed else paths)[shard])
    rules = [
        rule for rule in loaded if not (unverified and rule.verified) and (not newest or open_ended(rule))
    ]
    tally: Counter[str] = Counter()
    for verdict in track(verify_all(rules, jobs, try_newest if newest else verify), "Verifying", len(rules)):
        if not newest:
            record(verdict)
        tally[verdict.status if verdict.rule.reproduction else "with no reproduction"] += 1
        print(clean("\n".join(verdict_lines(verdict))), flush=True)  # through rich, above its bar
    click.echo(
        ", ".join(f"{count} {status}" for status, count in tally.items()) or "No rules to verify", err=True
    )
    sys.exit(bool(tally["failed"] or (tally["not tried"] and not newest)))


def _print_edges(paths: list[str]) -> None:
    from envdoctor.index.client import open_index
    from envdoctor.lab.edges import find_edges, load_draft
    from envdoctor.report.bisection import edge_lines, step_line

    if not paths:
        raise click.UsageError("--edges takes many installs, so name the rules")
    for rule in map(load_draft, paths):
        found = find_edges(rule, open_index(), lambda *step: click.echo(step_line(*step), err=True))
        click.echo(clean("\n".join(edge_lines(found))))


def _selected(names: tuple[str, ...], folders: tuple[str, ...]) -> list[str]:
    """With no names, a team's own rules if it has any, else the bundled ones."""
    from envdoctor.knowledge.selection import select

    own = rule_folders(folders)
    return select(names, [BUNDLED, *own] if names or not own else own)
