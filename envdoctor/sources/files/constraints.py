"""Rewriting one version constraint in the style that it was written in."""

import re

from packaging.ranges import VersionRange
from packaging.specifiers import SpecifierSet

from envdoctor.sources.files import dialects
from envdoctor.sources.files.dialects import Clause
from envdoctor.sources.files.document import Dialect
from envdoctor.versions import without_label

_EQUALS = ("", "=", "==", "===")


def versions_in(specifier: str) -> VersionRange:
    # Ranges have no arithmetic for `===`. With a real version it means what `==` does.
    plain = re.sub(
        r"===([^,]*)", lambda pin: f"=={pin[1]}" if dialects.is_version(pin[1]) else "<0", specifier
    )
    return SpecifierSet(plain, prereleases=True).to_range()


def admits(specifier: str, version: str, bound: str) -> bool:
    """Whether a constraint leaves room for the wanted release. Labels such as +cu118 are no obstacle."""
    allowed = versions_in(re.sub(r"\+[\w.]+", "", specifier))
    return not allowed.is_disjoint(versions_in(f"=={without_label(version)}" if version else bound))


def rewrite(written: str, dialect: Dialect, version: str, bound: str) -> str:
    """The constraint, changed as little as lets it admit `version` and nothing outside `bound`."""
    specifier = dialects.to_pep440(written, dialect) or ""
    if admits(specifier, version, bound) and versions_in(specifier).is_subset(versions_in(bound)):
        return written
    if "|" in written:
        return _rewrite_alternatives(written, dialect, version, bound)
    old = dialects.clauses(written, dialect)
    if len(old) == 1 and _is_pin(old[0], dialect):
        new = _move_pin(old[0], version or _named_release(bound, ("==", ">=", "<=")), bound)
    else:
        new = _narrow(old, dialect, version, bound)
    gap = " " if re.search(r"[<>=] \d", written) else ""
    comma = ", " if ", " in written else ","
    text = comma.join(f"{clause.operator}{gap}{clause.version}" for clause in new)
    return text + _lasting_build(written, new) if dialect == "conda" else text


def _rewrite_alternatives(written: str, dialect: Dialect, version: str, bound: str) -> str:
    """Those that the bound leaves something of stay, and the last one moves if none admits the release."""
    first, bar, *rest = re.split(r"( *\|+ *)", written)
    meanings = {each: dialects.to_pep440(each, dialect) or "" for each in (first, *rest[::2])}
    kept = [each for each, meant in meanings.items() if admits(meant, "", bound)] or [rest[-1]]
    holder = next((each for each in kept if admits(meanings[each], version, bound)), kept[-1])
    return bar.join(rewrite(each, dialect, version if each == holder else "", bound) for each in kept)


def _lasting_build(written: str, new: list[Clause]) -> str:
    """A conda build string belongs to one version, unless it is a pattern such as `*cuda*`."""
    version, build = dialects.without_build(written)
    if "*" not in build and build != "pypi_0":
        return ""
    return written.strip()[len(version) :] if len(new) == 1 and new[0].operator in _EQUALS else f" {build}"


def _is_pin(clause: Clause, dialect: Dialect) -> bool:
    is_series = dialect == "conda" and clause.operator == "=" and len(dialects.release(clause.version)) < 3
    return clause.operator in _EQUALS and "*" not in clause.version and not is_series


def _move_pin(pin: Clause, version: str, bound: str) -> list[Clause]:
    if not version:  # offline, "<3" names no release to pin
        return dialects.clauses(bound, "pep440")
    label = "" if "+" in version else "".join(pin.version.partition("+")[1:])
    return [Clause(pin.operator, version + label)]


def _named_release(bound: str, operators: tuple[str, ...]) -> str:
    """A release that the bound itself names and admits."""
    named = (clause.version for clause in dialects.clauses(bound, "pep440") if clause.operator in operators)
    final = (version.removesuffix(".dev0") for version in named if "*" not in version)
    return next((version for version in final if admits(bound, version, "")), "")


def _narrow(old: list[Clause], dialect: Dialect, version: str, bound: str) -> list[Clause]:
    floor = _named_release(bound, (">=",))
    kept = [new for clause in old for new in _fitted(clause, dialect, version, floor, bound)]
    if not admits(_specifier(kept, dialect), version, bound):  # each clause fits, but not all at once
        kept = []
    for clause in dialects.clauses(bound, "pep440"):
        if not _range(kept, dialect).is_subset(_range([clause], "pep440")):
            kept = _with(_spelt_out(kept) if dialect == "conda" else kept, clause, dialect)
    return kept


def _fitted(clause: Clause, dialect: Dialect, version: str, floor: str, bound: str) -> list[Clause]:
    """The clause, moved if it shuts out what is wanted, or nothing if there is nowhere to move it."""
    operator, goal = clause.operator, without_label(version or floor)
    length = len(dialects.release(clause.version))
    fits = admits(_specifier([clause], dialect), version, bound)
    if operator in ("^", "~", "~=") and floor and admits(_specifier([clause], dialect), floor, ""):
        raised = Clause(operator, floor)  # a higher floor, as long as the cap stays where it is
        same_cap = operator == "^" or len(dialects.release(floor)) == length
        return (
            [raised if fits and same_cap else clause]
            if fits
            else _fitted(clause, dialect, version, "", bound)
        )
    if fits:
        return [clause]
    if not goal or operator == "!=":
        return []
    if operator in ("<", "<="):
        return [Clause("<", dialects.next_after(goal, max(1, _significant(clause.version))))]
    if operator in (">", ">=", "^", "~"):
        return [Clause(">=" if operator == ">" else operator, goal)]
    series = ".".join(map(str, (dialects.release(goal) + [0] * length)[:length]))
    if operator == "~=" or "*" in clause.version or not _is_pin(clause, dialect):
        return [Clause(operator, series + ".*" * ("*" in clause.version))]
    return [Clause(operator, goal)]


def _significant(version: str) -> int:
    """How many numbers a cap fixes: one for `<3.0.0`, two for `<2.3`."""
    return max((index + 1 for index, part in enumerate(dialects.release(version)) if part), default=1)


def _with(kept: list[Clause], new: Clause, dialect: Dialect) -> list[Clause]:
    """Add a clause, in the place of the one that it makes needless."""
    needless = [each for each in kept if _range([new], "pep440").is_subset(_range([each], dialect))]
    at = kept.index(needless[0]) if needless else 0 if new.operator.startswith(">") else len(kept)
    return [*kept[:at], new, *(each for each in kept[at:] if each not in needless)]


def _spelt_out(found: list[Clause]) -> list[Clause]:
    """Conda's `=1.2` cannot stand in a list of clauses."""
    plain = dialects.clauses(_specifier(found, "conda"), "pep440")
    return [end for clause in plain for end in dialects.ends(clause)]


def _specifier(found: list[Clause], dialect: Dialect) -> str:
    return ",".join(filter(None, (dialects.meaning(clause, dialect) for clause in found)))


def _range(found: list[Clause], dialect: Dialect) -> VersionRange:
    return versions_in(_specifier(found, dialect))
