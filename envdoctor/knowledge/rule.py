"""A rule, and how it is built from a YAML document that fits rule.schema.json."""

import json
import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from envdoctor.model import PYTHON, Evidence, normalise

FORMAT = 1
ABSENT = "absent"
PROVEN_KEYS = ("when", "pairs", "exclusive", "platform", "gpus", "installer", "symptom", "reproduce")


class Condition(NamedTuple):
    names: tuple[str, ...]  # any one of these distributions
    spans: tuple[str, ...]  # in any one of these ranges
    absent: bool = False  # or none of them installed
    outside: bool = False  # the ranges are the good ones, as in the row of a pairing table


class Pairs(NamedTuple):
    first: tuple[str, ...]
    second: tuple[str, ...]
    rows: tuple[tuple[str, tuple[str, ...]], ...]


class LogPatterns(NamedTuple):
    any: tuple[str, ...] = ()
    all: tuple[str, ...] = ()
    none: tuple[str, ...] = ()


class Trial(NamedTuple):
    """One environment of a reproduction."""

    label: str
    fails: bool
    pins: tuple[str, ...]
    python: str
    as_of: str
    without: tuple[str, ...] = ()
    installer: str = ""
    build_constraints: tuple[str, ...] = ()

    @property
    def versions(self) -> dict[str, str]:
        exact = (re.fullmatch(r"([\w.-]+)(?:\[.*\])?==([^*,;]+)", pin) for pin in self.pins)
        return {normalise(pin[1]): pin[2] for pin in exact if pin}


class Reproduction(NamedTuple):
    probe: str
    trials: tuple[Trial, ...]
    force: bool = False
    timeout: int = 120
    shared: tuple[str, ...] = ()  # the requirements that `with` adds to every trial


class Rule(NamedTuple):
    id: str
    path: str
    title: str
    evidence: Evidence
    digest: str
    when: tuple[Condition, ...]
    pairs: Pairs | None
    exclusive: tuple[str, ...]
    platforms: tuple[str, ...]
    gpus: int
    holds: Mapping[str, str]
    breaks: Literal["import", "install", "main", "feature"]
    uses: tuple[str, ...]
    effect: str
    symptoms: tuple[str, ...]
    date: str
    references: tuple[str, ...]
    advice: str
    advice_for: Mapping[str, str]
    fixes: tuple[tuple[str, ...], ...] | None  # None: derived from the ranges
    installer: Mapping[str, str]
    build_constraints: tuple[str, ...]
    replaces: tuple[str, ...]
    log: LogPatterns | None
    host: str
    reproduction: Reproduction | None
    verified: str  # the day of the record, while it holds

    @property
    def subjects(self) -> tuple[str, ...]:
        """One of these must be installed for the rule to match."""
        return self.exclusive or (self.pairs.first if self.pairs else self.when[0].names if self.when else ())

    @property
    def packages(self) -> tuple[str, ...]:
        paired = (*self.pairs.first, *self.pairs.second) if self.pairs else ()
        names = (*self.exclusive, *paired, *(name for condition in self.when for name in condition.names))
        return tuple(name for name in dict.fromkeys(names) if name != PYTHON)

    def shows_symptom(self, output: str) -> bool:
        return any(re.search(symptom_pattern(symptom), output) for symptom in self.symptoms)


def symptom_pattern(symptom: str) -> str:
    """A space may be where the program wrapped its message."""
    return ".*?".join(r"\s+".join(map(re.escape, part.split())) for part in symptom.split("..."))


def build_rule(rule_id: str, path: str, document: Mapping[str, Any]) -> Rule:
    get = document.get
    digest = _digest(document)
    record = get("verified", {})
    proven = record.get("digest") == digest
    return Rule(
        id=rule_id,
        path=path,
        title=document["title"],
        evidence="reproduced" if proven else "reported",
        digest=digest,
        when=tuple(_condition(names, spans) for names, spans in get("when", {}).items()),
        pairs=_pairs(document["pairs"]) if "pairs" in document else None,
        exclusive=tuple(map(normalise, get("exclusive", ()))),
        platforms=_many(get("platform", ())),
        gpus=get("gpus", 0),
        holds={normalise(name): file for name, file in get("holds", {}).items()},
        breaks=get("breaks", "main"),
        uses=_many(get("uses", ())),
        effect=get("effect", ""),
        symptoms=_many(get("symptom", ())),
        date=str(get("date", "")),
        references=tuple(get("references", ())),
        advice=get("advice", "").strip(),
        advice_for=get("advice_for", {}),
        fixes=tuple(map(tuple, document["fixes"])) if "fixes" in document else None,
        installer=get("installer", {}),
        build_constraints=tuple(get("build_constraints", ())),
        replaces=tuple(get("replaces", ())),
        log=LogPatterns(**{key: tuple(value) for key, value in get("log", {}).items()})
        if get("log")
        else None,
        host=get("host", ""),
        reproduction=_reproduction(document["reproduce"]) if "reproduce" in document else None,
        verified=str(record["date"]) if proven else "",
    )


def _digest(document: Mapping[str, Any]) -> str:
    import hashlib  # a check loads rules that are built already

    claim = json.dumps([document.get(key) for key in PROVEN_KEYS], default=str)
    return hashlib.sha256(claim.encode()).hexdigest()[:16]


def _many(value: Any) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)


def _names(alternatives: str) -> tuple[str, ...]:
    return tuple(normalise(name.strip()) for name in alternatives.split("|"))


def _condition(names: str, value: Any) -> Condition:
    spans = _many(value)
    return Condition(_names(names), tuple(span for span in spans if span != ABSENT), ABSENT in spans)


def _pairs(table: Mapping[str, Any]) -> Pairs:
    first, second = map(_names, table["packages"])
    return Pairs(first, second, tuple((span, _many(good)) for span, good in table["rows"].items()))


def _reproduction(section: Mapping[str, Any]) -> Reproduction:
    trials = (_trial(words, key == "fails", section) for key in ("fails", "passes") for words in section[key])
    return Reproduction(
        section.get("probe", ""),
        tuple(trials),
        section.get("force", False),
        section.get("timeout", 120),
        tuple(section.get("with", ())),
    )


def _trial(words: list[str], fails: bool, section: Mapping[str, Any]) -> Trial:
    def after(prefix: str) -> tuple[str, ...]:
        return tuple(word.removeprefix(prefix) for word in words if word.startswith(prefix))

    settings = ("python==", "as_of==", "no ", "installer ", "build ")
    return Trial(
        label=" ".join(words),
        fails=fails,
        pins=(*(word for word in words if not word.startswith(settings)), *section.get("with", ())),
        python=(*after("python=="), section["python"])[0],
        as_of=(*after("as_of=="), str(section["as_of"]))[0],
        without=tuple(map(normalise, after("no "))),
        installer=(*after("installer "), "")[0],
        build_constraints=after("build "),
    )
