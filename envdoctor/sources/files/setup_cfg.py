"""setup.cfg. configparser keeps no positions, so the lines are read here."""

import re
from typing import Any

from envdoctor.model import normalise
from envdoctor.sources.files.document import Document, Include, Place

Item = tuple[int, str]  # one line of a value, and its offset


def read(document: Document) -> None:
    document.library, project = True, ""
    for section, key, items in _options(document):
        option = section, key.lower().replace("-", "_")
        if option == ("options", "install_requires"):
            _read_list(document, items, key, "")
        elif option == ("options", "setup_requires"):
            _read_list(document, items, key, "", role="build")
        elif section == "options.extras_require" or option == ("options", "tests_require"):
            group = normalise(key) if section != "options" else "tests"
            document.offer(group)
            _read_list(document, items, (section, key), group)
        elif option == ("options", "python_requires"):
            document.python = "".join(text for _, text in items).strip("\"'")
        elif option == ("metadata", "name"):
            project = normalise("".join(text for _, text in items))
    document.fold_own_extras(project)


def _options(document: Document) -> list[tuple[str, str, list[Item]]]:
    found: list[tuple[str, str, list[Item]]] = []
    section, indent = "", None
    for offset, line in zip(document.line_starts, document.split_lines(), strict=False):
        text, depth = re.split(r"(?<!\S)#", line, maxsplit=1)[0].strip(), len(line) - len(line.lstrip())
        if not text or text[0] == ";":
            continue
        if indent is not None and depth > indent:
            found[-1][2].append((offset + depth, text))
        elif header := re.match(r"\[(.+)\]", text):
            section, indent = header[1], None
        elif option := re.match(r"([^=:]+)[=:]\s*", text):
            value = [(offset + depth + option.end(), text[option.end() :])]
            found.append((section, option[1].strip(), value))
            indent = depth
        else:
            raise document.refuse("expected a section or `key = value`", document.line_at(offset))
    return found


def _read_list(document: Document, items: list[Item], holder: object, group: str, **fields: Any) -> None:
    offset, first = items[0]
    whole = " ".join(text for _, text in items).strip()
    if whole.startswith("file:"):
        paths = filter(None, map(str.strip, whole.removeprefix("file:").split(",")))
        document.includes += [
            Include(path, document.line_at(offset), group=group) for path in paths if not fields
        ]
        return
    if len(items) == 1:  # setuptools splits a value on one line at semicolons, even before a marker
        items = [(offset + part.start(), part[0]) for part in re.finditer(r"[^;\s](?:[^;]*[^;\s])?", first)]
    for start, text in items:
        if "%(" in text:
            document.skip(text[:80], document.at(start), "refers to another option, which is not followed")
        elif text:
            is_alone = start > offset + len(first)  # on a line of its own, unlike one that follows the key
            place = Place(
                (start, start + len(text)), "ini" if is_alone or ";" not in first else "section", holder
            )
            document.add_text(text, place, group, **fields)
