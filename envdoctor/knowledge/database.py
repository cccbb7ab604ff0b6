"""The rules of several folders, compiled so that a run loads only those about its packages."""

import functools
import os
import pickle
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from envdoctor import cache
from envdoctor.errors import InputError

if TYPE_CHECKING:
    from envdoctor.knowledge.rule import Rule

BUNDLED = os.path.normpath(os.path.join(cache.PACKAGE, "bundled_rules" if cache.INSTALLED else "../rules"))


class Compiled(NamedTuple):
    rules: dict[str, bytes]  # each pickled on its own
    by_subject: dict[str, list[str]]
    by_package: dict[str, list[tuple[str, tuple[str, ...]]]]  # with the subjects of each rule
    companions: dict[str, list[str]]
    date: str


class Database:
    """A team's rule replaces a bundled one with the same id."""

    def __init__(self, folders: Sequence[str]) -> None:
        self._folders = [(folder, _stamps(folder)) for folder in folders]
        self._loaded: dict[str, Rule] = {}

    @property
    def stamp(self) -> object:
        """Changes whenever a rule does."""
        return self._folders

    @functools.cached_property
    def _compiled(self) -> Compiled:
        return cache.remember("rules", self.stamp, lambda: _compile(folder for folder, _ in self._folders))

    @property
    def edition(self) -> tuple[int, str]:
        """How many rules there are, and the day of the newest proof: all that a warm check needs of them."""
        return cache.remember(
            "editions", self.stamp, lambda: (len(self._compiled.rules), self._compiled.date)
        )

    def ids(self) -> list[str]:
        return list(self._compiled.rules)

    def get(self, rule_id: str) -> "Rule | None":
        return self._rule(rule_id) if rule_id in self._compiled.rules else None

    def all(self) -> "list[Rule]":
        return [self._rule(rule_id) for rule_id in self._compiled.rules]

    def about(self, names: Iterable[str]) -> "list[Rule]":
        """The rules in which one of these packages is the one that fails."""
        ids = {rule_id for name in names for rule_id in self._compiled.by_subject.get(name, ())}
        return [self._rule(rule_id) for rule_id in sorted(ids)]

    def naming(self, name: str, present: Collection[str]) -> "list[Rule]":
        """The rules about what is present in which this package has any part."""
        named = self._compiled.by_package.get(name, ())
        return [
            self._rule(rule_id) for rule_id, subjects in named if any(each in present for each in subjects)
        ]

    def companions(self, name: str) -> list[str]:
        """The packages that a pairing table ties to this one."""
        return self._compiled.companions.get(name, [])

    def _rule(self, rule_id: str) -> "Rule":
        if rule_id not in self._loaded:
            self._loaded[rule_id] = pickle.loads(self._compiled.rules[rule_id])
        return self._loaded[rule_id]


def load_database(folders: Iterable[str] = (), *, bundled: bool = True) -> Database:
    """The bundled rules and those of `folders`."""
    own = [os.path.abspath(folder) for folder in folders]
    for folder in own:
        if not os.path.isdir(folder):
            raise InputError(folder, "no such folder of rules")
    return Database(list(dict.fromkeys([BUNDLED, *own] if bundled else own)))


def rule_paths(folder: str) -> list[str]:
    return sorted(_walk(folder))


def _walk(folder: str) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False) and not entry.name.startswith("."):
                yield from _walk(entry.path)
            elif entry.name.lower().endswith((".yaml", ".yml")):
                yield entry.path


def _stamps(folder: str) -> object:
    if folder == BUNDLED and cache.INSTALLED:
        return cache.stamp(folder)
    return cache.stamp_of_all(_walk(folder))


def _compile(folders: Iterable[str]) -> Compiled:
    from envdoctor.knowledge.loading import load_rule

    loaded = (load_rule(path, trusted=folder == BUNDLED) for folder in folders for path in rule_paths(folder))
    rules = {rule.id: rule for rule in loaded}
    newest = max((rule.verified for rule in rules.values()), default="")
    compiled = Compiled({rule.id: pickle.dumps(rule) for rule in rules.values()}, {}, {}, {}, newest)
    for rule in rules.values():
        for name in rule.subjects:
            compiled.by_subject.setdefault(name, []).append(rule.id)
        for name in rule.packages:
            compiled.by_package.setdefault(name, []).append((rule.id, rule.subjects))
        for ours, theirs in (rule.pairs[:2], rule.pairs[1::-1]) if rule.pairs else ():
            for name in ours:
                compiled.companions.setdefault(name, []).extend(theirs)
    return compiled
