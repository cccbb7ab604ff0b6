"""Findings for what keeps a dependency file from being installed at all."""

import functools
from collections.abc import Iterator
from typing import Any

from packaging.specifiers import SpecifierSet

from envdoctor.index.client import Index
from envdoctor.index.releases import Release, matching
from envdoctor.model import Finding, Fix, InstallSet, Package, Severity, Skipped, Target
from envdoctor.resolving.asking import Asked
from envdoctor.resolving.conflicts import Unresolvable, described
from envdoctor.resolving.fresh import Fresh, Obstacle, span_of
from envdoctor.resolving.pythons import Need, best_python, built_for_others, is_lowest_end, needs_of
from envdoctor.resolving.stubs import rejected_lines
from envdoctor.versions import minor_version

MAX_EXPLANATION = 900
MAX_LATER_RELEASES = 12


class Obstructions:
    def __init__(
        self, install_set: InstallSet, target: Target, asked: Asked, fresh: Fresh, index: Index
    ) -> None:
        self.install_set, self.target, self.asked = install_set, target, asked
        self.fresh, self.index = fresh, index
        self._by_conda = any(each.conda_name for each in asked.entries)

    def about_lines(self) -> Iterator[Finding]:
        for obstacle in self.fresh.obstacles:
            if not self._excuse(obstacle) and not _contradicts_itself(obstacle):
                yield (
                    self._conflict(obstacle, obstacle.failure)
                    if obstacle.failure
                    else self._lacking(obstacle)
                )

    def about_releases(self) -> Iterator[Finding]:
        """These may concern packages that the file does not list, so they have no location yet."""
        from_conda = {each.name for each in self.asked.entries if each.conda_name}
        for name, lines in self.fresh.resolution.rejected.items():
            if name not in from_conda:
                yield self._rejected(name, lines[0])
        built = [each for each in built_for_others(self.fresh, self.index) if self._python_fix([each])]
        if built and not self._by_conda and self.target.basis == "known":
            yield self._unbuilt(built)

    def skipped(self) -> Iterator[Skipped]:
        for obstacle in self.fresh.obstacles:
            if excuse := self._excuse(obstacle):
                where = obstacle.entries[0].location if obstacle.entries else self.install_set.path
                yield Skipped(f"resolving {obstacle.name} ({where})", excuse)
        for name, version in self.fresh.resolution.approximate.items():
            yield Skipped(
                f"the exact build of {name} {version}", "approximate: resolved as its public version"
            )
        if unknown := self.fresh.resolution.unknown:
            why = "their sources list none, and only a build would tell for certain"
            yield Skipped(f"the requirements of {', '.join(unknown)}", why)

    def _excuse(self, obstacle: Obstacle) -> str:
        """Why the Python index has no say about this."""
        if any(each.conda_name for each in obstacle.entries):
            return "conda's releases and requirements differ from those on the Python index"
        labelled = any("+" in each.specifier for each in obstacle.entries)
        lacking = not obstacle.failure or not self.index.releases(obstacle.name) or obstacle.failure.elsewhere
        if labelled or (self.asked.other_indexes and lacking):
            return "it may come from an index that was not asked; pass that one as --index-url"
        return ""

    def _lacking(self, obstacle: Obstacle) -> Finding:
        name, span = obstacle.name, span_of(obstacle.entries)
        listed = [each for each in self.index.releases(name) if not each.yanked]
        if obstacle.kind == "name":
            advice = "Check the spelling. If it is private, pass its index as --index-url."
            return self._about(obstacle, "not-on-index", f"{name} is not on the index", advice=advice)
        usable = [each for each in listed if each.supports(self.target)]
        versions = [each.version for each in usable if not each.parsed.is_prerelease]
        advice = (
            f"{name} has releases from {versions[0]} to {versions[-1]} for this Python." if versions else ""
        )
        if obstacle.kind == "version":
            return self._about(obstacle, "no-release", f"No release of {name} is {span}", advice=advice)
        title = f"{name}{span} has no release for {described(self.target)}"
        fixes = self._python_fix(matching(self.index.releases(name), span))
        return self._about(obstacle, "no-release", title, advice=advice, fixes=fixes)

    def _conflict(self, obstacle: Obstacle, failure: Unresolvable) -> Finding:
        names = list(dict.fromkeys(each.name for each in obstacle.entries)) or [obstacle.name]
        together = f"{', '.join(names[:-1])} and {names[-1]} cannot be installed together"
        title = together if len(names) > 1 else f"{names[0]} cannot be installed"
        text = failure.explanation
        text = (
            text
            if len(text) <= MAX_EXPLANATION
            else f"{text[: MAX_EXPLANATION // 2]} ... {text[-MAX_EXPLANATION // 2 :]}"
        )
        fixes = [
            fix
            for name, span in failure.elsewhere[:1]
            for fix in self._python_fix(matching(self.index.releases(name), span))
        ]
        spans = [span for name, span in failure.needed if name == obstacle.name and span]
        if obstacle.name in names and len(spans) == 1 and not failure.elsewhere:
            fixes.append(Fix(install=(obstacle.name + spans[0],)))
        return self._about(obstacle, "unresolvable", title, details=(("uv says", text),), fixes=tuple(fixes))

    def _about(self, obstacle: Obstacle, kind: str, title: str, **fields: Any) -> Finding:
        packages = {
            each.name: Package(each.name, each.pin or "", str(each.location)) for each in obstacle.entries
        }
        packages.setdefault(obstacle.name, Package(obstacle.name, ""))
        locations = tuple(dict.fromkeys(each.location for each in obstacle.entries))
        severity = self._severity(obstacle)
        return Finding(
            f"{kind}:{obstacle.name}",
            "resolve",
            severity,
            "declared",
            title,
            tuple(packages.values()),
            locations=locations,
            **fields,
        )

    def _severity(self, obstacle: Obstacle) -> Severity:
        """Extras and tools often need a newer Python than the oldest that their project supports."""
        if obstacle.kind in ("name", "version") or self.target.basis == "known":
            return "error"
        if is_lowest_end(self.install_set, self.target):
            return "note" if self.install_set.label else "warning"
        return (
            "warning"
            if obstacle.kind == "target" or (obstacle.failure and obstacle.failure.elsewhere)
            else "error"
        )

    def _python_fix(self, need: Need) -> tuple[Fix, ...]:
        """The Python that suits the whole file best, if it has a wheel of this, or else its source."""
        for needs in ([*self._needs, need], [need]):
            other = self.target._replace(python=best_python(needs, self.target))
            served = any(
                each.wheel_for(other) or (not each.has_wheels and each.supports(other)) for each in need
            )
            if served and other.python != minor_version(self.target.python):
                return (Fix(python=other.python),)
        return ()

    @functools.cached_property
    def _needs(self) -> list[Need]:
        return needs_of(self.asked, self.index) + [
            [each] for each in built_for_others(self.fresh, self.index)
        ]

    def _unbuilt(self, built: list[Release]) -> Finding:
        """Many such builds succeed, so this does not fail the run."""
        return Finding(
            id=f"no-wheel:{built[0].name}",
            check="resolve",
            severity="note",
            evidence="declared",
            title=f"These have no wheel for Python {self.target.python}, and would be built from source",
            packages=tuple(Package(each.name, each.version) for each in built),
            fixes=self._python_fix(built[:1]),
            unfolded=True,
        )

    def _rejected(self, name: str, line: str) -> Finding:
        version = self.fresh.resolution.versions[name]
        later = [
            each
            for each in matching(self.index.releases(name), f">{version}")
            if not each.parsed.is_prerelease
        ]
        valid = (
            each
            for each in later[:MAX_LATER_RELEASES]
            if not rejected_lines(self.index.metadata_of(each, self.target).requires)
        )
        first = next(valid, None)
        return Finding(
            id=f"invalid-metadata:{name}",
            check="resolve",
            severity="warning" if self._by_conda else "error",
            evidence="declared",
            title=f"pip 24.1 and later refuse {name} {version}, whose requirement `{line}` is invalid",
            packages=(Package(name, version),),
            symptom=f"Ignoring version {version} of {name} since it has invalid metadata",
            fixes=(Fix(install=(f"{name}>={first.version}",)),) if first else (),
            advice='To keep this release, install it with "pip<24.1".',
        )


def _contradicts_itself(obstacle: Obstacle) -> bool:
    """That needs no index, and has its own finding."""
    several = obstacle.kind == "version" and len(obstacle.entries) > 1
    return several and SpecifierSet(span_of(obstacle.entries)).is_unsatisfiable()
