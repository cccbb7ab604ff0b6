"""`[tool.envdoctor]` in pyproject.toml. Nothing in it writes a file, runs code or uses the network."""

import os
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from envdoctor.errors import InputError
from envdoctor.model import FailOn, Location
from envdoctor.suggest import unknown
from envdoctor.text import read_text, shown

PLATFORMS = {"linux": "linux", "macos": "darwin", "darwin": "darwin", "windows": "win32", "win32": "win32"}
PYTHON_VERSION = r"3\.\d+(\.\d+)?"
KEYS = ("paths", "exclude", "rules", "python-version", "platform", "fail-on", "ignore")
IGNORE_KEYS = ("id", "reason", "expires")


class Ignore(NamedTuple):
    id: str
    location: Location | None = None
    reason: str = ""
    expires: str = ""  # the last day on which it holds


class Config(NamedTuple):
    paths: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    python_version: str | None = None
    platform: str | None = None
    fail_on: FailOn | None = None
    ignores: tuple[Ignore, ...] = ()


def load_config(folder: str = ".") -> Config:
    """From the nearest pyproject.toml that has the table, looking no higher than the repository."""
    folder = os.path.abspath(folder)
    while True:
        path = os.path.join(folder, "pyproject.toml")
        text = read_text(path).content if os.path.isfile(path) else ""
        if "envdoctor" in text and (config := parse_config(text, shown(path))):
            return config
        if os.path.exists(os.path.join(folder, ".git")) or folder == os.path.dirname(folder):
            return Config()
        folder = os.path.dirname(folder)


def rule_folders(given: Iterable[str]) -> list[str]:
    folders = [*load_config().rules, *given]
    for folder in folders:
        if not os.path.isdir(folder):
            raise InputError(folder, "no such folder of rules")
    return folders


def parse_config(text: str, path: str) -> Config | None:
    """Paths in the result are relative to the current folder."""
    from envdoctor import tomlfile

    tool = tomlfile.loads(text, path).get("tool")
    if not isinstance(tool, dict) or "envdoctor" not in tool:
        return None
    return _Reader(text, path).config(tool["envdoctor"])


class _Reader(NamedTuple):
    text: str
    path: str

    def config(self, table: Any) -> Config:
        self.require_keys(table, KEYS, "tool.envdoctor")
        fail_on: Any = self.choice(table, "fail-on", "error|warning|never", "error, warning or never")
        return Config(
            paths=self.paths(table, "paths"),
            exclude=self.paths(table, "exclude"),
            rules=self.paths(table, "rules"),
            python_version=self.choice(table, "python-version", PYTHON_VERSION, 'in quotes, such as "3.10"'),
            platform=self.choice(table, "platform", "|".join(PLATFORMS), "linux, macos or windows"),
            fail_on=fail_on,
            ignores=tuple(map(self.ignore, self.items(table, "ignore", (str, dict)))),
        )

    def ignore(self, entry: Any) -> Ignore:
        table = {"id": entry} if isinstance(entry, str) else entry
        self.require_keys(table, IGNORE_KEYS, "ignore")
        table = {key: str(value) for key, value in table.items()}
        if not table.get("id"):
            raise self.error("ignore", "an ignore needs an id")
        expires = self.choice(table, "expires", r"\d{4}-\d\d-\d\d", "a date, such as 2027-06-30") or ""
        return Ignore(
            table["id"], Location(self.path, self.line(table["id"])), table.get("reason", ""), expires
        )

    def require_keys(self, table: Any, known: tuple[str, ...], name: str) -> None:
        if not isinstance(table, dict):
            raise self.error(name, f"{name} must be a table")
        for key in table.keys() - known:
            raise self.error(key, f"in [tool.envdoctor]: {unknown('key', key, known)}")

    def choice(self, table: dict[str, Any], key: str, pattern: str, expected: str) -> str | None:
        value = table.get(key)
        value = value.lower() if isinstance(value, str) else value
        if value is not None and not (isinstance(value, str) and re.fullmatch(pattern, value)):
            raise self.error(key, f"{key} must be {expected}")
        return value

    def items(self, table: dict[str, Any], key: str, types: tuple[type, ...]) -> list[Any]:
        value = table.get(key, [])
        if not (isinstance(value, list) and all(isinstance(item, types) for item in value)):
            raise self.error(key, f"{key} must be a list of strings")
        return value

    def paths(self, table: dict[str, Any], key: str) -> tuple[str, ...]:
        folder = os.path.dirname(self.path)
        return tuple(shown(os.path.join(folder, item)) for item in self.items(table, key, (str,)))

    def line(self, word: str) -> int | None:
        start = self.text.find(word, max(self.text.find("tool.envdoctor"), 0))
        return self.text.count("\n", 0, start) + 1 if start >= 0 else None

    def error(self, word: str, cause: str) -> InputError:
        return InputError(self.path, cause, self.line(word))
