"""From a YAML file to a rule, with the line and cause of whatever stops it."""

import datetime
import functools
import json
import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import yaml
from packaging.specifiers import InvalidSpecifier, SpecifierSet

from envdoctor import yamlfile
from envdoctor.errors import InputError
from envdoctor.knowledge.ranges import ANY
from envdoctor.knowledge.rule import FORMAT, Rule, build_rule
from envdoctor.model import PYTHON
from envdoctor.suggest import unknown
from envdoctor.text import read_text, shown

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

SCHEMA = os.path.join(os.path.dirname(__file__), "rule.schema.json")
MAX_RULE_BYTES = 2**20
Problem = tuple[tuple[object, ...], str]  # the keys that lead to it, and its cause


class RuleFile(NamedTuple):
    path: str
    node: yaml.Node
    document: Any

    def rule(self) -> Rule:
        return build_rule(rule_id(self.path), os.path.abspath(self.path), self.document)

    def error(self, problem: Problem) -> InputError:
        return InputError(shown(self.path), problem[1], yamlfile.line_of(self.node, problem[0]))


def rule_id(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def open_rule_file(path: str, *, trusted: bool = False) -> RuleFile:
    node = yamlfile.compose(read_text(path, MAX_RULE_BYTES).content, shown(path), trusted=trusted)
    if not isinstance(node, yaml.MappingNode):
        raise InputError(shown(path), "a rule is a mapping with a title; see `envdoctor rules new`", 1)
    return RuleFile(path, node, _dates_as_text(yamlfile.construct(node, shown(path))))


def load_rule(path: str, *, trusted: bool = False) -> Rule:
    """The bundled rules are trusted: they were linted before release, and validation is the slow part."""
    file = open_rule_file(path, trusted=trusted)
    if not trusted and (errors := errors_in(file)):
        raise errors[0]
    return file.rule()


def errors_in(file: RuleFile) -> list[InputError]:
    """What makes the file unusable as a rule."""
    if isinstance(version := file.document.get("format"), int) and version > FORMAT:
        return [file.error((("format",), f"rule format {version} needs a newer envdoctor"))]
    problems = [problem for error in _validator().iter_errors(file.document) for problem in _explained(error)]
    errors = [file.error(problem) for problem in problems or _meaningless(file.rule())]
    return [*_repeated_keys(file.node, shown(file.path)), *errors]


def _dates_as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _dates_as_text(item) for key, item in value.items()}
    return str(value) if isinstance(value, datetime.date) else value


@functools.cache
def _validator() -> "Draft202012Validator":
    from jsonschema import Draft202012Validator

    return Draft202012Validator(json.loads(read_text(SCHEMA).content))


def _explained(error: "ValidationError") -> Iterator[Problem]:
    keys = tuple(error.absolute_path)
    if error.validator == "additionalProperties" and isinstance(error.schema, dict):
        known = error.schema["properties"]
        strange = [key for key in dict.fromkeys(error.instance) if key not in known]  # type: ignore[arg-type]
        yield from (((*keys, key), unknown("key", key, known)) for key in strange)
    elif error.validator_value == "string" and isinstance(error.instance, int | float):
        yield keys, f"YAML reads this as the number {error.instance}; put it in quotes"
    else:
        yield keys, f"{'.'.join(map(str, keys))}: {error.message}" if keys else error.message


def _repeated_keys(node: yaml.Node, path: str) -> Iterator[InputError]:
    seen = set()
    for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
        if str(key.value) in seen:
            yield InputError(path, f"duplicate key {key.value!r}", key.start_mark.line + 1)
        seen.add(str(key.value))
        yield from _repeated_keys(value, path)


def _meaningless(rule: Rule) -> Iterator[Problem]:
    spans: list[Problem] = [
        (("when", " | ".join(each.names)), span) for each in rule.when for span in each.spans
    ]
    spans += [(("installer", name), span) for name, span in rule.installer.items()]
    for row, good in rule.pairs.rows if rule.pairs else ():
        spans += [(("pairs", "rows", row), span) for span in (row, *good)]
    yield from ((keys, fault) for keys, span in spans if (fault := _range_fault(span)))
    if PYTHON in rule.subjects or (rule.when and rule.subjects == rule.when[0].names and rule.when[0].absent):
        yield ("when",), "the first condition must be the installed package that fails"
    yield from _invalid_text(rule)


def _range_fault(span: str) -> str:
    if span == ANY:
        return ""
    try:
        specifiers = SpecifierSet(span)
    except InvalidSpecifier:
        return f"{span!r} is not a version range, such as '>=1.2,<2'"
    if not specifiers or any(clause.operator in ("!=", "~=", "===") for clause in specifiers):
        return f"write {span!r} with <, <=, >, >= and ==, and a list for a range with holes"
    return f"the range {span!r} is empty" if specifiers.is_unsatisfiable() else ""


def _invalid_text(rule: Rule) -> Iterator[Problem]:
    from packaging.requirements import InvalidRequirement, Requirement

    trials = rule.reproduction.trials if rule.reproduction else ()
    requirements = [("fixes", text) for fix in rule.fixes or () for text in fix]
    requirements += [("build_constraints", text) for text in rule.build_constraints]
    requirements += [("reproduce", text) for trial in trials for text in trial.pins]
    for key, text in requirements:
        try:
            if Requirement(text).url:
                yield (key,), f"{text!r}: a rule names releases, not URLs"
        except InvalidRequirement:
            yield (key,), f"{text!r} is not a requirement"
    for pattern in (pattern for patterns in rule.log or () for pattern in patterns):
        try:
            re.compile(pattern)
        except re.error as error:
            yield ("log",), f"{pattern!r} is not a regular expression: {error}"
