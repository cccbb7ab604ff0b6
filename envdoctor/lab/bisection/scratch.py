"""A copy of the project, in which a command may write what it likes."""

import os
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path

from envdoctor import cache
from envdoctor.errors import EnvdoctorError
from envdoctor.sources.layout import is_environment
from envdoctor.sources.project import FOREIGN_FOLDERS, Project, is_home_or_root

MAX_COPY_BYTES = 2 * 2**30


class Scratch:
    def __init__(self, project: Project, folder: Path) -> None:
        self.root, self.folder = project.root, folder
        self.sources, self.is_whole = _sources(project)
        self._stamps: dict[str, cache.Stamp] = dict.fromkeys(self.sources)
        folder.mkdir()
        self.restore()

    def restore(self) -> None:
        """Undo what the last run did, so that no step finds another's checkpoints."""
        for parent, folders, files in os.walk(self.folder, topdown=False):
            for path in (os.path.join(parent, name) for name in (*files, *folders)):
                self._remove_if_foreign(path)
        for name in self.sources:
            copy = self.folder / name
            if self._stamps[name] is None or self._stamps[name] != cache.stamp(str(copy)):
                _copy(os.path.join(self.root, name), copy)
                self._stamps[name] = cache.stamp(str(copy))

    def keep_new_files(self) -> None:
        """Installing the project leaves metadata and built extensions in the copy."""
        for path in self.folder.rglob("*"):
            self._stamps.setdefault(str(path.relative_to(self.folder)), None)

    def moved(self, text: str) -> str:
        """An argument that names a path in the project names it in the copy."""
        return (
            str(self.folder)
            if text == self.root
            else text.replace(self.root + os.sep, str(self.folder) + os.sep)
        )

    def _remove_if_foreign(self, path: str) -> None:
        if os.path.relpath(path, self.folder) in self._stamps:
            return
        if os.path.islink(path) or not os.path.isdir(path):
            os.unlink(path)
        elif not os.listdir(path):
            os.rmdir(path)


def _copy(source: str, copy: Path) -> None:
    """A link is copied as what it points to, since a write through it would leave the copy."""
    if os.path.isdir(source):
        copy.mkdir(parents=True, exist_ok=True)
    else:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.unlink(missing_ok=True)
        shutil.copy2(source, copy)


def _sources(project: Project) -> tuple[list[str], bool]:
    """Everything, since a command may need data that git ignores; or if that is too much, the rest."""
    if is_home_or_root(project.root):
        raise EnvdoctorError("a home or root folder is no project; run bisect in the command's own folder")
    for paths, is_whole in ((_everything(project.root), True), (iter(project.files), False)):
        if (names := _within_limit(paths, project.root)) is not None:
            return names, is_whole
    raise EnvdoctorError(
        f"the project is over {MAX_COPY_BYTES // 2**30} GiB without what git ignores, too much to copy"
    )


def _within_limit(paths: Iterator[str], root: str) -> list[str] | None:
    names, total = [], 0
    for path in filter(os.path.exists, paths):
        status = os.stat(path)
        if stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode):
            names.append(os.path.relpath(path, root))
            total += status.st_size
        if total > MAX_COPY_BYTES:
            return None
    return names


def _everything(root: str) -> Iterator[str]:
    for parent, folders, files in os.walk(root, followlinks=True):
        folders[:] = [name for name in folders if name not in FOREIGN_FOLDERS and _is_content(parent, name)]
        yield from (os.path.join(parent, name) for name in (*folders, *files))


def _is_content(parent: str, name: str) -> bool:
    """Neither an environment nor a link back to a folder above."""
    path = Path(parent, name)
    if is_environment(str(path)):
        return False
    return not (
        path.is_symlink() and any(above.resolve().is_relative_to(path.resolve()) for above in path.parents)
    )
