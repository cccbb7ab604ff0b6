"""Conda's package specifications, names and platforms, for the formats that use them."""

import re

from envdoctor.model import Location, Requirement, normalise
from envdoctor.sources.files import conda_names, conditions, dialects
from envdoctor.sources.files.document import Document, Place

_SPEC = re.compile(r"""["']?(?:[^\s"']{1,200}::)?(\w[\w.+-]*)[ \t]*""")
_BRACKETS = re.compile(r"""\[(?:.*\bversion\s*=\s*(?:["']([^"']*)|([^,\]]*)))?.*""")
_PLATFORMS = {"linux": "linux", "osx": "darwin", "win": "win32"}
_MACHINES = {"64": ("x86_64", "AMD64"), "arm64": ("arm64", "ARM64")}


def requirement(document: Document, name: str, constraint: str, location: Location) -> Requirement | None:
    """None for Python itself, which becomes the document's range of Pythons."""
    build = dialects.without_build(constraint)[1]
    specifier = dialects.to_pep440(constraint, "conda")
    if name == "python":
        document.python = specifier or ""
        return None
    if build == "pypi_0":
        return Requirement(normalise(name), specifier or "", location)
    native = not conda_names.is_python(name.lower(), build)
    if specifier is None and not native:
        document.skip(name, location, f"'{constraint[:80]}' has no equal in PEP 440")
        return None
    return Requirement(
        conda_names.pypi_name(name.lower()), specifier or "", location, conda_name=name, native=native
    )


def add_spec(document: Document, spec: str, place: Place, marker: str = "") -> None:
    """Add a specification such as `conda-forge::numpy=1.26=py312_0`."""
    location = document.at(place.item[0])
    if spec.endswith((".conda", ".tar.bz2")):
        found = from_archive(document, spec, location)
        return document.add(found) if found else None
    head = _SPEC.match(spec)
    if not head or len(spec) > dialects.MAX_LENGTH:
        raise document.refuse("not a conda package specification", location.line)
    constraint = spec[head.end() :].strip()
    if brackets := _BRACKETS.search(constraint):
        constraint = brackets[1] or brackets[2] or constraint[: brackets.start()]
    if found := requirement(document, head[1], constraint, location):
        written = _SPEC.match(document.text, *place.item)
        start = written.end() if written and not brackets else None
        is_there = start is not None and document.text.startswith(constraint, start)
        version = (start, start + len(constraint)) if start is not None and is_there else None
        document.add(found._replace(marker=marker), place=place._replace(version=version, dialect="conda"))
    return None


def from_archive(document: Document, url: str, location: Location) -> Requirement | None:
    """A package's file is named NAME-VERSION-BUILD."""
    parts = re.sub(r"\.(conda|tar\.bz2)(#.*)?$", "", url.rpartition("/")[2]).rsplit("-", 2)
    if len(parts) != 3:
        raise document.refuse("not the URL of a conda package", location.line)
    return requirement(document, parts[0], f"={parts[1].replace('%21', '!')}={parts[2]}", location)


def platforms_of(subdirs: tuple[str, ...]) -> tuple[str, ...]:
    """From conda's `osx-arm64` to the value of sys.platform."""
    systems = (subdir.partition("-")[0] for subdir in subdirs)
    return tuple(dict.fromkeys(_PLATFORMS[system] for system in systems if system in _PLATFORMS))


def marker_for(selector: str) -> str:
    """The marker for `unix`, `win` or `linux-aarch64`."""
    system, _, machine = selector.partition("-")
    if system == "unix":
        return 'sys_platform != "win32"'
    machines = conditions.either(
        f'platform_machine == "{each}"' for each in _MACHINES.get(machine, (machine,))
    )
    return conditions.both(f'sys_platform == "{_PLATFORMS.get(system, system)}"', machines if machine else "")
