"""Faults as plain values, which outlive their walk and can be cached."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from envdoctor.inspection import confirm
from envdoctor.inspection.faults import GUARDED, Fault, Kind, Step, is_optional
from envdoctor.inspection.walk.frame import Walk
from envdoctor.model import PROJECT, Link


class Place(NamedTuple):
    path: str  # absolute in the project; in a library, from its top-level package down
    line: int
    function: str
    in_project: bool


class Breach(NamedTuple):
    kind: Kind
    error: str
    message: str
    link: Link
    causes: tuple[Link, ...]
    chain: tuple[Place, ...]
    doubt: int


def breaches_of(walk: Walk, faults: Iterable[Fault]) -> list[Breach]:
    """Each real broken link, by the surest way to it."""
    best: dict[object, Fault] = {}
    for fault in sorted(faults, key=lambda fault: (fault.doubt, len(fault.chain))):
        if fault.is_link and fault.doubt < GUARDED and not is_optional(fault):
            best.setdefault(fault.link[:4], fault)
    walk.texts.expect({fault.word for fault in best.values() if fault.kind != "absent"})
    return [_breach(fault) for fault in best.values() if confirm.is_real(walk, fault)]


def _breach(fault: Fault) -> Breach:
    causes = tuple(cause.link for cause in fault.causes if cause.is_link)
    chain = tuple(map(_place, fault.chain))
    return Breach(fault.kind, fault.error, fault.message, fault.link, causes, chain, fault.doubt)


def _place(step: Step) -> Place:
    module = step.module
    if module.owner == PROJECT:
        return Place(module.path, step.line, step.function, in_project=True)
    depth = module.name.count(".") + 1 + bool(module.folders)
    return Place("/".join(module.path.split(os.sep)[-depth:]), step.line, step.function, in_project=False)
