"""What `pip check` reports, and the requirements of the extras in use, which it skips."""

from collections.abc import Iterable, Iterator

from envdoctor.model import Distribution, Environment, Finding, Fix, Package, Requirement, Severity
from envdoctor.sources.dependencies import requirements_of
from envdoctor.versions import allows, full_version, minor_of, without_label


def check_declared(environment: Environment, wanted: Iterable[Requirement]) -> list[Finding]:
    """`wanted` are the project's own requirements, which say what extras it asks for."""
    extras = _extras_in_use(environment, wanted)
    findings: list[Finding] = []
    for distribution in environment.distributions.values():
        needs = requirements_of(distribution, environment.target, extras.get(distribution.name, ()))
        findings += _unmet(distribution, needs, environment)
        findings += _wrong_python(distribution, environment)
    return findings


def _extras_in_use(environment: Environment, wanted: Iterable[Requirement]) -> dict[str, set[str]]:
    installed = environment.distributions
    queue = [
        *wanted,
        *(need for each in installed.values() for need in requirements_of(each, environment.target)),
    ]
    extras: dict[str, set[str]] = {}
    for requirement in queue:
        if new := set(requirement.extras) - extras.get(requirement.name, set()):
            extras.setdefault(requirement.name, set()).update(new)
            if requirement.name in installed:
                queue += requirements_of(installed[requirement.name], environment.target, new)
    return extras


def _unmet(
    distribution: Distribution, needs: list[Requirement], environment: Environment
) -> Iterator[Finding]:
    reported = set(environment.damaged)
    for need in needs:
        found = environment.distributions.get(need.name)
        if need.name in reported or (found and allows(need.specifier, found.version)):
            continue
        reported.add(need.name)
        wanted = need.name + need.specifier
        asks = (
            f"An extra of {distribution.name} that is in use" if "extra" in need.marker else distribution.name
        )
        yield Finding(
            id=f"{'conflict' if found else 'missing'}:{distribution.name}:{need.name}",
            check="declared",
            severity=_severity(distribution, environment),
            evidence="declared",
            title=f"{asks} requires {wanted}, "
            + (f"but {found.version} is installed" if found else "which is not installed"),
            packages=(
                Package(distribution.name, distribution.version),
                Package(need.name, found.version) if found else Package(need.name, "", "absent"),
            ),
            fixes=(Fix(install=(wanted,)),),
        )


def _wrong_python(distribution: Distribution, environment: Environment) -> Iterator[Finding]:
    python = environment.target.python
    if not allows(distribution.requires_python, full_version(python)):
        # uv, like many users, ignores an upper bound here: such a package often works.
        too_new = any(
            allows(distribution.requires_python, f"3.{minor}.99") for minor in range(minor_of(python))
        )
        yield Finding(
            id=f"requires-python:{distribution.name}",
            check="declared",
            severity="note" if too_new else _severity(distribution, environment),
            evidence="declared",
            title=f"{distribution.name} requires Python {distribution.requires_python}, but this is {python}",
            packages=(Package(distribution.name, distribution.version),),
            fixes=()
            if too_new
            else (Fix(install=(f"{distribution.name}<{without_label(distribution.version)}",)),),
        )


def _severity(distribution: Distribution, environment: Environment) -> Severity:
    """Conda and Linux distributions meet requirements by their own packages, whatever the metadata says."""
    repackaged = distribution.origin == "conda" or (
        environment.externally_managed and distribution.installer not in ("pip", "uv")
    )
    return "note" if repackaged else "warning"
