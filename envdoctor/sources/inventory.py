"""An environment's installed files, read once for all the checks that look at them."""

import functools
from collections.abc import Iterable

from envdoctor.model import Environment, Package
from envdoctor.sources.dependencies import parents_in
from envdoctor.sources.project import Project
from envdoctor.sources.records import hashes_of, is_test, top_level_names


class Inventory:
    def __init__(self, environment: Environment, project: Project) -> None:
        self.environment, self.project = environment, project
        self.parents = parents_in(environment)

    @functools.cached_property
    def code(self) -> dict[str, dict[str, str]]:
        """For each distribution, its modules and shared libraries with their hashes, without its tests."""
        return {
            name: {
                path: digest
                for path, digest in hashes_of(distribution).items()
                if (path.endswith((".py", ".pyd")) or ".so" in path)
                and path[0] not in "./"
                and not is_test(path)
            }
            for name, distribution in self.environment.distributions.items()
        }

    def top_level_names(self, name: str) -> list[str]:
        return top_level_names(self.environment.distributions[name], self.code[name])

    def imported_by_project(self, name: str) -> bool:
        return self.project.find_use(tuple(self.top_level_names(name))) is not None

    def packages(self, names: Iterable[str]) -> tuple[Package, ...]:
        return tuple(Package(name, self.environment.distributions[name].version) for name in names)

    def pin(self, name: str) -> str:
        return f"{name}=={self.environment.distributions[name].version}"
