"""Members that a class may have although no `def` or assignment in it shows them."""

import io

from envdoctor.inspection.confirm.patches import paths_around
from envdoctor.inspection.faults import Fault
from envdoctor.inspection.walk.frame import Walk

OF_BUILT_IN_TYPES = {
    name for kind in (str, bytes, float, int, list, dict, set, io.TextIOWrapper) for name in dir(kind)
}


def is_listed(walk: Walk, fault: Fault) -> bool:
    """Whether the class may make its members from a list of names."""
    pattern = rf"[\"']{fault.word}[\"']|^    .*locals\(\)(?:\[|\.update)"
    return any(walk.texts.matches(module, pattern) for module in fault.providers)


def is_computed(walk: Walk, fault: Fault) -> bool:
    """Names that come from data, such as options and fields, are public."""
    pattern = r"setattr\((?![\w.]+, [\"']\w+[\"'],)|__dict__(?:\.update|\[| =)|vars\(self"
    return fault.word[0] != "_" and any(walk.texts.matches(module, pattern) for module in fault.providers)


def is_of_another_class(walk: Walk, fault: Fault) -> bool:
    """The value may be a stand-in of the user's or, under a condition, anything else that has the member."""
    name = fault.word
    stored = rf"^\s+self\.{name}\b.*="
    if not fault.doubt:
        return walk.texts.anywhere(walk.finder.sources(fault.user), name, stored)
    if name[0] != "_" and walk.texts.anywhere(walk.finder.sources(fault.provider), name, rf"\b{name}\b"):
        return True  # however it comes by it
    defined = rf"{stored}|^\s+(?:(?:async )?def {name}\(|{name}(?::.*| = .*)$)"
    return name in OF_BUILT_IN_TYPES or walk.texts.anywhere(paths_around(walk, fault), name, defined)


def is_attached(walk: Walk, fault: Fault) -> bool:
    """Whether the provider knows the name at all, or something that imports the provider may add it."""
    name, finder = fault.word, walk.finder
    if name in OF_BUILT_IN_TYPES or walk.texts.anywhere(finder.sources(fault.provider), name, rf"\b{name}\b"):
        return True
    top = fault.name.partition(".")[0]
    paths = (
        path for owner, sought in finder.sought.items() if top in sought for path in finder.sources(owner)
    )
    return walk.texts.anywhere(paths, name, rf"def {name}\(|[\"']{name}[\"']|\b{name} *=[^=]")


def is_of_a_mixin(walk: Walk, fault: Fault) -> bool:
    """In a subclass that the walk has not seen, `super()` may lead to any class that has the method."""
    if fault.exact:
        return False
    site, definition = fault.site.module, f"def {fault.word}("
    others = [path for path in paths_around(walk, fault) if path != site.path]
    own = walk.texts.of(site).count(definition) - (fault.site.function == fault.word)
    return own > 0 or walk.texts.anywhere(others, fault.word, rf"def {fault.word}\(")
