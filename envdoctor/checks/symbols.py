"""C++ symbols that an extension needs, and that the library of another distribution lacks."""

import functools
import os
import re
from collections.abc import Iterable, Iterator

from envdoctor import cache
from envdoctor.model import Finding, Fix
from envdoctor.sources.inventory import Inventory
from envdoctor.versions import without_label

SYSTEM_LIBRARY = re.compile(r"(lib(c|m|dl|rt|util|pthread|gomp|gcc_s|stdc\+\+|z)|ld-linux.*)\.so")
NAMESPACE = re.compile(rb"_Z(?:T[VIS])?NK?(\d+)")


def check_symbols(inventory: Inventory, *, refresh: bool = False) -> Iterator[Finding]:
    installed = inventory.environment.distributions
    for provider, users in inventory.parents.items():
        if provider not in installed or not _offered(inventory, provider):
            continue
        for user in (user for user in users if _binaries(inventory, user)):
            key = [(installed[name].info, cache.stamp(installed[name].info)) for name in (user, provider)]
            search = functools.partial(_first_missing, inventory, user, provider)
            if missing := cache.remember("symbols", key, search, refresh=refresh):
                yield _finding(inventory, user, provider, *missing)


def _binaries(inventory: Inventory, name: str) -> dict[str, str]:
    root = inventory.environment.distributions[name].root
    return {
        os.path.basename(path): os.path.join(root, path) for path in inventory.code[name] if ".so" in path
    }


def _offered(inventory: Inventory, name: str) -> bool:
    """What auditwheel copies into NAME.libs is private to its wheel."""
    return any(".so" in path and "/lib" in path and ".libs/" not in path for path in inventory.code[name])


def _first_missing(inventory: Inventory, user: str, provider: str) -> tuple[str, str] | None:
    from envdoctor.sources.elf import read_library

    own, offered = _binaries(inventory, user), _binaries(inventory, provider)
    everywhere = {file for name in inventory.code for file in _binaries(inventory, name)}
    table = functools.cache(lambda path: read_library(path).names)
    for path in own.values():
        needed = read_library(path).needed
        # One that needs a library from outside is an optional back end, or gets its symbols there.
        if offered.keys().isdisjoint(needed) or not all(
            file in everywhere or SYSTEM_LIBRARY.match(file) for file in needed
        ):
            continue
        linked = [table(offered[file]) for file in needed if file in offered]
        absent = _absent(read_library(path, undefined=True).undefined, linked)
        # Any other library of the two could have been loaded first.
        for symbol in absent:
            if not any(symbol + b"\0" in table(other) for other in offered.values()) and not _defined_by(
                symbol, own.values(), path
            ):
                return path, symbol.decode(errors="replace")
    return None


def _absent(symbols: Iterable[bytes], tables: list[bytes]) -> list[bytes]:
    """Only symbols in a namespace of the provider are known to be its job."""
    defined = {name for table in tables for name in table.split(b"\0")}
    namespaces = {_namespace(name) for name in defined} - {b"", b"__gnu_cxx", b"__cxxabiv1"}
    return [symbol for symbol in symbols if symbol not in defined and _namespace(symbol) in namespaces]


def _defined_by(symbol: bytes, paths: Iterable[str], needing: str) -> bool:
    from envdoctor.sources.elf import read_library

    libraries = (read_library(path, undefined=True) for path in paths if path != needing)
    return any(symbol + b"\0" in library.names and symbol not in library.undefined for library in libraries)


def _namespace(symbol: bytes) -> bytes:
    found = NAMESPACE.match(symbol)
    return symbol[found.end() : found.end() + int(found[1])] if found else b""


def _finding(inventory: Inventory, user: str, provider: str, path: str, symbol: str) -> Finding:
    version = without_label(inventory.environment.distributions[user].version)
    return Finding(
        id=f"symbols:{user}:{provider}",
        check="binary",
        severity="error" if inventory.imported_by_project(user) else "warning",
        evidence="inspected",
        title=f"{user} was built against another release of {provider}",
        packages=inventory.packages((user, provider)),
        symptom=f"{os.path.basename(path)}: undefined symbol: {symbol}",
        fixes=(Fix(install=(f"{user}!={version}",)),),
        advice=f"Install the release of {user} that is made for this {provider}.",
    )
