"""Changing an installed environment: download, back up, install, and on failure put everything back."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from envdoctor.errors import InstallFailed
from envdoctor.index.settings import Settings, index_variables
from envdoctor.model import Environment
from envdoctor.process import run
from envdoctor.remedy.plan import Plan
from envdoctor.sources.records import files_of
from envdoctor.uv import uv_path

INSTALL_SECONDS = 3600


def install(plan: Plan, environment: Environment, settings: Settings) -> None:
    fix, names = plan.fix, [move.name for move in plan.moves]
    with tempfile.TemporaryDirectory(prefix="envdoctor-") as folder:
        uv = _Uv(environment.interpreter, folder, settings)
        pins, staged = [*fix.install, *fix.reinstall], Path(folder, "staged")
        try:
            # This fills uv's cache and builds what has no wheel, so the real install needs neither.
            uv.pip("install", pins, "--no-deps", "--target", str(staged))
        except InstallFailed as failure:
            raise InstallFailed(f"the download failed, so nothing was changed:\n{failure}") from None
        backup = _Backup(_files_at_stake(environment, names, staged), Path(folder, "backup"))
        try:
            uv.pip("uninstall", [move.name for move in plan.moves if move.remove or move.new == move.old])
            uv.pip("install", pins, "--no-deps")
        except BaseException as failure:
            with contextlib.suppress(InstallFailed):
                uv.pip("uninstall", names)
            backup.restore()
            if not isinstance(failure, InstallFailed):
                raise
            raise InstallFailed(f"the install failed, and was rolled back:\n{failure}") from None


class _Uv:
    def __init__(self, interpreter: str, folder: str, settings: Settings) -> None:
        self.interpreter, self.folder, self.settings = os.path.abspath(interpreter), folder, settings

    def pip(self, verb: str, packages: Sequence[str], *options: str) -> None:
        if not packages:
            return
        command = [uv_path(), "pip", verb, "--color=never", "--python", self.interpreter, *options]
        command += ["--no-index"] if verb == "install" and self.settings.no_index else []
        variables = index_variables(self.settings)
        outcome = run([*command, *packages], timeout=INSTALL_SECONDS, cwd=self.folder, variables=variables)
        if outcome.status:
            raise InstallFailed(outcome.output.strip())


def _files_at_stake(environment: Environment, names: Sequence[str], staged: Path) -> Iterator[Path]:
    """Those of the outgoing releases, and those that the incoming ones will write."""
    for distribution in (*environment.distributions.values(), *environment.duplicates):
        if distribution.name in names:
            yield from (Path(distribution.root, path) for path in files_of(distribution))
            yield from (Path(distribution.info), *Path(distribution.info).rglob("*"))
    incoming = [path.relative_to(staged) for path in staged.rglob("*")]
    yield from (Path(site, path) for site in environment.sites[:1] for path in incoming)


class _Backup:
    """Copies, since an old release may be gone from the index, or no longer build."""

    def __init__(self, paths: Iterable[Path], folder: Path) -> None:
        folder.mkdir()
        distinct = sorted({Path(os.path.abspath(path)) for path in paths})
        self.absent = [path for path in distinct if not os.path.lexists(path)]
        self.copies = {path: folder / str(index) for index, path in enumerate(distinct) if path.is_file()}
        for path, copy in self.copies.items():
            shutil.copy2(path, copy, follow_symlinks=False)

    def restore(self) -> None:
        for path in reversed(self.absent):
            shutil.rmtree(path, ignore_errors=True)
            with contextlib.suppress(OSError):
                path.unlink()
        for path, copy in self.copies.items():
            if not (path.is_file() and path.read_bytes() == copy.read_bytes()):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.unlink(missing_ok=True)  # it may be a hard link into uv's cache
                shutil.copy2(copy, path, follow_symlinks=False)
