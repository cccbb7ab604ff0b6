"""Versions of packages and of Python. A warm check needs only the helpers that do without `packaging`."""

import functools
from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from packaging.specifiers import SpecifierSet
    from packaging.version import Version

Versions = Mapping[str, str]  # by the name of the distribution


@functools.cache
def parse(version: str) -> "Version | None":
    from packaging.version import Version

    try:
        return Version(version)
    except ValueError:
        return None


@functools.cache
def specifiers(span: str) -> "SpecifierSet":
    from packaging.specifiers import SpecifierSet

    return SpecifierSet(span)


@functools.cache
def allows(span: str, version: str) -> bool:
    """Whether a declared range admits a version. As in pip, what cannot be compared is no conflict."""
    try:
        return (parsed := parse(version)) is None or specifiers(span).contains(parsed, prereleases=True)
    except ValueError:
        return True


def without_label(version: str) -> str:
    """2.0.1 for 2.0.1+cu118."""
    return version.partition("+")[0]


def full_version(python: str) -> str:
    """A Python without a patch number stands for its newest patch release."""
    return python if python.count(".") >= 2 else f"{python}.99"


def minor_version(python: str) -> str:
    return ".".join(python.split(".")[:2])


def minor_of(python: str) -> int:
    return int(python.split(".")[1])
