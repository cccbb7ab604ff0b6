"""Poetry's and conda's version constraints, and what they mean in PEP 440."""

import re
from typing import NamedTuple

from envdoctor.sources.files.document import Dialect
from envdoctor.versions import parse, without_label

MAX_LENGTH = 1000

_CLAUSE = re.compile(r"(===|[=!<>~]=|[<>^~=]|)\s*([\w*][\w.*+!-]*)")


class Clause(NamedTuple):
    operator: str
    version: str


def is_version(text: str) -> bool:
    return text == text.strip() and parse(text) is not None


def clauses(constraint: str, dialect: Dialect) -> list[Clause]:
    if dialect == "conda":
        constraint = without_build(constraint)[0]
    return [Clause(*found) for found in _CLAUSE.findall(constraint) if found[1] != "*"]


def without_build(constraint: str) -> tuple[str, str]:
    """Split conda's `=1.2=py38_0` or `1.2 py38_0` into the version and the build string."""
    found = re.fullmatch(r"(.*[\w*])(?:=| +)([\w*][\w.*+]*)", constraint.strip()[:MAX_LENGTH])
    return (found[1], found[2]) if found else (constraint.strip(), "")


def to_pep440(constraint: str, dialect: Dialect) -> str | None:
    """None when PEP 440 cannot say it. Alternatives become the one range that spans them all."""
    if len(constraint) > MAX_LENGTH:
        return None
    exact = dialect == "conda" and bool(without_build(constraint)[1])
    alternatives = []
    for alternative in re.split(r"\|+", constraint):
        found = clauses(alternative, dialect)
        meanings = [
            meaning(Clause("==", each.version) if exact and each.operator == "=" else each, dialect)
            for each in found
        ]
        if None in meanings or _CLAUSE.sub("", alternative).strip(" ,()=\t"):
            return None
        alternatives.append(",".join(filter(None, meanings)))
    return alternatives[0] if len(alternatives) == 1 else _hull(alternatives)


def meaning(clause: Clause, dialect: Dialect) -> str | None:
    operator, version = clause
    bare = version.rstrip(".*") if "*" in version else version
    if not is_version(bare):
        return None
    if operator in ("^", "~"):
        parts = release(bare)
        first_nonzero = next((index for index, part in enumerate(parts) if part), len(parts) - 1)
        fixed = first_nonzero + 1 if operator == "^" else min(len(parts), 2)
        return f">={bare},<{next_after(bare, fixed)}"
    wild = bare != version or (dialect == "conda" and operator == "=")
    if operator in ("", "=", "==", "!="):
        suffix = ".*" if wild and re.fullmatch(r"(\d+!)?[\d.]+", bare) else ""
        return f"{'!=' if operator == '!=' else '=='}{bare}{suffix}"
    if operator == "~=" and len(release(bare)) == 1:
        return f">={bare},<{next_after(bare, 1)}"
    return operator + (bare if operator == "===" else without_label(bare))


def release(version: str) -> list[int]:
    found = re.search(r"\d+(\.\d+)*", version.rpartition("!")[2])
    return [int(part) for part in found[0].split(".")] if found else [0]


def next_after(version: str, length: int) -> str:
    """The first version that differs from this one within its first `length` numbers."""
    parts = (release(version) + [0] * length)[:length]
    epoch = "".join(version.rpartition("!")[:2])
    return epoch + ".".join(map(str, [*parts[:-1], parts[-1] + 1]))


def _hull(alternatives: list[str]) -> str:
    floors: list[Clause | None] = []
    caps: list[Clause | None] = []
    for alternative in alternatives:
        found = [end for clause in clauses(alternative, "pep440") for end in ends(clause)]
        floors.append(next((clause for clause in found if clause.operator.startswith(">")), None))
        caps.append(next((clause for clause in found if clause.operator.startswith("<")), None))
    lowest = (
        sorted(filter(None, floors), key=lambda clause: release(clause.version))[:1] if all(floors) else []
    )
    highest = sorted(filter(None, caps), key=lambda clause: release(clause.version))[-1:] if all(caps) else []
    return ",".join("".join(clause) for clause in lowest + highest)


def ends(clause: Clause) -> list[Clause]:
    """A PEP 440 clause as a floor and a cap."""
    operator, version = clause.operator, without_label(clause.version.removesuffix(".*"))
    if operator == "~=" or (operator == "==" and clause.version.endswith("*")):
        length = len(release(version)) - (operator == "~=")
        return [Clause(">=", version), Clause("<", next_after(version, length))]
    return [Clause(">=", version), Clause("<=", version)] if operator in ("==", "===") else [clause]
