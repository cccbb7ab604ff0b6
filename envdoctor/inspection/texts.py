"""Searches of plain text, for what code that the walk did not follow might do."""

import functools
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from envdoctor.inspection.owners import Owners
from envdoctor.inspection.source.store import Store, content
from envdoctor.inspection.values import Module

MAX_BINARY_BYTES = 64 * 2**20
LONGEST_LINE, FEW_NAMES = 500, 12
STORE = re.compile(r"\.(\w+)(?:: [^=\n]+)? [-+|]?= ")
COMPUTED_NAMES = re.compile(
    r"(?:globals|vars)\(\)(?:\[.*\] *=[^=]|\.(?:update|setdefault))|[=(,]\s*(?<!in )(?<!set\()(?<!list\()"
    r"(?<!sorted\()(?:globals\(\)|vars\(\))(?![.\[]|, locals\(\), )"
    r"|^(?:    )?(?:\w+ = )?locals\(\)|^\s*exec\b *[( ]"
    r"|sys\.modules(?:\[|\.get\()__name__|global_enum|\._convert_?\(",
    re.MULTILINE,
)
FRAME_GLOBALS = re.compile(r"\.f_globals\b(?!\[|\.get)")
OWN_FRAME = re.compile(r"_getframe|currentframe|\bstack\(")
ALIAS = re.compile(r"^(\w+) = (?:globals|locals)\(\)$", re.MULTILINE)
COPIED_NAME = re.compile(r"setattr\(\w+, \w+\.(?:name|__name__),")


class Texts:
    def __init__(self, store: Store, owners: Owners) -> None:
        self.store, self.owners = store, owners
        self.expected: set[str] = set()
        self._holding: dict[str, set[str]] = {}
        self.stores = functools.cache(self._stores)
        self.computes_names = functools.cache(self._computes_names)
        self.matches = functools.cache(self._matches)
        self.is_legible = functools.cache(self._is_legible)
        self._binary = functools.lru_cache(2)(lambda module: content(module.path, MAX_BINARY_BYTES))

    def of(self, module: Module) -> str:
        return self.store.text(module.path) if module.path.endswith(".py") else ""

    def mentions(self, module: Module, name: str) -> bool:
        return self.matches(module, rf"{name}\b(?<!\w{name})")

    def quotes(self, module: Module, name: str) -> bool:
        return self.matches(module, rf"[\"']{re.escape(name)}[\"']")

    def copies_names(self, module: Module) -> bool:
        """Whether it gains names only from things that its own text names, such as members of its enums."""
        text = self.of(module)
        copies = len(COPIED_NAME.findall(text))
        return 0 < copies == text.count("setattr(") and len(COMPUTED_NAMES.findall(text)) == 1

    def in_binary(self, module: Module, name: str) -> bool:
        return name.encode() + b"\0" in self._binary(module)

    def anywhere(self, paths: Iterable[str], name: str, pattern: str) -> bool:
        return any(self.files_with(paths, name, pattern))

    def files_with(self, paths: Iterable[str], name: str, pattern: str) -> Iterator[str]:
        """The files in which a line that holds `name` matches the pattern."""
        word, search = name.encode(), re.compile(pattern.encode()).search
        for path in paths:
            if name in self.expected and name not in self._expected_in(path):
                continue
            data = content(path)
            position = data.find(word)
            while position >= 0:
                end = data.find(b"\n", position) % (len(data) + 1)
                if search(data[data.rfind(b"\n", 0, position) + 1 : end][:LONGEST_LINE]):
                    yield path
                    break
                position = data.find(word, end)

    def in_folder(self, folder: str, name: str) -> bool:
        """Whether any source, stub or binary directly in the folder holds the word."""
        word = re.compile(rf"{name}\b(?<!\w{name})".encode())
        files = (entry.path for entry in os.scandir(folder) if entry.is_file())
        return any(word.search(content(path, MAX_BINARY_BYTES)) for path in files)

    def expect(self, names: set[str]) -> None:
        """Before many searches, so that each file is scanned for all their names at once."""
        if len(names) > FEW_NAMES:
            self.expected, self._holding = names, {}

    def _expected_in(self, path: str) -> set[str]:
        if path not in self._holding:
            self._holding[path] = self.expected.intersection(re.findall(r"\w+", self.store.text(path)))
        return self._holding[path]

    def _is_legible(self, module: Module) -> bool:
        """Cython, unless it compresses them, keeps all its names as text. Others may have them elsewhere."""
        data = self._binary(module)
        return b"cython" in data and b"\0__test__\0" in data

    def _matches(self, module: Module, pattern: str) -> bool:
        return bool(re.search(pattern, self.of(module), re.MULTILINE))

    def _stores(self, module: Module) -> Counter[str]:
        """How often the module assigns to each attribute, of any object."""
        return Counter(STORE.findall(self.of(module)))

    def _computes_names(self, module: Module) -> bool:
        text = self.of(module)
        for alias in ALIAS.finditer(text):
            reads = re.findall(rf"\b{alias[1]}\[\w+\](?! *[-+|]?=[^=])", text)
            if len(reads) + 1 == len(re.findall(rf"\b{alias[1]}\b", text)):
                text = text.replace(alias[0], "")  # the namespace is only read through it
        return bool(COMPUTED_NAMES.search(text) or (FRAME_GLOBALS.search(text) and OWN_FRAME.search(text)))
