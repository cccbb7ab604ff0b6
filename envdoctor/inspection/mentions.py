"""Modules that the project runs without importing them: by name in a string, or as plugins."""

import re
from collections.abc import Iterator

from envdoctor.inspection.faults import CONDITION, GUESSED_CALL, Step
from envdoctor.inspection.values import Class, Instance, Module
from envdoctor.inspection.walk.frame import Trail, Walk
from envdoctor.model import PROJECT, PYTHON, Environment
from envdoctor.sources.records import metadata_text

Start = tuple[str, int, tuple[Step, ...]]  # a module, the doubt that it is loaded, and by which line
Plugin = tuple[str, str]  # the package that would load it, and its module

GROUP = re.compile(r"^\[([a-z_]{4,})\d*\]((?:\s*\n[^\[\n].*)*)", re.MULTILINE)
TARGET = re.compile(r"= *([\w.]+)")
PROGRAM = re.compile(r"""(?:run_module\(|["']-m["'],)\s*["']([\w.]+)["']""")
LISTED = re.compile(r"""(?i:extensions|plugins|_apps|middleware)\w* *\+?= *[\[(]([^\])]*)""")
QUOTED = re.compile(r"""^[^#\n]*?["']([A-Za-z][\w.]*)["']|, *["']([A-Za-z][\w.]*)["']""", re.MULTILINE)


def named_in_strings(walk: Walk) -> Iterator[Start]:
    """Programs run with `-m`, and the entries of lists such as `extensions` or `INSTALLED_APPS`."""
    for module in [module for module in walk.loaded if module.owner == PROJECT]:
        text = walk.texts.of(module)
        for found in PROGRAM.finditer(text):
            yield f"{found[1]}.__main__", CONDITION, _at(module, text, found.start())
        for found in LISTED.finditer(text):
            for first, later in QUOTED.findall(found[1]):
                yield first or later, GUESSED_CALL, _at(module, text, found.start())


def plugins_in(environment: Environment) -> list[Plugin]:
    """The entry points in groups that may be named after the package that loads them, as `pytest11` is."""
    found = []
    for distribution in environment.distributions.values():
        for group, lines in GROUP.findall(metadata_text(distribution.info, "entry_points.txt")):
            found += [(group, module) for module in TARGET.findall(lines) if not group.endswith("_scripts")]
    return found


def loaded_plugins(walk: Walk, plugins: list[Plugin]) -> Iterator[Start]:
    return (
        (module, GUESSED_CALL, (walk.imported[host],)) for host, module in plugins if host in walk.imported
    )


def note_hooks(walk: Walk, dotted: str, trail: Trail) -> None:
    """A plugin or program hands its subclasses to a framework, which makes instances and calls them."""
    top = walk.finder.top_level(dotted.partition(".")[0])
    for module in walk.loaded if top and top.owner not in (PROJECT, PYTHON) else ():
        for klass in module.scope.values() if top and module.owner == top.owner else ():
            if type(klass) is Class and klass.module is module and _extends_another(klass):
                walk.built.setdefault(klass, (trail, Instance(klass)))


def _extends_another(klass: Class) -> bool:
    return any(
        type(base) is Class and base.module.owner not in (klass.module.owner, PYTHON) for base in klass.mro
    )


def _at(module: Module, text: str, position: int) -> tuple[Step, ...]:
    return (Step(module, text.count("\n", 0, position) + 1),)
