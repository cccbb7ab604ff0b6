"""`check --since REF`: telling what a change introduces from what was already there."""

import contextlib
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator

from envdoctor.ci.history import History
from envdoctor.config import Config, Ignore, load_config
from envdoctor.diagnosis import diagnose
from envdoctor.errors import EnvdoctorError
from envdoctor.ignores import ignores_of, note_about
from envdoctor.model import Finding, Location, Report, Requirement, Skipped
from envdoctor.options import Options
from envdoctor.sources import git
from envdoctor.sources.files import is_dependency_file, read_files
from envdoctor.survey import Survey, survey
from envdoctor.text import MAX_FILE_BYTES, is_inside, shown

# What a check may read besides the dependency files that are known by name: includes, code and rules.
SUFFIXES = (".py", ".txt", ".in", ".pip", ".toml", ".cfg", ".lock", ".yml", ".yaml", ".python-version")
MAX_OTHER_BYTES = 2**20


@contextlib.contextmanager
def earlier(options: Options, ref: str) -> Iterator["Earlier"]:
    root = git.repository_root()
    if not root or "-" in options.paths:
        raise EnvdoctorError("--since needs files in a git repository")
    commit = git.commit_of(ref, may_fetch=not options.offline)
    named = {
        os.path.relpath(path, root).replace(os.sep, "/") for path in options.paths if _is_under(path, root)
    }

    def wanted(path: str, size: int) -> bool:
        is_known = path in named or is_dependency_file(path)
        return size <= MAX_FILE_BYTES if is_known else path.endswith(SUFFIXES) and size <= MAX_OTHER_BYTES

    with tempfile.TemporaryDirectory(prefix="envdoctor-") as scratch:
        git.export(commit, os.path.realpath(scratch), wanted)
        os.mkdir(os.path.join(scratch, ".git"))  # where the search for settings stops
        yield Earlier(ref[:12] if ref == commit else ref, root, os.path.realpath(scratch))


class Earlier:
    """A copy of the repository at the earlier commit."""

    def __init__(self, ref: str, root: str, copy: str) -> None:
        self.ref, self.root, self.copy = ref, root, copy
        self.skipped: list[Skipped] = []

    def survey_now(self, options: Options) -> Survey:
        """Today's files under the earlier settings and rules, which the change cannot have bent."""
        config = Config()
        with self._inside("the settings"):
            config = load_config()
            config = config._replace(rules=tuple(filter(os.path.isdir, map(os.path.abspath, config.rules))))
        back = self._mover(self.copy, self.root)
        config = config._replace(
            paths=tuple(filter(os.path.exists, map(back, config.paths))),
            exclude=tuple(map(back, config.exclude)),
            ignores=tuple(each._replace(location=None) for each in config.ignores),
        )
        return survey(options._replace(rules=tuple(self._trusted(options.rules))), config)

    def compare(self, now: Survey, report: Report) -> Report:
        before: list[Finding] = []
        listed: list[Requirement] = []
        inline: list[Ignore] = []
        options, config = self._as_it_was(now)
        with self._inside("the files"):
            if then := _survey_then(options, config):
                listed, inline = _listed(then), ignores_of(then)[1]
                old = diagnose(then) if report.findings else Report("")
                before = [*old.findings, *old.ignored]
        before = list(map(self._as_today, before))
        history = History(before, listed, _listed(now), now)
        older = [finding for finding in report.findings if history.had(finding)]
        new = [
            history.changed_lines_first(finding) for finding in report.findings if not history.had(finding)
        ]
        return report._replace(
            checked=f"{report.checked}, for what is new since {self.ref}",
            findings=(*new, *self._added_ignores(now, inline)),
            older=tuple(older),
            skipped=(*report.skipped, *self.skipped),
        )

    def _as_it_was(self, now: Survey) -> tuple[Options, Config]:
        """Environments are not in git, so the copy borrows today's."""
        there = self._mover(self.root, self.copy)
        for environment in filter(None, (now.environment, *now.environments.values())):
            if _is_under(environment.path, self.root):
                with contextlib.suppress(OSError):
                    os.symlink(
                        os.path.abspath(environment.path), there(os.path.abspath(environment.path)), True
                    )
        python = now.environment and now.options.python and os.path.abspath(now.environment.path)
        options = now.options._replace(paths=tuple(map(there, now.options.paths)), python=python or None)
        paths, exclude = (tuple(map(there, each)) for each in (now.config.paths, now.config.exclude))
        return options, now.config._replace(paths=paths, exclude=exclude)

    def _as_today(self, finding: Finding) -> Finding:
        back = self._mover(self.copy, self.root)
        locations = tuple(Location(back(path), line) for path, line in finding.locations)
        return finding._replace(subjects=tuple(map(back, finding.subjects)), locations=locations)

    def _added_ignores(self, now: Survey, inline: list[Ignore]) -> Iterator[Finding]:
        back = self._mover(self.copy, self.root)
        before = Counter((name, back(path)) for name, path in map(_key, inline))
        for ignore in ignores_of(now)[1]:
            before[_key(ignore)] -= 1
            if before[_key(ignore)] < 0:
                yield note_about("added-ignore", ignore, f"is new since {self.ref}")._replace(unfolded=True)
        known = {(each.id, each.expires) for each in now.config.ignores}
        for ignore in load_config().ignores:
            if (ignore.id, ignore.expires) not in known:
                state = f"is new since {self.ref}, and counts only once it is merged"
                yield note_about("added-ignore", ignore, state)._replace(unfolded=True)

    def _trusted(self, folders: tuple[str, ...]) -> Iterator[str]:
        """A rule can replace another, so rules that git tracks are taken from the earlier commit alone."""
        for folder in map(os.path.realpath, folders):
            copied = self._mover(self.root, self.copy)(folder)
            if os.path.isdir(copied):
                yield copied
            elif not _is_under(folder, self.root) or not git.git("ls-files", "--", folder):
                yield folder

    @staticmethod
    def _mover(source: str, target: str) -> Callable[[str], str]:
        """Relative paths mean the same in both trees; absolute ones are carried over."""

        def move(path: str) -> str:
            if os.path.isabs(path) and _is_under(path, source):
                return shown(os.path.join(target, os.path.relpath(path, source)))
            return path

        return move

    @contextlib.contextmanager
    def _inside(self, what: str) -> Iterator[None]:
        """What was unreadable then must not block the change that mends it."""
        here = os.getcwd()
        folder = os.path.join(self.copy, os.path.relpath(os.path.realpath(here), self.root))
        os.makedirs(folder, exist_ok=True)
        os.chdir(folder)
        try:
            yield
        except EnvdoctorError as error:
            self.skipped.append(Skipped(f"{what} at {self.ref}", str(error)))
        finally:
            os.chdir(here)


def _survey_then(options: Options, config: Config) -> Survey | None:
    paths = tuple(filter(os.path.exists, options.paths))
    if options.paths and not paths and not options.python:
        return None
    config = config._replace(paths=tuple(filter(os.path.exists, config.paths)))
    return survey(options._replace(paths=paths), config)


def _listed(found: Survey) -> list[Requirement]:
    main = found.project.main_dependency_files
    return [each for file in found.files or read_files(main, optional=main)[0] for each in file.requirements]


def _key(ignore: Ignore) -> tuple[str, str]:
    return ignore.id, (ignore.location or Location("")).path


def _is_under(path: str, root: str) -> bool:
    return is_inside(os.path.abspath(path), root)
