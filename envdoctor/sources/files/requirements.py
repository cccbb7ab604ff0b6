"""pip's requirements and constraints files, hand-written or compiled."""

import os
import re
from collections.abc import Iterator

from envdoctor.model import Location
from envdoctor.sources.files.document import Document, Include, Place

MAX_LINE = 2**20  # with its continuations; a package with 500 hashes takes 45,000

_SHORT = {"-r": "--requirement", "-c": "--constraint", "-e": "--editable", "-i": "--index-url",
          "-f": "--find-links", "-C": "--config-settings"}  # fmt: skip
_INDEXES = ("--index-url", "--pypi-url", "--extra-index-url", "--find-links")
_WITH_VALUE = {*_SHORT.values(), *_INDEXES, "--hash", "--trusted-host", "--no-binary", "--only-binary",
               "--use-feature", "--all-releases", "--only-final",
               "--install-option", "--global-option"}  # fmt: skip
_FLAGS = {"--no-index", "--pre", "--prefer-binary", "--require-hashes", "--no-require-hashes"}
_COMMENT = re.compile(r"(?<!\S)#")


def read(document: Document) -> None:
    hashed = False
    for line, start, end in _logical_lines(document):
        hashed |= "--hash" in read_line(document, line, Place((start, end), "lines"))
    if hashed or "via" in document.text or "generated" in document.text:
        from envdoctor.sources.files import compiled

        compiled.recognise(document, hashed)


def holds_constraints(path: str) -> bool:
    """Whether a file that nothing includes is meant for `-c`, which only its name can tell."""
    folder, name = os.path.split(os.path.abspath(path).lower())
    return "constraint" in name or os.path.basename(folder) == "constraints"


def read_line(document: Document, line: str, place: Place) -> set[str]:
    """Read one line of pip's grammar, and return the names of its options."""
    first_option = re.search(r"(?<![^ ])-", line)
    if not first_option:
        document.add_text(line, place)
        return set()
    location = document.at(place.item[0])
    options = list(_options(document, line[first_option.start() :], location))
    if first_option.start():
        document.add_text(line[: first_option.start()], place)
        # pip ignores an index here, but it still tells where the author gets the package.
        _apply(document, [option for option in options if option[0] in _INDEXES], place)
    else:
        _apply(document, options, place)
    return {name for name, _ in options}


def _logical_lines(document: Document) -> Iterator[tuple[str, int, int]]:
    """Lines with continuations joined and then comments dropped, in pip's order, and their spans."""
    parts: list[str] = []
    start = 0
    lines = document.text.splitlines()
    for number, line in enumerate(lines):
        offset = document.line_starts[number]
        start = start if parts else offset
        if offset + len(line) - start > MAX_LINE:
            raise document.refuse(f"a line is longer than {MAX_LINE:,} characters", document.line_at(start))
        is_comment = line.lstrip().startswith("#")
        continued = line.endswith("\\") and not is_comment
        parts.append(line.strip("\\") if continued else f" {line}" if is_comment else line)
        if not continued or number == len(lines) - 1:
            if joined := _COMMENT.split("".join(parts), 1)[0].strip():
                yield joined, start, offset + len(line)
            parts = []


def _options(document: Document, text: str, location: Location) -> Iterator[tuple[str, str]]:
    """Options by their full names. A word that belongs to none has the name ""."""
    words = iter(_words(document, text, location))
    for word in words:
        if not word.startswith("-") or word in ("-", "--"):
            yield "", word
            continue
        written, equals, value = word.partition("=") if word[1] == "-" else (word[:2], word[2:], word[2:])
        name = _full_name(document, written, location)
        given = next(words, None) if name in _WITH_VALUE and not equals else value
        if given is None:
            raise document.refuse(f"{name} needs a value", location.line)
        yield name, given


def _words(document: Document, text: str, location: Location) -> list[str]:
    if not re.search(r"[\"'\\]", text):
        return text.split()
    import shlex

    try:
        return shlex.split(text)
    except ValueError as error:
        raise document.refuse(f"cannot split the options: {str(error).lower()}", location.line) from None


def _full_name(document: Document, written: str, location: Location) -> str:
    name = _SHORT.get(written, written)
    if name in _WITH_VALUE or name in _FLAGS:
        return name
    meant = [option for option in _WITH_VALUE | _FLAGS if option.startswith(name)]
    if len(meant) != 1:
        raise document.refuse(f"pip has no option {written[:30]} in requirements files", location.line)
    return meant[0]


def _apply(document: Document, options: list[tuple[str, str]], place: Place) -> None:
    location = document.at(place.item[0])
    first = dict(reversed(options))  # of several files or editables on a line, pip takes the first
    if "--editable" in first:
        document.add_text(first["--editable"], place, url=first["--editable"])
    elif "--requirement" in first or "--constraint" in first:
        path = first.get("--requirement", first.get("--constraint", ""))
        document.includes.append(Include(path, location.line or 1, "--requirement" not in first))
    for name, value in options:
        if name in _INDEXES:
            document.name_index(value)
        elif not name:
            document.skip(value, location, "follows an option on its line, so pip ignores it")
