"""Building environment markers, and settling their terms about extras and groups."""

import re
from collections.abc import Collection, Iterable, Iterator

from envdoctor.model import normalise
from envdoctor.sources.files import dialects
from envdoctor.sources.files.document import Entry

_GROUP_TERM = re.compile(
    r"""extra\s*(?P<sign>[=!])=\s*["'](?P<extra>[^"']*)["']"""
    r"""|["'](?P<group>[^"']*)["']\s*(?P<negated>not\s+)?in\s+(?:extras|dependency_groups)"""
)
_TOKEN = re.compile(r"""[()]|\b(?:and|or)\b|(?:"[^"]*"|'[^']*'|(?!\b(?:and|or)\b)[^()"'])+""")
_MAX_NESTING = 64


def both(*markers: str) -> str:
    parts = list(dict.fromkeys(filter(None, markers)))
    return " and ".join(f"({part})" if " or " in part and len(parts) > 1 else part for part in parts)


def either(markers: Iterable[str]) -> str:
    parts = list(dict.fromkeys(markers))
    return " or ".join(parts) if all(parts) else ""


def for_python(constraint: str) -> str:
    """The marker for a range of Pythons in Poetry's syntax."""
    ranges = (dialects.to_pep440(part, "poetry") or "" for part in re.split(r"\|+", constraint))
    return either(both(*map(_python_term, dialects.clauses(each, "pep440"))) for each in ranges)


def groups_in(marker: str) -> list[str]:
    return [_group_of(term) for term in _GROUP_TERM.finditer(marker)]


def settled(entries: Iterable[Entry], groups: Collection[str]) -> Iterator[Entry]:
    """The entries that these extras and groups can install, with markers about the machine alone."""
    for entry in entries:
        marker: str | bool = entry.requirement.marker
        if _GROUP_TERM.search(entry.requirement.marker):
            tokens = (token.strip() for token in _TOKEN.findall(entry.requirement.marker))
            marker = _settle(filter(None, tokens), groups, 0)
        if marker is not False:
            yield entry._replace(
                requirement=entry.requirement._replace(marker="" if marker is True else marker)
            )


def _python_term(clause: dialects.Clause) -> str:
    variable = "python_version" if clause.version.count(".") < 2 else "python_full_version"
    return f'{variable} {clause.operator} "{clause.version}"'


def _group_of(term: re.Match[str]) -> str:
    return normalise(term["extra"] or term["group"] or "")


def _settle(tokens: Iterator[str], groups: Collection[str], depth: int) -> str | bool:
    """What is left of an expression, read up to its closing bracket."""
    alternatives: list[list[str | bool]] = [[]]
    for token in tokens:
        if token == ")" or depth > _MAX_NESTING:
            break
        if token == "or":
            alternatives.append([])
        elif token == "(":
            alternatives[-1].append(_settle(tokens, groups, depth + 1))
        elif term := _GROUP_TERM.fullmatch(token):
            alternatives[-1].append(
                (_group_of(term) in groups) != (term["sign"] == "!" or bool(term["negated"]))
            )
        elif token != "and":
            alternatives[-1].append(token)
    possible = [
        both(*(term for term in terms if isinstance(term, str)))
        for terms in alternatives
        if False not in terms
    ]
    return (either(possible) or True) if possible else False
