"""Modules that the project runs without importing them: by name in a string, or as plugins."""

import configparser
import contextlib
import re
from collections.abc import Iterator

from envdoctor.inspection.faults import CONDITION, GUESSED_CALL, Step
from envdoctor.inspection.values import PROJECT, Module
from envdoctor.inspection.walk.frame import Walk
from envdoctor.sources.records import metadata_text

Start = tuple[str, int, tuple[Step, ...]]  # a module, the doubt that it is loaded, and by which line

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


def plugins(walk: Walk) -> Iterator[Start]:
    """Entry points in a group that is named after a package which the project imports, as `pytest11` is."""
    hosts = {name: step for name, step in walk.imported.items() if len(name) > 3}
    for distribution in walk.finder.environment.distributions.values():
        points = configparser.ConfigParser(delimiters="=", interpolation=None, strict=False)
        with contextlib.suppress(configparser.Error):
            points.read_string(metadata_text(distribution.info, "entry_points.txt"))
        for group in points.sections():
            if step := hosts.get(group.rstrip("0123456789")):
                for target in points[group].values():
                    yield target.partition(":")[0].strip(), GUESSED_CALL, (step,)


def _at(module: Module, text: str, position: int) -> tuple[Step, ...]:
    return (Step(module, text.count("\n", 0, position) + 1),)
