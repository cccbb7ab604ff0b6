"""Which distribution each installed file belongs to."""

import functools
import os

from envdoctor.model import Distribution, Environment, normalise
from envdoctor.sources.records import files_of, is_test


class Owners:
    def __init__(self, environment: Environment) -> None:
        self.distributions = environment.distributions
        self.replaced = environment.replaced
        self.recorded = functools.cache(lambda name: list(files_of(self.distributions[name])))
        self.sources = functools.cache(self._sources)
        self.files = functools.cache(self._files)
        self.claims: dict[str, list[str]] = {}  # by the path of a top-level package or module
        self.editable_folders: dict[str, list[str]] = {}
        self.holders: dict[str, list[str]] = {}  # by its name
        self.tops: dict[str, set[str]] = {}
        for distribution in self.distributions.values():
            self._register(distribution)

    def of(self, path: str) -> str:
        top = path
        while top not in self.claims and top != (above := os.path.dirname(top)):
            top = above
        names = self.claims.get(top, [""])
        return names[0] if len(names) == 1 else next((n for n in names if path in self.files(n)), "")

    def _sources(self, name: str) -> list[str]:
        """A distribution's source files, without its tests."""
        if name not in self.distributions:
            return []
        root = self.distributions[name].root
        recorded = self.recorded(name)
        return [
            os.path.normpath(os.path.join(root, file))
            for file in recorded
            if file.endswith(".py") and not is_test(file)
        ]

    def replaced_paths(self) -> set[str]:
        """The files and folders that only replaced distributions have."""
        if not self.replaced:
            return set()
        gone = {path for each in self.replaced for path in _with_folders(each, files_of(each))}
        tops = {path for path in self.claims if path in gone}
        sharing = {name for top in tops for name in self.claims[top]}
        kept = {
            path for name in sharing for path in _with_folders(self.distributions[name], self.recorded(name))
        }
        return gone - kept

    @functools.cached_property
    def with_start_up_code(self) -> list[str]:
        names = (name for name, each in self.distributions.items() if each.origin != "editable")
        return [name for name in names if any(file.endswith(".pth") for file in self.recorded(name))]

    def answering_to(self, name: str) -> list[str]:
        """The distributions that have this name, or a top-level module of this name."""
        return sorted({*self.holders.get(name, ()), *([name] if name in self.distributions else [])})

    def module_name(self, name: str, path: str) -> str:
        relative = os.path.relpath(path, self.distributions[name].root).removesuffix(".py")
        return relative.replace(os.sep, ".").removesuffix(".__init__")

    def main_modules(self, name: str) -> list[str]:
        """What a user of the distribution imports: its only package, or the one that bears its name."""
        tops = sorted(top for top in self.tops[name] if top[0] != "_" and not is_test(f"{top}/"))
        named = [
            top for top in tops if normalise(top) in (name, name.removeprefix("python-").removeprefix("py"))
        ]
        return [self._below_namespace(name, top) for top in named or (tops if len(tops) == 1 else [])]

    def _below_namespace(self, name: str, top: str) -> str:
        if len(self.claims.get(os.path.join(self.distributions[name].root, top), ())) < 2:
            return top
        packages = [file for file in self.recorded(name) if file.endswith("/__init__.py")]
        inside = [file.removesuffix("/__init__.py") for file in packages if file.startswith(f"{top}/")]
        return min(inside, key=lambda file: (file.count("/"), file), default=top).replace("/", ".")

    def _files(self, name: str) -> set[str]:
        root = self.distributions[name].root
        return {os.path.normpath(os.path.join(root, file)) for file in self.recorded(name)}

    def _register(self, distribution: Distribution) -> None:
        code = (file for file in self.recorded(distribution.name) if file.endswith((".py", ".so", ".pyd")))
        entries = {file.partition("/")[0] for file in code}
        paths = [os.path.join(distribution.root, entry) for entry in entries]
        self.tops[distribution.name] = set()
        for path in (*paths, *distribution.source_paths):
            if (top := os.path.basename(path).partition(".")[0]).isidentifier():
                self.claims.setdefault(path, []).append(distribution.name)
                self.tops[distribution.name].add(top)
                self.holders.setdefault(top, []).append(distribution.name)
                if path in distribution.source_paths:
                    self.editable_folders.setdefault(top, []).append(os.path.dirname(path))


def _with_folders(distribution: Distribution, files: list[str]) -> set[str]:
    prefixes = {file.rsplit("/", cut)[0] for file in files for cut in range(file.count("/") + 1)}
    return {os.path.normpath(os.path.join(distribution.root, prefix)) for prefix in prefixes}
