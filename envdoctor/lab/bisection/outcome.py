"""What a bisection found: the culprits, a patch, and a draft rule."""

import contextlib
import os
from collections.abc import Sequence
from typing import NamedTuple

from envdoctor.errors import InputError
from envdoctor.knowledge.template import draft
from envdoctor.lab.bisection.broken import Broken
from envdoctor.lab.bisection.search import Culprit, Search
from envdoctor.lab.bisection.steps import Step
from envdoctor.model import InstallSet
from envdoctor.remedy.drafts import Drafts
from envdoctor.sources.files.patching import CannotPatch, Change, patch
from envdoctor.text import read_text
from envdoctor.versions import Versions, minor_version, without_label

CONSTRAINTS = "constraints.txt"


class Bisection(NamedTuple):
    symptom: str  # empty when the command did not fail
    steps: tuple[Step, ...]
    finished: bool
    good: str  # the first state that passed
    culprits: tuple[Culprit, ...]
    pins: Versions  # with these the command passed; an empty version is a package to remove
    reinstall: tuple[str, ...] = ()  # pins to put back after a removal, since they shared files
    patch: str = ""
    rule_id: str = ""
    rule: str = ""


def outcome_of(search: Search, install_set: InstallSet | None) -> Bisection:
    steps, culprits = search.steps, tuple(search.culprits.values())
    result = Bisection(
        steps.symptom.line, tuple(steps.taken), search.finished, search.good_label, culprits, search.pins
    )
    broken = search.states.broken
    if any(search.pins.get(name) == "" for name in broken.colliding):
        kept = (name for name in broken.colliding if name not in search.pins and name in broken.versions)
        result = result._replace(reinstall=tuple(f"{name}=={broken.versions[name]}" for name in kept))
    if not (search.finished and culprits):
        return result
    rule_id, rule = _draft_rule(search, culprits[0])
    return result._replace(patch=_patch(search, install_set), rule_id=rule_id, rule=rule)


def good_range(culprit: Culprit) -> str:
    bad, good, unjudged = culprit.boundary
    if not (bad and good):
        return ""
    if culprit.too_old:
        return f">={good}"
    return f"<={good}" if unjudged else f"<{without_label(bad)}"


def _patch(search: Search, install_set: InstallSet | None) -> str:
    """What the culprits drag along needs a change only where the file lists it."""
    listed = {each.name for each in install_set.requirements} if install_set else set()
    changes = [
        Change(
            name,
            version,
            good_range(search.culprits[name]) if name in search.culprits else "",
            remove=not version,
            reason="found by bisect",
        )
        for name, version in search.pins.items()
        if name in search.culprits or name in listed
    ]
    drafts = Drafts()
    with contextlib.suppress(CannotPatch):
        if install_set and not install_set.locked:
            drafts.update(patch(install_set, changes))
    if not drafts.changed:
        drafts.constrain(CONSTRAINTS, [change for change in changes if not change.remove])
    return drafts.diff() if any(drafts.contents.values()) else ""


def _draft_rule(search: Search, culprit: Culprit) -> tuple[str, str]:
    broken, symptom = search.states.broken, search.steps.symptom
    bad = culprit.boundary.bad
    seen = [*broken.owning(symptom.modules), *broken.roots]
    victims = [name for name in seen if name in broken.versions and name not in search.pins][:1]
    when = {name: f"=={without_label(broken.versions[name])}" for name in victims} | {
        culprit.name: _bad_range(culprit)
    }
    cured = {name: each.boundary.good for name, each in search.culprits.items()}
    state = f"{culprit.name} {bad}" if bad else f"no {culprit.name}"
    text = draft(
        title=f"{victims[0]} {broken.versions[victims[0]]} fails with {state}"
        if victims
        else f"{state} fails",
        when=when,
        symptom=symptom.pattern,
        python=minor_version(broken.target.python),
        probe=_probe(search.steps.experiment.command),
        fails=[_trial(broken, victims, search.pins, {**cured, culprit.name: bad})],
        passes=[_trial(broken, victims, search.pins, cured)],
        as_of=search.states.last_day(),
    )
    return "-".join(filter(None, [*victims, culprit.name, without_label(bad)])), text


def _bad_range(culprit: Culprit) -> str:
    bad, good, _ = culprit.boundary
    if not (bad and good):
        return "*" if bad else "absent"
    return f"<{good}" if culprit.too_old else f">={without_label(bad)}"


def _trial(broken: Broken, victims: Sequence[str], moved: Versions, pins: Versions) -> list[str]:
    """A root that a culprit drags along is left for the resolver to choose."""
    names = [name for name in dict.fromkeys([*victims, *broken.roots]) if name not in pins]
    held = [name if name in moved else f"{name}=={broken.versions[name]}" for name in names]
    return [*held, *(f"{name}=={version}" if version else f"no {name}" for name, version in pins.items())]


def _probe(command: Sequence[str]) -> str:
    program, *arguments = command
    is_python = os.path.basename(program).startswith("python")
    if is_python and len(arguments) == 2 and arguments[0] == "-c":
        return arguments[1]
    with contextlib.suppress(InputError):
        if is_python and len(arguments) == 1:
            return read_text(arguments[0]).content.replace("\r\n", "\n")
    words = ["python" if is_python else program, *arguments]
    hint = "# Replace this with a few lines that fail without the project."
    return f"{hint}\nimport subprocess\nsubprocess.run({words!r}, check=True)"
