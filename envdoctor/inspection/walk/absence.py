"""A name is missing from a module only if nothing that the walk cannot see could have put it there."""

from __future__ import annotations

import os
import re

from envdoctor.inspection.source.bindings import statements_in
from envdoctor.inspection.source.summary import Summary
from envdoctor.inspection.values import Module, items_of
from envdoctor.inspection.walk.frame import Walk
from envdoctor.model import PYTHON


def lacks(walk: Walk, module: Module, name: str, seen: tuple[Module, ...] = ()) -> bool:
    """Whether a module that did not bind the name in the walk cannot have it, `__getattr__` aside."""
    if module in seen:
        return True
    if _is_assembled(walk, module.parent):
        return False
    if not module.summary:
        return _binary_lacks(walk, module, name, starred=bool(seen))
    if _may_bind(walk, module, module.summary, name):
        return False
    computes = walk.texts.computes_names(module) and not _could_not_compute(walk, module, name)
    if computes or module.open or _other_stars_may_bind(walk, module, module.summary, name):
        return not seen and _describes_itself(walk, module, name)
    if all(_star_lacks(walk, star, name, (*seen, module)) for star in module.stars):
        return True
    return not seen and (_describes_itself(walk, module, name) or _catalogue_lacks(walk, module, name))


def _may_bind(walk: Walk, module: Module, summary: Summary, name: str) -> bool:
    """Later in a circular import, in a function, in a branch that was not taken, or once compiled."""
    if not module.finished or name in summary.rebound or name in walk.names(module.path, summary.body):
        return True
    compiled = walk.finder.is_compiled(module) and walk.texts.mentions(module, name)
    return compiled or name in (_stub_names(walk, module) or ())


def _could_not_compute(walk: Walk, module: Module, name: str) -> bool:
    """Plain standard modules compute only constants, and some others only names that they spell out."""
    standard = module.owner == PYTHON and not module.folders and name.islower()
    limited = (
        standard and not walk.texts.matches(module, r"globals\(\)\.update")
    ) or walk.texts.copies_names(module)
    return limited and not walk.texts.mentions(module, name)


def _other_stars_may_bind(walk: Walk, module: Module, summary: Summary, name: str) -> bool:
    """Whether a `*` import that the walk did not take, such as one for another platform, may bring it."""
    stars = [node for node in statements_in(summary.body) if node[0] == "from" and node[3][0][0] == "*"]
    if len(stars) <= len(module.stars):
        return False
    sources = [walk.finder.child(module, node[1]) if node[2] == 1 else None for node in stars]
    skipped = [source for source in sources if source not in module.stars]
    return not all(
        each and walk.texts.of(each) and not walk.texts.matches(each, rf"\*$|[\"']{name}[\"']|^\w* ?{name}\b")
        for each in skipped
    )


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
    return curated and stub_lacks(walk, module, name)


def _catalogue_lacks(walk: Walk, package: Module, name: str) -> bool:
    """A package whose own text lists nearly all that it takes from its submodules is trusted like a stub."""
    if name[0] == "_" or any(star.parent is not package or star.folders for star in package.stars):
        return False
    listed = set(re.findall(r"\w+", walk.texts.of(package)))
    taken = {key for star in package.stars for key in getattr(star.scope.get("__all__"), "items", ())}
    catalogue = len(taken) >= 20 and len(taken & listed) >= 0.8 * len(taken)
    return catalogue and not walk.texts.in_folder(package.folders[0], name)


def leaves_out(star: Module, name: str) -> bool:
    """Whether the module has a complete `__all__`, and the name is none of its own."""
    listed = items_of(star.scope.get("__all__"))
    complete = star.finished and listed and all(type(item) is str for item in listed) and name not in listed
    return bool(complete) and getattr(star.scope.get(name), "module", None) is not star


def _star_lacks(walk: Walk, star: Module, name: str, seen: tuple[Module, ...]) -> bool:
    if leaves_out(star, name):
        return True
    if name[0] == "_" and star.summary and not walk.texts.mentions(star, "__all__"):
        return True
    if walk.finder.child(star, name):
        return False
    return name not in star.scope and "__getattr__" not in star.scope and lacks(walk, star, name, seen)


def _binary_lacks(walk: Walk, module: Module, name: str, *, starred: bool) -> bool:
    if not module.path:
        return bool(module.folders) and module.owner != PYTHON  # a namespace package has only its submodules
    if module.path.endswith((".py", ".pyc")) or module.owner == PYTHON:
        return False
    described = (starred or stub_lacks(walk, module, name)) and walk.texts.is_legible(module)
    return described and not name.isupper() and not walk.texts.in_binary(module, name)


def _stub_path(module: Module) -> str:
    folder, file = os.path.split(module.path)
    return os.path.join(folder, file.partition(".")[0] + ".pyi")


def stub_of(walk: Walk, module: Module) -> Summary | None:
    path = _stub_path(module)
    return walk.store.summary(walk.release(module), path) if os.path.isfile(path) else None


def _stub_names(walk: Walk, module: Module) -> frozenset[str] | None:
    stub = stub_of(walk, module)
    return walk.names(_stub_path(module), stub.body) if stub else None


def stub_lacks(walk: Walk, module: Module, name: str) -> bool:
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
