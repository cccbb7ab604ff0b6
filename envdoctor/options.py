"""What the user asked for, by flags or through the Python API."""

from typing import NamedTuple

from envdoctor.model import FailOn


class Options(NamedTuple):
    paths: tuple[str, ...] = ()
    python: str | None = None  # an environment or interpreter
    python_version: str | None = None
    platform: str | None = None
    rules: tuple[str, ...] = ()
    no_rules: bool = False
    ignore: tuple[str, ...] = ()
    fail_on: FailOn | None = None
    offline: bool = False
    resolve: bool = False
    deep: bool = False
    index_url: str | None = None
    imports: bool = False
    no_cache: bool = False
    since: str | None = None
    diff: bool = False
    project_files: bool = False  # the project's dependency files, and no environment but a named one

    @property
    def resolves(self) -> bool:
        return (self.resolve or self.deep) and not self.offline
