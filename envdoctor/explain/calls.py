"""Calls that fail with the installed release of a library, and fit another.

A wrong argument fits no release, which is what tells a plain bug from a changed definition.
"""

import ast
import functools
import math
import re
from collections.abc import Iterator

from envdoctor.explain.code import Files, Function
from envdoctor.explain.history import Mismatch
from envdoctor.explain.site import Site

_CALL = re.compile(
    r"(?:[\w.<>]*?(?P<owner>\w+)\.)?(?P<function>\w+)\(\) (?:"
    r"got an unexpected keyword argument '(?P<keyword>\w+)'"
    r"|got multiple values for argument '(?P<doubled>\w+)'"
    r"|missing \d+ required [\w-]+ arguments?: (?P<missing>(?:'\w+'(?:,? and |, )?)+)"
    r"|takes (?:from \d+ to )?\d+ positional arguments? but (?P<given>\d+))"
)


def call_mismatches(site: Site) -> Iterator[Mismatch]:
    if site.failure.kind != "TypeError" or not (call := _CALL.match(site.message)):
        return
    name, keyword = call["function"], call["keyword"]
    if keyword and not _keyword_is_the_callers(site, keyword):
        return
    what = f"{call['owner'] or ''}.{name}".lstrip(".") + (f"({keyword}=...)" if keyword else "()")
    for provider in site.neighbours():
        installed = site.files(provider)
        for path, owner in _definitions(installed, call["owner"], name, site):
            for now in installed.functions(path, owner, name)[-1:]:
                if not _accepts(now, call, now):
                    fits = functools.partial(_fits, path, owner, call, now)
                    yield Mismatch(provider, what, fits, called_back=bool(owner and call["given"]))


def _definitions(files: Files, owner: str | None, name: str, site: Site) -> Iterator[tuple[str, str]]:
    """The file and class of each function that the message may mean."""
    if owner:
        yield from ((path, owner) for path in files.defining("class", owner))
        return
    for path in _likeliest(files.defining("def", name), site):
        classes = re.findall(r"^class (\w+)", files.read(path).decode(errors="replace"), re.MULTILINE)
        owners = [each for each in classes if files.functions(path, each, name)]
        yield from ((path, each) for each in owners or [""])


def _likeliest(paths: list[str], site: Site) -> list[str]:
    """Before 3.10 Python leaves the class out, and `__init__` is everywhere: go by what the file imports."""
    if len(paths) <= 3:
        return paths
    names = site.imports(site.frame) if site.frame else {}
    source = site.source_of(site.frame) if site.frame else ""
    words = {word.lower() for word in (*names, *re.findall(r"\w+", source))}
    return [path for path in paths if path.rpartition("/")[2].removesuffix(".py").strip("_") in words][:5]


def _keyword_is_the_callers(site: Site, keyword: str) -> bool:
    """Not one that the project passed and a library handed on."""
    return site.user not in site.installed or not re.search(rf"\b{keyword}\b", site.own_code)


def _fits(path: str, owner: str, call: re.Match[str], now: Function, files: Files) -> bool:
    return any(_accepts(each, call, now) for each in files.functions(path, owner, now.name))


def _accepts(function: Function, call: re.Match[str], now: Function) -> bool:
    """Whether a definition would have been spared the complaint that the installed one, `now`, drew."""
    arguments = function.args
    positional = [*arguments.posonlyargs, *arguments.args]
    if keyword := call["keyword"]:
        return bool(arguments.kwarg) or any(
            each.arg == keyword for each in (*positional, *arguments.kwonlyargs)
        )
    if call["given"]:
        return bool(arguments.vararg) or len(positional) >= int(call["given"])
    required = _required(arguments)
    if call["doubled"]:
        return _place(call["doubled"], function) > _place(call["doubled"], now)
    missing = set(re.findall(r"'(\w+)'", call["missing"]))
    # A new first parameter makes the last one go missing.
    shorter = len(required) <= len(_required(now.args)) - len(missing)
    return missing.isdisjoint(required) or shorter


def _required(arguments: ast.arguments) -> list[str]:
    positional = [*arguments.posonlyargs, *arguments.args]
    named = [
        each for each, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True) if not default
    ]
    return [each.arg for each in (*positional[: len(positional) - len(arguments.defaults)], *named)]


def _place(name: str, function: Function) -> float:
    """The fewest positional arguments that fill this parameter."""
    positional = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
    return positional.index(name) if name in positional else math.inf
