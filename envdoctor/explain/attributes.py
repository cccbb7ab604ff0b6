"""Attributes that a library's class lacks in the installed release, and has in another."""

import ast
import builtins
import itertools
import re
from collections.abc import Iterator

from envdoctor.explain.code import imports_in, members_of
from envdoctor.explain.history import Mismatch, Test
from envdoctor.explain.origin import local_path, source_lines
from envdoctor.explain.site import Site

MAX_FAMILY = 30
_ATTRIBUTE = re.compile(r"(?:'(?:[\w.]+\.)?(\w+)' object|type object '(\w+)') has no attribute '(\w+)'")


def attribute_mismatches(site: Site) -> Iterator[Mismatch]:
    if site.failure.kind != "AttributeError" or not (found := _ATTRIBUTE.match(site.message)):
        return
    owner, attribute = found[1] or found[2], found[3]
    family = list(_family(site, owner))
    for provider in dict.fromkeys(name for name, _, _ in family if name != site.user):
        classes = [(path, name) for each, path, name in family if each == provider]
        has_it = _has_member(classes, attribute)
        if not has_it(site.files(provider)):
            yield Mismatch(provider, f"{'super()' if owner == 'super' else owner}.{attribute}", has_it)
    if family and family[0][0] != site.user and site.user in site.installed:
        provider, path, _ = family[0]
        yield Mismatch(provider, f"{owner}.{attribute}", _predates(path, owner), certain=False)


def _has_member(classes: list[tuple[str, str]], attribute: str) -> Test:
    return lambda files: any(
        attribute in members_of(each) for path, name in classes for each in files.classes(path, name)
    )


def _predates(path: str, owner: str) -> Test:
    """The library now hands out a class that the caller has never met."""
    return lambda files: path in files.paths and owner.encode() not in files.read(path)


def _family(site: Site, owner: str) -> Iterator[tuple[str, str, str]]:
    """The distribution, file and name of a class and of its bases."""
    queue = _roots(site, owner)
    seen: set[tuple[str, str]] = set()
    for provider, name in queue:
        if (provider, name) in seen or len(seen) > MAX_FAMILY:
            continue
        seen.add((provider, name))
        files = site.files(provider)
        for path in files.defining("class", name)[:3]:
            yield provider, path, name
            queue += [
                base
                for each in files.classes(path, name)
                for base in _bases(each, files.read(path), provider, site)
            ]


def _roots(site: Site, owner: str) -> list[tuple[str, str]]:
    own = [site.user] if site.user in site.installed else []
    if owner == "super":
        return [(site.user, name) for name in _enclosing_class(site)] if own else []
    definers = (name for name in (*own, *site.neighbours()) if site.files(name).defining("class", owner))
    return (
        []
        if hasattr(builtins, owner) or owner == "NoneType"
        else [(name, owner) for name in itertools.islice(definers, 1)]
    )


def _enclosing_class(site: Site) -> list[str]:
    """With its subclasses in the same file, since a mixin's `super()` is one of their other bases."""
    if site.frame is None:
        return []
    lines = source_lines(local_path(site.frame, site.environment))
    names = re.findall(r"^\s*class (\w+)", "\n".join(lines[: site.frame.line]), re.MULTILINE)[-1:]
    source = "\n".join(lines)
    return names + [each for name in names for each in re.findall(rf"class (\w+)\([^)]*\b{name}\b", source)]


def _bases(definition: ast.ClassDef, source: bytes, provider: str, site: Site) -> Iterator[tuple[str, str]]:
    imported = imports_in(source)
    for base in definition.bases:
        head, dot, rest = ast.unparse(base).partition("[")[0].partition(".")
        dotted = imported.get(head, head) + dot + rest
        if home := site.provider_of(dotted) if head in imported else provider:
            yield home, dotted.rpartition(".")[2]
