"""What a bisection is given: the project's file, its Python, and the environment that fails."""

import contextlib
import os
import sys
from collections.abc import Sequence

from envdoctor.errors import EnvdoctorError, InputError, InstallFailed
from envdoctor.index.client import Index
from envdoctor.knowledge.forecast import LEFT_OUT_OF_FREEZES
from envdoctor.lab.bisection.broken import Broken
from envdoctor.lab.bisection.scratch import Scratch
from envdoctor.lab.sandbox import Sandbox
from envdoctor.markers import applicable
from envdoctor.model import Environment, InstallSet, Requirement
from envdoctor.options import Options
from envdoctor.resolving.asking import line_of, may_be_private
from envdoctor.sources.environment import read_environment
from envdoctor.sources.files import read_files
from envdoctor.sources.locate import environment_in
from envdoctor.sources.project import Project
from envdoctor.sources.targets import stated_minors, targets_for
from envdoctor.versions import Versions, minor_version


def project_set(options: Options, project: Project, *, required: bool) -> InstallSet | None:
    """The main set of the named file, or of the project's first file that lists anything."""
    paths = list(options.paths) or project.main_dependency_files
    _, sets = read_files(paths, optional=() if options.paths else paths)
    mains = (each for each in sets if any(entry.role == "install" for entry in each.requirements))
    found = min(mains, key=lambda each: bool(each.label), default=None)
    if required and not found:
        raise EnvdoctorError(
            "nothing to bisect: name a dependency file with --file, or an environment with --python"
        )
    return found


def require_public(install_set: InstallSet, index: Index, options: Options) -> None:
    """Installing a private name from another index would run a stranger's package."""
    if may_be_private(install_set, index, options):
        raise EnvdoctorError(f"{install_set.path} names an index of its own; pass it as --index-url")


def python_for(named: Environment | None, install_set: InstallSet | None, options: Options) -> str:
    """An interpreter, or a version to look for. Ours serves where the project allows it."""
    if options.python_version:
        return options.python_version
    environment = named or (read_environment(beside) if (beside := environment_in(".")) else None)
    if environment or not install_set:
        return os.path.abspath(environment.interpreter) if environment else sys.executable
    target = targets_for(install_set, None, None, None)[-1]
    if target.basis != "known" and sys.version_info.minor in stated_minors(install_set):
        return sys.executable
    return minor_version(target.python)


def fresh_install(
    sandbox: Sandbox,
    scratch: Scratch,
    named: Environment | None,
    install_set: InstallSet | None,
    extra: Sequence[str],
) -> Environment:
    """The named environment as it is, or else what the project's file gives today."""
    if named and not extra:
        return named
    if named:
        raise EnvdoctorError("--with does not go with --python; install the tool in that environment")
    assert install_set
    target = read_environment(str(sandbox.venv), refresh=True).target
    entries = applicable(install_set.requirements, target)
    roles = {
        role: [_line(each, scratch) for each in entries if each.role == role and not each.native]
        for role in ("install", "constraint", "override")
    }
    try:
        sandbox.install(
            [*roles["install"], *extra], constraints=roles["constraint"], overrides=roles["override"]
        )
    except InstallFailed as error:
        problem = f"{install_set.path} does not install on Python {target.python}"
        raise EnvdoctorError(f"{problem}; try `envdoctor check --resolve`:\n{error}") from None
    if _is_package(scratch):
        with contextlib.suppress(InstallFailed):  # many applications have such files, and still do not build
            sandbox.pip("install", "--no-deps", "--editable", str(scratch.folder))
            scratch.keep_new_files()
    return read_environment(str(sandbox.venv), refresh=True)


def good_freeze(path: str, broken: Broken) -> Versions:
    """`pip freeze` leaves out the installer's own packages, so those stay as they are."""
    entries = [
        each
        for install_set in read_files([path])[1][:1]
        for each in applicable(install_set.requirements, broken.target)
    ]
    pins = {
        each.name: each.pin
        for each in entries
        if each.pin and not each.native and each.name not in broken.carried
    }
    if not pins:
        raise InputError(path, "it has no exact pins, so it is not a freeze")
    return {name: version for name, version in broken.versions.items() if name in LEFT_OUT_OF_FREEZES} | pins


def _line(entry: Requirement, scratch: Scratch) -> str:
    if not entry.url:
        return line_of(entry)
    local = scratch.folder / scratch.moved(os.path.join(os.path.dirname(entry.location.path), entry.url))
    url = entry.url if "://" in entry.url else local.resolve().as_uri()
    return f"{line_of(entry._replace(specifier=''))} @ {url}"


def _is_package(scratch: Scratch) -> bool:
    manifest = scratch.folder / "pyproject.toml"
    return (scratch.folder / "setup.py").is_file() or (
        manifest.is_file() and b"[build-system]" in manifest.read_bytes()
    )
