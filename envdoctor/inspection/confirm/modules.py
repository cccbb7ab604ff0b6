"""Modules, and names in them, that come from somewhere other than their own file."""

import os
import re

from envdoctor.inspection.faults import Fault
from envdoctor.inspection.values import Class, Function, Module
from envdoctor.inspection.walk.frame import Walk
from envdoctor.model import PROJECT, PYTHON

FOREIGN_GLOBALS = r"\.(?:f_globals|__globals__)"
REACHES_INTO_CALLER = rf"\w = .*{FOREIGN_GLOBALS}$|{FOREIGN_GLOBALS}\[.*\] =|setattr\(sys\.modules"
ONLY_ASKS = r"\b(?:has|get)attr\([\w.]+"
VENDOR_FOLDER = r"(?:vendor|third_?party|extern|deps|libs|bundled)\w*"


def is_hooked(walk: Walk, fault: Fault) -> bool:
    """Whether a module that changes the import system may supply the module."""
    hooks = [each for each in walk.loaded if each.summary and each.summary.hooks and each.owner != PYTHON]
    # Tables of renamed modules quote the standard ones, so for those it takes more than a mention.
    supplied = rf"modules.*[\"']{fault.name}[\"']" if fault.provider == PYTHON else rf"[\"']{fault.name}[\"']"
    if any(walk.texts.matches(module, supplied) for module in hooks):
        return True
    if fault.kind == "module" and fault.provider != PYTHON:
        return any(walk.texts.mentions(each, fault.word) for each in hooks if each.owner == fault.provider)
    owners = {module.owner for module in hooks if walk.texts.matches(module, r"sys\.(?:meta_)?path")}
    return any(_carries(walk, owner, fault) for owner in owners)


def _carries(walk: Walk, owner: str, fault: Fault) -> bool:
    folder = "" if owner in (fault.user, PROJECT) else VENDOR_FOLDER
    pattern = re.compile(rf"{folder}[\\/]{fault.word}(?:[\\/]|\.py$)")
    return any(pattern.search(path) for path in walk.finder.sources(owner) if fault.word in path)


def is_swapped(walk: Walk, fault: Fault) -> bool:
    """Whether a distribution with start-up code has a copy of a standard package, to serve in its place."""
    owners, copy = walk.finder.owners, f"/_{fault.name.partition('.')[0]}/__init__.py"
    files = (file for name in owners.with_start_up_code for file in owners.recorded(name))
    return fault.provider == PYTHON and any(file.endswith(copy) for file in files)


def is_registered(walk: Walk, fault: Fault) -> bool:
    """As by `register(value, module=__name__, name="old")`, or by a decorator that writes to its caller."""
    target = fault.providers[0]
    if "__getattr__" in target.scope:
        return False  # it was asked
    passed = rf"(?:[(,] ?|\w=)[\"']{fault.word}[\"']"
    lines = walk.texts.of(target).splitlines() if walk.texts.matches(target, passed) else ()
    if any(re.search(passed, line) and not re.search(ONLY_ASKS + passed, line) for line in lines):
        return True
    used = target.scope.values()
    helpers = {each.module for each in used if type(each) in (Class, Function)}
    helpers |= {each for each in used if type(each) is Module}
    own = (helper for helper in helpers if helper.owner == fault.provider != PYTHON)
    return any(walk.texts.matches(helper, REACHES_INTO_CALLER) for helper in own)


def is_filled_from_outside(walk: Walk, fault: Fault) -> bool:
    """Whether another part of the provider gets hold of the module in order to add to it."""
    target = fault.providers[0]
    fetched = rf"sys\.modules\[[\"']{target.name}[\"']\](?!\.\w+\b(?! =))"
    pattern = rf"{fetched}|setattr\({target.name.rpartition('.')[2]}, [^\"']"
    parts = (module for module in walk.loaded if module.owner == fault.provider != PYTHON)
    return any(walk.texts.matches(part, pattern) for part in parts) or _binary_fills(walk, target, fault.word)


def _binary_fills(walk: Walk, module: Module, name: str) -> bool:
    """An extension beside the module that holds both its name and the missing one likely does."""
    if module.folders or not module.parent:
        return False
    stems = [stem for stem in walk.finder.listing(os.path.dirname(module.path))[0] if "." not in stem]
    siblings = filter(None, (walk.finder.child(module.parent, stem) for stem in stems))
    binaries = (each for each in siblings if not each.path.endswith(".py"))
    return any(
        walk.texts.in_binary(each, module.name) and walk.texts.in_binary(each, name) for each in binaries
    )
