"""Questions about single links, asked of an environment that holds another release."""

from collections.abc import Callable, Sequence

from envdoctor.inspection import confirm, reach
from envdoctor.inspection.faults import GUARDED
from envdoctor.inspection.linker import walking
from envdoctor.inspection.values import MISSING, UNKNOWN, Bound, Class, Function, Module, Table, Value
from envdoctor.inspection.walk import attributes, members, signatures
from envdoctor.inspection.walk.frame import Frame, Walk
from envdoctor.model import Environment, Link

Probe = Callable[[Environment, Sequence[Link]], bool]


def may_provide(environment: Environment, links: Sequence[Link]) -> bool:
    """Whether none of the names is certainly missing."""
    with walking(environment) as walk:
        return all(_provides(walk, link) is not False for link in links)


def surely_provides(environment: Environment, links: Sequence[Link]) -> bool:
    with walking(environment) as walk:
        return all(_provides(walk, link) for link in links)


def provider_mentions(environment: Environment, links: Sequence[Link]) -> bool:
    """Whether each name is defined anywhere in the provider, for one whose class is not known exactly."""
    with walking(environment) as walk:
        return all(
            walk.texts.anywhere(walk.finder.owners.sources(link.provider), link.word, rf"def {link.word}\(")
            for link in links
        )


def does_without(environment: Environment, links: Sequence[Link]) -> bool:
    """Whether no code of the user that mentions one of the names fails for want of it."""
    with walking(environment) as walk:
        faults = [
            fault
            for link in links
            for path in _mentioning(walk, link)
            for fault in reach.from_file(walk, link.user, path, link.word)
        ]
        wanted = {(link.user, link.word) for link in links}
        met = (fault for fault in faults if fault.is_link and fault.doubt < GUARDED)
        return not any(
            (fault.user, fault.link.word) in wanted and confirm.is_real(walk, fault) for fault in met
        )


def never_mentions(environment: Environment, links: Sequence[Link]) -> bool:
    with walking(environment) as walk:
        return not any(_mentioning(walk, link) for link in links)


def parses(environment: Environment, links: Sequence[Link]) -> bool:
    with walking(environment) as walk:
        paths = walk.finder.owners.sources(links[0].user)
        return not any(
            summary and summary.too_new for summary in (walk.store.summary("", path) for path in paths)
        )


def _mentioning(walk: Walk, link: Link) -> list[str]:
    return list(
        walk.texts.files_with(walk.finder.owners.sources(link.user), link.word, rf"^[^#]*\b{link.word}\b")
    )


def _provides(walk: Walk, link: Link) -> bool | None:
    frame = reach.start(walk)
    top, *names = link.name.split(".")
    value: Value = walk.finder.top_level(top) or MISSING
    for name in names:
        if type(value) not in (Module, Class):
            break
        child = type(value) is Module and walk.finder.child(value, name)
        value = child or attributes.get(frame, value, name, 0, quiet=True)
    if value is MISSING:
        return False
    if link.keyword or link.arguments is not None:
        return _accepts(frame, value, link)
    return None if value is UNKNOWN else True


def _accepts(frame: Frame, callee: Value, link: Link) -> bool | None:
    if type(callee) is Class and callee.takes_fields and link.keyword:
        return not signatures.unknown_fields(callee, Table({link.keyword: UNKNOWN}))
    function = members.find(callee.mro, "__init__")[0] if type(callee) is Class else callee
    function = function.function if type(function) is Bound else function
    if function is MISSING:
        return False
    if type(function) is not Function or not (code := frame.walk.code_of(function)):
        return None
    arguments = link.arguments or ()
    named = Table(dict.fromkeys(filter(None, (*arguments, link.keyword)), UNKNOWN), open=bool(link.keyword))
    if not signatures.mismatches(function, code[0], [UNKNOWN] * arguments.count(""), named):
        return True
    return None if function.wrappers and frame.walk.texts.quotes(function.module, link.keyword) else False
