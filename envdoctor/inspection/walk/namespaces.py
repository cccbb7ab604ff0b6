"""Names in modules. A name is missing only if nothing that the walk cannot see could have put it there."""

from __future__ import annotations

import os
import re
import types

from envdoctor.inspection.values import (
    CONSTANTS,
    MISSING,
    PYTHON,
    SETTING,
    UNKNOWN,
    Function,
    Module,
    Value,
    items_of,
)
from envdoctor.inspection.walk import calls, imports, natives
from envdoctor.inspection.walk.frame import Frame, Walk

EVERY_MODULE_HAS = {*dir(types.ModuleType), "__annotations__", "__builtins__", "__cached__", "__file__"}
EVERY_MODULE_HAS |= {"__loader__", "__name__", "__package__", "__path__", "__spec__", "__warningregistry__"}


def lookup(frame: Frame, module: Module, name: str, line: int) -> Value:
    walk = frame.walk
    if module.owner == PYTHON or module.name == "typing_extensions":
        if (known := natives.standard(walk, module.name, name)) is not MISSING:
            return known
    if not module.started:
        _load_for_lookup(frame, module, line)
    value = global_value(module, name)
    if value is MISSING:
        value = _unbound(frame, module, name, line)
    if name == "__version__" and value is not MISSING and type(value) is not str:
        distribution = walk.finder.environment.distributions.get(module.owner)
        return distribution.version if distribution and not module.parent else SETTING
    return value


def global_value(module: Module, name: str) -> Value:
    value = module.scope.get(name, MISSING)
    if module.summary and name in module.summary.rebound and (value is MISSING or type(value) in CONSTANTS):
        return UNKNOWN
    return value


def _load_for_lookup(frame: Frame, module: Module, line: int) -> None:
    if module.owner == PYTHON and not frame.guarded:
        imports.load(frame.walk, module)
    else:
        imports.enter(frame, module, line)


def _unbound(frame: Frame, module: Module, name: str, line: int) -> Value:
    walk = frame.walk
    if child := walk.finder.child(module, name):
        return child
    if name in EVERY_MODULE_HAS:
        return UNKNOWN
    if not frame.guarded and lacks(walk, module, name):
        value = _ask_getattr(frame, module, name, line) if "__getattr__" in module.scope else MISSING
    else:
        value = _from_stars(module, name)
    walk.undecided += value is UNKNOWN
    return value


def _from_stars(module: Module, name: str) -> Value:
    """In a circular import, the source of a `*` may have gained the name since."""
    return next((star.scope[name] for star in module.stars if name in star.scope), UNKNOWN)


def _ask_getattr(frame: Frame, module: Module, name: str, line: int) -> Value:
    hook = module.scope["__getattr__"]
    if type(hook) is not Function or hook.wrapped:
        return UNKNOWN
    return calls.answer_of(frame, hook, name, line)


def lacks(walk: Walk, module: Module, name: str, seen: tuple[Module, ...] = ()) -> bool:
    """Whether a module that did not bind the name in the walk cannot have it, `__getattr__` aside."""
    if module in seen:
        return True
    if _is_assembled(walk, module.parent):
        return False
    if not module.summary:
        return _binary_lacks(walk, module, name, starred=bool(seen))
    if not module.finished or name in module.summary.rebound:
        return False
    if name in walk.names(module.path, module.summary.body):
        return False  # in a branch that the walk did not take
    if walk.finder.is_compiled(module) and walk.texts.mentions(module, name):
        return False
    if name in (_stub_names(walk, module) or ()):
        return False
    if module.open or walk.texts.computes_names(module):
        unnamed = (
            not module.open and walk.texts.copies_names(module) and not walk.texts.mentions(module, name)
        )
        return unnamed or (not seen and _describes_itself(walk, module, name))
    exported = all(_star_lacks(walk, star, name, (*seen, module)) for star in module.stars)
    if exported or seen:
        return exported
    return _describes_itself(walk, module, name) or _catalogue_lacks(walk, module, name)


def _is_assembled(walk: Walk, package: Module | None) -> bool:
    """Whether the package builds its submodules itself, so that their files say little."""
    if not package:
        return False
    builds = (
        package.summary and package.summary.hooks and walk.texts.matches(package, r"sys\.modules\[\w+\] =")
    )
    return bool(builds and walk.texts.matches(package, r"setattr\(")) or _is_assembled(walk, package.parent)


def _describes_itself(walk: Walk, module: Module, name: str) -> bool:
    """A stub often leaves computed names out. Not so the long one of a package that polices its names."""
    curated = (
        not module.parent and "__getattr__" in module.scope and len(_stub_names(walk, module) or ()) >= 100
    )
    return curated and _stub_lacks(walk, module, name)


def _catalogue_lacks(walk: Walk, package: Module, name: str) -> bool:
    """A package whose own text lists nearly all that it takes from its submodules is trusted like a stub."""
    if name[0] == "_" or any(star.parent is not package or star.folders for star in package.stars):
        return False
    listed = set(re.findall(r"\w+", walk.texts.of(package)))
    taken = {key for star in package.stars for key in getattr(star.scope.get("__all__"), "items", ())}
    catalogue = len(taken) >= 20 and len(taken & listed) >= 0.8 * len(taken)
    return catalogue and not walk.texts.in_folder(package.folders[0], name)


def _star_lacks(walk: Walk, star: Module, name: str, seen: tuple[Module, ...]) -> bool:
    listed = items_of(star.scope.get("__all__"))
    if star.finished and listed and all(type(item) is str for item in listed):
        if getattr(star.scope.get(name), "module", None) is not star:
            return True
    if walk.finder.child(star, name):
        return False
    return name not in star.scope and "__getattr__" not in star.scope and lacks(walk, star, name, seen)


def _binary_lacks(walk: Walk, module: Module, name: str, *, starred: bool) -> bool:
    if not module.path:
        return bool(module.folders) and module.owner != PYTHON  # a namespace package has only its submodules
    if module.path.endswith((".py", ".pyc")) or module.owner == PYTHON:
        return False
    described = (starred or _stub_lacks(walk, module, name)) and walk.texts.is_legible(module)
    return described and not name.isupper() and not walk.texts.in_binary(module, name)


def _stub_path(module: Module) -> str:
    folder, file = os.path.split(module.path)
    return os.path.join(folder, file.partition(".")[0] + ".pyi")


def _stub_names(walk: Walk, module: Module) -> frozenset[str] | None:
    path = _stub_path(module)
    summary = walk.store.summary(walk.release(module), path) if os.path.isfile(path) else None
    return walk.names(path, summary.body) if summary else None


def _stub_lacks(walk: Walk, module: Module, name: str) -> bool:
    """A stub is trusted for public names, and only if it hides none behind `*` or `__getattr__`."""
    names = _stub_names(walk, module)
    if name[0] == "_" or names is None or name in names:
        return False
    text = walk.store.text(_stub_path(module))
    return "import *" not in text and "\ndef __getattr__" not in text


def may_gain_modules(walk: Walk, package: Module) -> bool:
    """Whether it may have submodules that are not files in its folders."""
    if package.owner == PYTHON or (package.path and not (package.summary and package.finished)):
        return True
    module: Module | None = package
    while module:
        if module.summary and (module.summary.hooks or "__path__" in module.scope):
            return module is package or walk.texts.matches(module, r"meta_path|__path__ *=|sys\.modules\[")
        module = module.parent
    return walk.texts.matches(package, r"__path__(?:\.\w+\(|\[.*=| \+=)|sys\.modules|declare_namespace")
