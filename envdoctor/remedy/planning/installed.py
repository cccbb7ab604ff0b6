"""An environment as the subject of a plan."""

from collections.abc import Collection, Mapping

from packaging.specifiers import SpecifierSet

from envdoctor.checks.declared import check_declared
from envdoctor.checks.rules import check_snapshot, snapshot_of
from envdoctor.diagnosis import wanted_of
from envdoctor.index.client import File, Index, Metadata, Release
from envdoctor.markers import applicable
from envdoctor.model import Distribution, Environment, Finding, Target
from envdoctor.remedy.plan import Collision, Move
from envdoctor.remedy.planning import costs
from envdoctor.remedy.planning.subject import KEPT, Subject, ranges_in
from envdoctor.resolving.asking import line_of
from envdoctor.resolving.resolver import Resolver
from envdoctor.sources.dependencies import parents_in, parse_requirement, requirements_of
from envdoctor.sources.host import gpu_count
from envdoctor.survey import Survey
from envdoctor.versions import Versions, allows, parse


class Installed(Subject):
    def __init__(
        self, survey: Survey, environment: Environment, index: Index | None, keep: Collection[str] = ()
    ) -> None:
        self.survey, self.environment, self.index = survey, environment, index
        installed = environment.distributions
        self.path, self.pinned, self.parents = environment.path, installed.keys(), parents_in(environment)
        self.snapshot = snapshot_of(environment, survey.rules, gpu_count())
        self.wanted = applicable(wanted_of(survey, environment), environment.target)
        self.chosen = {each.name for each in self.wanted} or installed.keys() - self.parents.keys()
        self.base, self.code, self.declared = environment, survey.project, [each.name for each in self.wanted]
        self.ranges = ranges_in(self.wanted)
        self.held = dict.fromkeys(keep, KEPT) | {
            name: why for name, each in installed.items() if (why := _irreplaceable(each))
        }
        self.surcharges = {
            name: costs.NEEDS_CONDA for name, each in installed.items() if each.origin == "conda"
        }

    def resolve(
        self, bounds: Mapping[str, str], free: Collection[str], gone: Collection[str], era: str
    ) -> Versions:
        assert self.index
        staying = {name: version for name, version in self.versions.items() if name not in gone}
        index = _AsInstalled(self.index, self.environment, {*bounds, *free})
        lines = [name + bounds.get(name, "") for name in {**staying, **bounds}]
        lines += [
            line_of(each._replace(specifier=""))
            for each in self.wanted
            if each.extras and each.name in staying
        ]
        lines += self.extras_to_carry(staying.keys() & {*bounds, *free})
        fixed = staying.keys() - bounds.keys() - set(free)
        preferred = {name: _valid(staying[name]) for name in staying.keys() - fixed}
        found = Resolver(index, self.environment.target).resolve(
            lines, preferences=preferred, as_of=era or None, undated=fixed, prefer_wheels=True
        )
        return {
            name: staying[name] if _valid(staying.get(name, "")) == version else version
            for name, version in found.versions.items()
        }

    def check(self, versions: Versions) -> list[Finding]:
        moved = {name: versions[name] for name in self.moved_in(versions)}
        snapshot = self.snapshot.moved(moved)._replace(versions=versions)
        planned = {name: self.distribution(name, version) for name, version in versions.items()}
        return [
            *check_snapshot(snapshot, self.survey.rules, self.survey.project),
            *check_declared(self.environment._replace(distributions=planned), self.wanted),
        ]

    def inspect(self, versions: Versions) -> list[Finding]:
        from envdoctor.checks.binaries import check_binaries
        from envdoctor.inspection.unpacking import environment_of
        from envdoctor.sources.inventory import Inventory

        assert self.index
        planned = Inventory(environment_of(versions, self.environment, self.index), self.code)
        return [*super().inspect(versions), *check_binaries(planned, refresh=False)]

    def require_possible(self, moves: Collection[Move]) -> None:
        """Without uv, what the installed packages declare is the only guard against a new conflict."""
        moving = {move.name for move in moves}
        for move in (move for move in moves if move.bound and not move.new):
            for user in set(self.parents.get(move.name, ())) - moving:
                for need in requirements_of(self.environment.distributions[user], self.environment.target):
                    if (
                        need.name == move.name
                        and (SpecifierSet(need.specifier) & move.bound).is_unsatisfiable()
                    ):
                        raise Collision(f"{self.label(user)} requires {need.name}{need.specifier}")

    def distribution(self, name: str, version: str) -> Distribution:
        unmoved = version == self.versions.get(name)
        return self.environment.distributions[name] if unmoved else super().distribution(name, version)


class _AsInstalled(Index):
    """Shows uv each installed release as it really is, and other releases only of what may move.

    So editable, private and local builds resolve, the index never hears of them, and a conflict
    that is already there does not block a plan.
    """

    def __init__(self, index: Index, environment: Environment, movable: Collection[str]) -> None:
        super().__init__(index.settings)
        self.index, self.environment, self.movable = index, environment, movable

    def releases(self, name: str) -> list[Release]:
        if name not in self.environment.distributions:
            return self.index.releases(name)
        version = _valid(self.environment.distributions[name].version)
        others = (
            [each for each in self.index.releases(name) if each.parsed != parse(version)]
            if name in self.movable
            else []
        )
        stand_in = File(
            f"{name}-{version}-py3-none-any.whl",
            "",
            uploaded="1970-01-01T00:00:00Z" if any(each.uploaded for each in others) else "",
        )
        return sorted([*others, Release(name, version, (stand_in,))], key=lambda release: release.parsed)

    def metadata_of(self, release: Release, target: Target | None = None) -> Metadata:
        if release.files[0].url:
            return self.index.metadata_of(release, target)
        distribution = self.environment.distributions[release.name]
        return Metadata(tuple(line for line in distribution.requires if self._is_met(line)))

    def _is_met(self, line: str) -> bool:
        need = parse_requirement(line)
        found = need and self.environment.distributions.get(need.name)
        return bool(need and found and allows(need.specifier, _valid(found.version)))


def _valid(version: str) -> str:
    """A version that PEP 440 rejects, such as Debian's 0.23ubuntu1, is shown to uv as 0."""
    return str(parse(version) or 0)


def _irreplaceable(distribution: Distribution) -> str:
    if distribution.origin == "conda":
        return ""
    kinds = {"editable": "an editable install", "url": "installed from a URL or path"}
    version = parse(distribution.version)
    kind = kinds.get(distribution.origin) or ("a local build" if not version or version.local else "")
    return f"is {kind}, which could not be put back" if kind else ""
