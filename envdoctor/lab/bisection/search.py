"""From a state that passes to the few releases that make the difference."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from envdoctor.lab.bisection.states import Candidate, States
from envdoctor.lab.bisection.steps import Steps
from envdoctor.lab.boundary import Boundary, Result, narrow, row_from
from envdoctor.versions import Versions, parse

SUSPECTS_TRIED_ALONE = 3
MAX_DRAGGED_TRIED = 5


class Culprit(NamedTuple):
    name: str
    version: str  # in the broken state; empty when its absence is the fault
    boundary: Boundary  # with no good release when its presence is the fault

    @property
    def too_old(self) -> bool:
        bad, good = parse(self.boundary.bad), parse(self.boundary.good)
        return bool(bad and good and bad < good)


class Search:
    """Its fields hold what is known so far, so an interrupted search still has something to show."""

    def __init__(self, states: States, steps: Steps) -> None:
        self.states, self.steps, self.bad = states, steps, states.broken.versions
        self.good_label = ""
        self.passing: Versions | None = None  # the passing state that is nearest to the broken one
        self.culprits: dict[str, Culprit] = {}
        self.finished = False
        self._build: Callable[[Versions], Versions | None] = states.with_pins

    @property
    def pins(self) -> dict[str, str]:
        """What sets the passing state apart. An empty version is a package to remove."""
        return {} if self.passing is None else self._difference(self.passing)

    def run(self, candidates: Iterable[Candidate], suspects: Sequence[str]) -> None:
        for label, state in candidates:
            if state is not None and self._judge(state, label) == "good":
                self.good_label = label
                self._blame(self._fewest_pins(state, suspects))
                break
        self.finished = True

    def _blame(self, pins: dict[str, str]) -> None:
        for name in list(pins):
            if name in pins:
                self.culprits[name] = Culprit(name, self.bad.get(name, ""), self._boundary(name, pins))
                pins[name] = self.culprits[name].boundary.good
                self._drop_needless(pins, name)
        self.passing = self._build(pins)
        # Resolving also mends the declared conflicts that have nothing to do with this failure.
        unrelated = self._difference(self._build({}) or self.bad).items() - pins.items()
        self._judge(
            self._forced(dict(self.pins.items() - unrelated)), "with other conflicts left as they are"
        )

    def _drop_needless(self, pins: dict[str, str], moved: str) -> None:
        """Another pin may have been needed only by the distant release that this one has just left."""
        for name in [name for name in pins if name != moved]:
            if self._try({other: pins[other] for other in pins if other != name}) == "good":
                del pins[name]
                self.culprits.pop(name, None)

    def _fewest_pins(self, good: Versions, suspects: Sequence[str]) -> dict[str, str]:
        differing = self._difference(good)
        # A package that the good state does without matters only if it was asked for.
        pins = {
            name: version
            for name, version in differing.items()
            if version or name in self.states.broken.roots
        }
        if self._try({}) == "good":  # the broken state is not consistent, and mending that is enough
            self._build, pins = self._forced, self.pins
        elif alone := self._enough_alone(pins, suspects):
            pins = alone
        elif self._try(pins) != "good":
            self._build, pins = self._forced, differing
        ranks = {name: rank for rank, name in enumerate(dict.fromkeys([*suspects, *self.bad, *pins]))}
        names = sorted(pins, key=ranks.__getitem__)
        needed = _minimal(names, lambda chosen: self._try({name: pins[name] for name in chosen}) == "good")
        return self._without_bystanders({name: pins[name] for name in needed})

    def _enough_alone(self, pins: Versions, suspects: Sequence[str]) -> dict[str, str]:
        singles = [{name: pins[name]} for name in suspects if name in pins][:SUSPECTS_TRIED_ALONE]
        return next((single for single in singles if self._try(single) == "good"), {})

    def _without_bystanders(self, pins: dict[str, str]) -> dict[str, str]:
        """A pin may cure only by what it drags along, and then that is the culprit."""
        moved = self._difference(self._build(pins) or self.bad)
        for name in [name for name in moved if name not in pins and name in self.bad][:MAX_DRAGGED_TRIED]:
            alone = self._build({name: moved[name]})
            if (
                alone
                and len(self._difference(alone)) < len(moved)
                and self._try({name: moved[name]}) == "good"
            ):
                return self._without_bystanders({name: moved[name]})
        return pins

    def _boundary(self, name: str, pins: Versions) -> Boundary:
        bad, good = self.bad.get(name, ""), pins[name]
        start, end = parse(bad), parse(good)
        if not (start and end):
            return Boundary(bad, good)
        upward = end > start
        row = row_from(self.states.index.releases(name), bad, self.states.broken.target, upward=upward)
        between = [
            each for each in row if (version := parse(each)) and version != end and (version < end) == upward
        ]
        return narrow([bad, *between, good], lambda version: self._try({**pins, name: version}))

    def _try(self, pins: Versions) -> Result:
        shown = [f"{name} {version}" if version else f"no {name}" for name, version in pins.items()]
        label = ", ".join(shown) if len(shown) <= 3 else f"{shown[0]} and {len(shown) - 1} more"
        return self._judge(self._build(pins), label or "with its declared requirements met")

    def _judge(self, state: Versions | None, label: str) -> Result:
        result = self.steps.judge(state, label)
        if (
            state is not None
            and result == "good"
            and (self.passing is None or len(self._difference(state)) <= len(self.pins))
        ):
            self.passing = state
        return result

    def _forced(self, pins: Versions) -> Versions:
        """Whatever the packages declare."""
        return {name: version for name, version in {**self.bad, **pins}.items() if version}

    def _difference(self, state: Versions) -> dict[str, str]:
        names = sorted({*state, *self.bad})
        return {name: state.get(name, "") for name in names if state.get(name) != self.bad.get(name)}


def _minimal(names: list[str], passes: Callable[[list[str]], bool], kept: Sequence[str] = ()) -> list[str]:
    """A least part of `names` that passes with `kept`, as the whole does. Earlier ones are preferred."""
    if len(names) <= 1:
        return names
    first, second = names[: len(names) // 2], names[len(names) // 2 :]
    for half in (first, second):
        if passes([*kept, *half]):
            return _minimal(half, passes, kept)
    second = _minimal(second, passes, [*kept, *first])
    return _minimal(first, passes, [*kept, *second]) + second
