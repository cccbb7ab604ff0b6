"""One failure in an environment that is at hand: whose code failed, and whose it was using."""

import functools
import re

from envdoctor.explain.code import Files, imports_in, installed_files
from envdoctor.explain.frames import Frame
from envdoctor.explain.origin import local_path, source_lines
from envdoctor.explain.scene import Cause, Rank, Scene, quote
from envdoctor.explain.tracebacks import Failure
from envdoctor.inspection.owners import Owners
from envdoctor.model import PROJECT, PYTHON, Environment, Finding, Package, Severity
from envdoctor.sources.dependencies import parse_requirement
from envdoctor.text import read_or_empty

_HOOKS = ("__getattr__", "__getattribute__")


def failing_frame(frames: list[Frame]) -> Frame | None:
    """The line that failed, rather than a hook that only words the failure."""
    return next((frame for frame in reversed(frames) if frame.function not in _HOOKS), None)


class Site:
    def __init__(self, failure: Failure, scene: Scene, environment: Environment, owners: Owners) -> None:
        self.failure, self.scene, self.environment, self.owners = failure, scene, environment, owners
        self.installed = environment.distributions
        self.frames = [frame for frame in failure.frames if scene.owner(frame) != PYTHON]
        self.message = " ".join(failure.message.split())
        self.files = functools.cache(self._files)

    @property
    def frame(self) -> Frame | None:
        return failing_frame(self.frames)

    @property
    def user(self) -> str:
        """The distribution that the failing line belongs to, or PROJECT."""
        return self.scene.owner(self.frame) if self.frame else PROJECT

    @property
    def libraries(self) -> list[str]:
        """The installed distributions in the frames, innermost first."""
        owners = dict.fromkeys(map(self.scene.owner, reversed(self.frames)))
        return [name for name in owners if name in self.installed]

    @property
    def at_import(self) -> bool:
        """Whether a library failed while it was being imported, when nobody has passed it anything."""
        for frame in reversed(self.frames):
            if self.scene.owner(frame) == PROJECT or frame.path.endswith("__main__.py"):
                return False
            if frame.importing:
                return True
        return False

    @property
    def own_code(self) -> str:
        """The project's lines in the traceback."""
        return "\n".join(frame.source for frame in self.frames if self.scene.owner(frame) == PROJECT)

    def source_of(self, frame: Frame) -> str:
        lines = source_lines(local_path(frame, self.environment)) if not frame.source else []
        return frame.source or "".join(lines[frame.line - 1 : frame.line]).strip()

    def provider_of(self, module: str) -> str:
        """The distribution that has this module, or the most of its dotted name."""
        parts = module.split(".")
        claimants = [name for name, tops in self.owners.tops.items() if parts[0] in tops]
        for depth in range(len(parts), 1, -1) if len(claimants) > 1 else ():
            start = "/".join(parts[:depth])
            for name in claimants:
                if any(path.startswith((f"{start}/", f"{start}.")) for path in self.files(name).paths):
                    return name
        return claimants[0] if claimants else ""

    def imports(self, frame: Frame) -> dict[str, str]:
        """For each name that the frame's file imports from another distribution, that distribution."""
        names = imports_in(read_or_empty(local_path(frame, self.environment)))
        providers = {name: self.provider_of(dotted) for name, dotted in names.items()}
        return {
            name: owner for name, owner in providers.items() if owner not in ("", self.scene.owner(frame))
        }

    def neighbours(self) -> list[str]:
        """The distributions that the failing line may have used, the likeliest first."""
        imported = self.imports(self.frame).values() if self.frame else ()
        near = dict.fromkeys((*imported, *self.libraries, *self._required_by(self.user)))
        near |= dict.fromkeys(name for each in list(near) for name in self._required_by(each))
        return [name for name in near if name != self.user]

    def named_in_message(self) -> list[str]:
        words = set(re.findall(r"\w+", self.failure.message.lower()))
        return [name for name in self.neighbours() if words & {top.lower() for top in self.owners.tops[name]}]

    def cause(self, name: str, title: str, parties: tuple[str, ...], rank: Rank) -> Cause:
        packages = tuple(
            Package(each, self.installed[each].version) for each in parties if each in self.installed
        )
        severity: Severity = "error" if rank == Rank.SHOWN else "warning"
        return self.showing(Finding(name, "log", severity, "inspected", title, packages), rank)

    def showing(self, finding: Finding, rank: Rank) -> Cause:
        numbers = [*([self.frame.number] if self.frame else []), self.failure.number]
        quoted = [quote(self.scene.log.line(number)) for number in sorted(numbers)]
        return Cause(
            finding._replace(details=(*quoted, *finding.details), symptom=""), rank, self.failure.number
        )

    def _required_by(self, name: str) -> list[str]:
        """With those of every extra, since an integration is used once it is installed."""
        lines = self.installed[name].requires if name in self.installed else ()
        return [need.name for need in map(parse_requirement, lines) if need and need.name in self.installed]

    def _files(self, name: str) -> Files:
        return installed_files(self.installed[name])
