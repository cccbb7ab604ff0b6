"""The values that flow from reading through checking to reporting.

They are named tuples of plain strings, so that a warm run can load them from the cache without
importing `packaging` or paying for the creation of dataclasses.
"""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]
Evidence = Literal["reproduced", "reported", "inspected", "declared"]
FailOn = Literal["error", "warning", "never"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")
PROJECT, PYTHON = "", "python"  # where a distribution's name may stand, the two parties that are none


def normalise(name: str) -> str:
    """The PEP 503 form of a distribution name. `packaging.utils` is too slow to import for this."""
    return re.sub(r"[-_.]+", "-", name).lower()


def name_of(requirement: str) -> str:
    """The normalised name that a requirement starts with."""
    return normalise(re.split(r"[^\w.-]", requirement.strip(), maxsplit=1)[0])


class Location(NamedTuple):
    path: str  # as the user would type it: relative to the current folder when inside it
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.path}:{self.line}" if self.line else self.path


class Skipped(NamedTuple):
    what: str
    why: str


class Target(NamedTuple):
    """The interpreter and platform that versions are judged for."""

    python: str  # "3.10.13", or "3.10" for its newest patch release
    platform: str = "linux"  # a value of sys.platform
    machine: str = "x86_64"
    why: str = ""
    basis: Literal["known", "range", "guess"] = "known"  # "range": one end of what the project supports


class Requirement(NamedTuple):
    """One entry of a dependency file."""

    name: str
    specifier: str  # PEP 440; empty when unpinned
    location: Location
    extras: tuple[str, ...] = ()
    marker: str = ""
    role: Literal["install", "constraint", "override", "build"] = "install"
    url: str = ""  # a VCS, archive or path source, whose version cannot be known
    conda_name: str = ""  # set when conda installs it
    native: bool = False  # a conda package that is not known to be a Python distribution
    via: tuple[str, ...] = ()  # in a lock or compiled file: the packages that require it

    @property
    def pin(self) -> str | None:
        exact = re.fullmatch(r"===?\s*([^,*\s]+)", self.specifier)
        return exact[1] if exact else None

    @property
    def is_direct(self) -> bool:
        """Whether the project itself asks for the package."""
        return self.role == "install" and not self.via


class DependencyFile(NamedTuple):
    """One file, without what it includes."""

    path: str
    format: str
    requirements: tuple[Requirement, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    ignores: tuple[tuple[int, str], ...] = ()  # (line of the entry, id) of `# envdoctor: ignore[ID]`


class InstallSet(NamedTuple):
    """Requirements that get installed together: a file with its includes, or one extra of a project."""

    path: str
    requirements: tuple[Requirement, ...]  # with those whose marker is false for a given target
    label: str = ""  # the extra, group or fork; empty for the main set
    files: tuple[str, ...] = ()  # every file that contributes, `path` included
    locked: bool = False  # a lock or compiled file: it lists the whole tree, and is never patched
    source: str = ""  # for a locked set, the file it was made from
    relock: str = ""  # and the command that makes it again
    library: bool = False  # published metadata, where raising a floor beats adding a cap
    python: str = ""  # the PEP 440 range of Pythons that the file states
    platforms: tuple[str, ...] = ()  # the values of sys.platform that it is limited to
    indexes: tuple[str, ...] = ()  # indexes and find-links that the file names; not contacted unasked


class Distribution(NamedTuple):
    """One installed distribution."""

    name: str
    version: str
    info: str  # its dist-info or egg-info
    root: str  # the folder on sys.path that holds its modules
    requires: tuple[str, ...] = ()  # Requires-Dist as written, so possibly invalid
    requires_python: str = ""
    installer: str = ""
    origin: Literal["index", "editable", "url", "conda"] = "index"
    conda_name: str = ""
    source_paths: tuple[str, ...] = ()  # for an editable install, its top-level packages and modules


class Environment(NamedTuple):
    path: str
    kind: Literal["venv", "conda", "system"]
    interpreter: str  # never run by a check
    target: Target
    sites: tuple[str, ...]  # the folders of installed code in import order, with what .pth files add
    stdlib: str  # empty when it cannot be found
    distributions: Mapping[str, Distribution]
    duplicates: tuple[Distribution, ...] = ()  # further metadata folders of a name, in the same site
    skipped: tuple[Skipped, ...] = ()
    externally_managed: bool = False
    # Set when sites are unpacked wheels that stand for one folder: the distributions whose files to overlook.
    replaced: tuple[Distribution, ...] | None = None

    @property
    def damaged(self) -> frozenset[str]:
        """Names that are installed, although their metadata could not be read."""
        return frozenset(normalise(re.split(r"-|\.(?:dist|egg)-info", each.what)[0]) for each in self.skipped)


class Package(NamedTuple):
    """A distribution's part in a finding."""

    name: str
    version: str  # empty when absent or unknown
    origin: str = ""  # "requirements.txt:1", or "installed for flask"


class Fix(NamedTuple):
    install: tuple[str, ...] = ()  # PEP 508 requirements
    remove: tuple[str, ...] = ()
    reinstall: tuple[str, ...] = ()  # exact pins to put back after `remove`
    python: str = ""  # a version of Python to use instead
    build_constraints: tuple[str, ...] = ()


class Link(NamedTuple):
    """A name that one distribution needs from another, from which a fix can be searched for."""

    user: str  # the distribution that needs it; empty for the project's code
    provider: str  # the distribution that should have it; "python" for the standard library, or empty
    name: str  # dotted, as in "httpx.Client"
    keyword: str = ""  # the argument that `name` does not take
    arguments: tuple[str, ...] | None = None  # or all of a call that does not fit; "" is positional

    @property
    def finding_id(self) -> str:
        """Shared by all the links between two parties."""
        user = self.user or "project"
        return f"link:{user}:{self.provider}" if self.provider else f"absent:{user}:{self.name}"

    @property
    def word(self) -> str:
        """What stands in the source where the link breaks."""
        return self.keyword or self.name.rpartition(".")[2]


class Finding(NamedTuple):
    id: str
    check: str
    severity: Severity
    evidence: Evidence
    title: str
    packages: tuple[Package, ...] = ()
    symptom: str = ""
    references: tuple[str, ...] = ()
    locations: tuple[Location, ...] = ()
    fixes: tuple[Fix, ...] = ()  # alternatives, best first
    advice: str = ""
    details: tuple[tuple[str, str], ...] = ()  # further labelled lines, such as an import chain
    subjects: tuple[str, ...] = ()  # paths of the environment and install sets it was found in
    unfolded: bool = False  # a note that is printed in full without --verbose
    links: tuple[Link, ...] = ()

    @property
    def folded(self) -> bool:
        """Whether a report only counts it."""
        return self.severity == "note" and not self.unfolded


class Report(NamedTuple):
    """What `check` and `explain` found."""

    checked: str  # one line that says what was looked at
    findings: tuple[Finding, ...] = ()
    inputs: tuple[DependencyFile, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    ignored: tuple[Finding, ...] = ()
    older: tuple[Finding, ...] = ()  # with --since: findings that the earlier commit had too
    environment: Environment | None = None
    fail_on: FailOn = "warning"
    patch: str = ""  # a unified diff that fixes the findings, where one was asked for
    all_clear: str = ""  # what to say when nothing is found, in place of "No known problems."

    @property
    def has_subject(self) -> bool:
        """Whether there was anything to judge."""
        return bool(self.environment) or any(file.requirements for file in self.inputs)

    def count_of(self, severity: Severity) -> int:
        return sum(finding.severity == severity for finding in self.findings)

    @property
    def ok(self) -> bool:
        """Whether nothing reaches the `fail_on` level."""
        failing = {"error": ("error",), "warning": ("error", "warning"), "never": ()}[self.fail_on]
        return not any(finding.severity in failing for finding in self.findings)
