"""A last search for anything that the walk did not follow and that would make a fault unreal."""

import io
import os
import re

from envdoctor.inspection.faults import Fault
from envdoctor.inspection.values import PROJECT, PYTHON, Class, Function, Module
from envdoctor.inspection.walk.frame import Walk

REACHES_INTO_CALLER = (
    r"(?:\w = .*\.(?:f_globals|__globals__)$|\.(?:f_globals|__globals__)\[.*\] =|setattr\(sys\.modules)"
)
OF_BUILT_IN_TYPES = {
    name for kind in (str, bytes, float, int, list, dict, set, io.TextIOWrapper) for name in dir(kind)
}


def is_real(walk: Walk, fault: Fault) -> bool:
    return not any(_may_be_there(walk, part) for part in (fault, *fault.causes)) and not _is_tested_for(
        walk, fault
    )


def _is_tested_for(walk: Walk, fault: Fault) -> bool:
    """Code that holds the name in quotes, and uses it only under some condition, likely asks for it first."""
    name = fault.keyword or fault.name.rpartition(".")[2]
    asks = rf"(?:attr\(.*[\"']{name}[\"']|[\"']{name}[\"'] (?:not )?in )"
    return bool(fault.doubt) and walk.texts.matches(fault.site.module, asks)


def _may_be_there(walk: Walk, fault: Fault) -> bool:
    if fault.kind in ("name", "module") and _is_filled_from_outside(walk, fault):
        return True
    if fault.kind in ("absent", "module"):
        return _is_hooked(walk, fault)
    if fault.kind in ("name", "member", "inherited"):
        return _is_patched(walk, fault) or (fault.kind != "name" and _is_computed(walk, fault))
    return fault.kind in ("keyword", "arguments") and _is_replaced(walk, fault)


def _is_hooked(walk: Walk, fault: Fault) -> bool:
    """Whether a module that changes the import system, or a .pth file, may supply the module."""
    last = fault.name.rpartition(".")[2]
    hooks = [
        module for module in walk.loaded if module.summary and module.summary.hooks and module.owner != PYTHON
    ]
    if any(walk.texts.quotes(module, fault.name) for module in hooks):
        return True
    if fault.kind == "module" and fault.provider != PYTHON:
        return any(walk.texts.mentions(module, last) for module in hooks if module.owner == fault.provider)
    owners = {module.owner for module in hooks if walk.texts.matches(module, r"sys\.(?:meta_)?path")}
    anywhere = re.compile(rf"[\\/]_?{last}(?:[\\/]|\.py$)")
    vendored = re.compile(rf"(?:vendor|third_?party|extern|deps|libs|bundled)\w*{anywhere.pattern}")
    if fault.provider == PYTHON:
        owners |= _with_start_up_code(walk)
    for owner in owners:
        pattern = anywhere if owner in (fault.user, PROJECT) or fault.provider == PYTHON else vendored
        if any(pattern.search(path) for path in _sources(walk, owner) if last in path):
            return True
    return False


def _is_filled_from_outside(walk: Walk, fault: Fault) -> bool:
    """Whether another module of the provider gets hold of this one in order to add to it."""
    target, name = fault.providers[0], fault.name.rpartition(".")[2]
    if (
        fault.kind == "name"
        and "__getattr__" not in target.scope
        and walk.texts.matches(target, rf"[(=,] ?[\"']{name}[\"']")
    ):
        return True  # as in `register(value, module=__name__, name="old")`
    helpers = {
        getattr(value, "module", value)
        for value in target.scope.values()
        if type(value) in (Class, Function, Module)
    }
    if any(
        walk.texts.matches(each, REACHES_INTO_CALLER)
        for each in helpers
        if each.owner == fault.provider != PYTHON
    ):
        return True
    if not target.folders and _binary_names(walk, target, name):
        return True
    dotted = target.name
    pattern = (
        rf"sys\.modules\[[\"']{dotted}[\"']\](?!\.\w+\b(?! =))|setattr\({dotted.rpartition('.')[2]}, [^\"']"
    )
    return any(
        walk.texts.matches(module, pattern)
        for module in walk.loaded
        if module.owner == fault.provider != PYTHON
    )


def _binary_names(walk: Walk, module: Module, name: str) -> bool:
    """Whether an extension beside the module names both it and the name, as one that fills it does."""
    files = walk.finder.listing(os.path.dirname(module.path))[0] if module.parent else {}
    siblings = (walk.finder.child(module.parent, stem) for stem in files if "." not in stem and module.parent)
    binaries = (each for each in siblings if each and not each.path.endswith(".py"))
    return any(
        walk.texts.in_binary(each, module.name) and walk.texts.in_binary(each, name) for each in binaries
    )


def _with_start_up_code(walk: Walk) -> set[str]:
    owners = walk.finder.owners
    return {
        name for name in owners.distributions if any(file.endswith(".pth") for file in owners.recorded(name))
    }


def _sources(walk: Walk, owner: str) -> list[str]:
    return sorted(walk.finder.project_files) if owner == PROJECT else walk.finder.owners.sources(owner)


def _paths(walk: Walk, fault: Fault) -> list[str]:
    """The files of both parties, and all others that were loaded."""
    owners = dict.fromkeys([fault.user, *(module.owner for module in fault.providers)])
    loaded = (module.path for module in walk.loaded if module.owner != PYTHON)
    return list(dict.fromkeys([*(path for owner in owners for path in _sources(walk, owner)), *loaded]))


def _is_patched(walk: Walk, fault: Fault) -> bool:
    """Whether any code assigns the name to something that may be the module or class in question."""
    holder, _, name = fault.name.rpartition(".")
    own = r"(?<!\bself)"
    assigned = rf"^\s*(?:[\w.]+(?: =|,) )*\(?[\w.()\[\]\"']+{own}\.{name}(?:, *[\w.]+)*\)?(?:: [^=]+)? *=[^=]"
    set_by_name = rf"(?:setattr|patch\w*|patch\.object)\(.*[\"'.]{name}[\"']"
    if fault.kind == "name":
        assigned += rf"|\.__dict__\[[\"']{name}[\"']\] ="
    paths = walk.texts.files_with(_paths(walk, fault), name, f"{assigned}|{set_by_name}")
    if fault.kind != "name":
        return any(paths)
    inside = (
        os.path.dirname(fault.providers[0].path) if fault.providers[0].folders else fault.providers[0].path
    )
    return any(path.startswith(inside) or _imports(walk.store.text(path), holder) for path in paths)


def _imports(text: str, dotted: str) -> bool:
    parent, _, last = dotted.rpartition(".")
    by_name = rf"import .*\b{dotted}\b|[\"']{dotted}[\"'.]|\b{dotted}\.\w+ ="
    return bool(re.search(rf"{by_name}|from (?:{parent}|\.[\w.]*) import (?:\([^)]*|.*)\b{last}\b", text))


def _is_computed(walk: Walk, fault: Fault) -> bool:
    """Whether the class may gain the member from a list of names, or a subclass or mixin may bring it."""
    name = fault.name.rpartition(".")[2]
    if any(walk.texts.quotes(module, name) for module in fault.providers):
        return True
    if any(walk.texts.matches(module, r"^    .*locals\(\)(?:\[|\.update)") for module in fault.providers):
        return True
    if fault.kind == "inherited":
        return False
    if name[0] != "_" and any(
        walk.texts.matches(m, r"setattr\(|__dict__(?:\.update|\[| =)|vars\(self") for m in fault.providers
    ):
        return True
    if not fault.doubt:
        return False
    # Under a condition the value may well be of another class, which is then one that has the member.
    defined = rf"^\s+(?:(?:async )?def {name}\(|{name}(?::.*| = .*)$|self\.{name}\b.*=)"
    return name in OF_BUILT_IN_TYPES or walk.texts.anywhere(_paths(walk, fault), name, defined)


def _is_replaced(walk: Walk, fault: Fault) -> bool:
    name = fault.name.rpartition(".")[2]
    paths = [*_sources(walk, fault.user), *(module.path for module in fault.providers)]
    return walk.texts.anywhere(
        paths, name, rf"^\s*(?:[\w.]+ = )*[\w.]+(?<!\bself)\.{name}(?:\.__init__)? *=[^=]"
    )
