"""Reading everything that a run is about: the first step of `check`, `fix` and `explain`."""

import contextlib
import os
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from envdoctor.config import PLATFORMS, Config, load_config
from envdoctor.errors import EnvdoctorError, InputError
from envdoctor.knowledge.database import Database, load_database
from envdoctor.model import DependencyFile, Environment, InstallSet, Skipped, Target
from envdoctor.options import Options
from envdoctor.sources.environment import read_environment
from envdoctor.sources.locate import default_environment, environment_in, named_environment
from envdoctor.sources.project import Project
from envdoctor.text import shown


class Survey(NamedTuple):
    options: Options
    config: Config
    rules: Database
    project: Project
    environment: Environment | None
    files: tuple[DependencyFile, ...]
    sets: tuple[tuple[InstallSet, Target], ...]
    environments: Mapping[str, Environment]  # by the path of an install set, the one that belongs to it
    skipped: tuple[Skipped, ...]

    def code_of(self, install_set: InstallSet) -> Project:
        """In a monorepo, what one service uses says nothing about another."""
        return self.project.part(project_folder(install_set.path))


def survey_environment(options: Options, config: Config | None = None) -> Survey:
    """Everything but the dependency files. There may be no environment either."""
    config = config or load_config()
    rules = load_database(
        () if options.no_rules else (*config.rules, *options.rules), bundled=not options.no_rules
    )
    project = Project(".", config.exclude)
    whole_project = not options.paths and not options.python and not options.project_files
    found = (
        default_environment(".") if whole_project else options.python and named_environment(options.python)
    )
    environment = read_environment(found, refresh=options.no_cache) if found else None
    return Survey(
        options, config, rules, project, environment, (), (), {}, environment.skipped if environment else ()
    )


def survey(options: Options, config: Config | None = None, stdin: bytes | None = None) -> Survey:
    result = survey_environment(options, config)
    config = result.config
    whole_project = options.project_files or not (options.paths or options.python)
    paths = list(
        _file_paths((config.paths or (".",)) if whole_project else options.paths, result.project, config)
    )
    if not paths and not result.environment:
        where = ", ".join(options.paths) if options.paths else "this folder, and no environment"
        raise EnvdoctorError(f"nothing to check: no dependency file in {where}")
    return _with_files(result, paths, {*options.paths, *config.paths}, stdin) if paths else result


def _file_paths(paths: tuple[str, ...], project: Project, config: Config) -> Iterator[str]:
    for path in paths:
        if not os.path.isdir(path):
            yield path
            continue
        from envdoctor.sources.files import is_dependency_file

        folder = project if os.path.abspath(path) == project.root else Project(path, config.exclude)
        yield from (
            shown(file) for file in folder.files if is_dependency_file(file) and os.path.lexists(file)
        )


def _with_files(result: Survey, paths: list[str], named: set[str], stdin: bytes | None) -> Survey:
    """A file that a search came upon is skipped if it cannot be read; one that was named is an error."""
    from envdoctor.sources.files import read_files
    from envdoctor.sources.targets import targets_for

    options, config = result.options, result.config
    files, install_sets = read_files(paths, stdin=stdin, optional=set(paths) - named)
    python = options.python_version or config.python_version
    platform = PLATFORMS.get(options.platform or config.platform or "")
    environments = {
        path: environment
        for path in {each.path for each in install_sets}
        if (environment := _environment_of(path, result))
    }
    sets = tuple(
        (each, target)
        for each in install_sets
        for target in targets_for(each, environments.get(each.path), python, platform)
    )
    if options.resolves:
        from envdoctor.resolving.pythons import refined

        sets = tuple(dict.fromkeys((each, refined(each, target, options)) for each, target in sets))
    skipped = (*result.skipped, *(entry for file in files for entry in file.skipped))
    return result._replace(files=files, sets=sets, environments=environments, skipped=skipped)


def _environment_of(path: str, result: Survey) -> Environment | None:
    """The one that was named, or for the project's own files the active one; else one beside the file."""
    if not os.path.exists(path):
        return result.environment
    folder = project_folder(path)
    checked = result.environment
    if checked and (result.options.python or (checked.kind != "system" and folder == result.project.root)):
        return checked
    with contextlib.suppress(InputError):
        return read_environment(beside) if (beside := environment_in(folder)) else None
    return None


def project_folder(path: str) -> str:
    """The folder of the project that a dependency file describes."""
    folder = os.path.dirname(os.path.abspath(path))
    return os.path.dirname(folder) if os.path.basename(folder) == "requirements" else folder
