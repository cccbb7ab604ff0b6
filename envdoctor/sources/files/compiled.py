"""Requirements files that a tool wrote: what they were made from, and how to make them again."""

import os
import re

from envdoctor.model import normalise
from envdoctor.sources.files.document import Document, Lock
from envdoctor.sources.files.locks import quoted
from envdoctor.text import shown

_GENERATED = re.compile(r"(?:auto-?generated|@generated) (?:by|via) (pip-compile|uv|pdm|rye|hatch)", re.I)
_RELOCK = {"pdm": "pdm export -o", "rye": "rye lock", "uv export": "uv export -o"}
_VIA = re.compile(r"#[ \t]*via\b([^\r\n]*(?:\r?\n[ \t]+#   [^\r\n]*)*)")
_SOURCE = re.compile(r"(?<!\S)(?<!-c )(?<!-o )[\w./-]+\.(?:in|toml|cfg|py|txt)(?!\S)")


def recognise(document: Document, hashed: bool) -> None:
    """One hash makes pip demand one for every package, so a hashed file is a lock whoever wrote it."""
    comments = header_of(document)
    generated = _GENERATED.search(comments)
    pinned = all(entry.requirement.pin or entry.requirement.url for entry in document.entries)
    annotated = pinned and len(_VIA.findall(document.text)) * 2 > len(document.entries) > 1
    if not (generated or hashed or annotated):
        return
    _fill_via(document)
    tool = "uv export" if "uv export" in comments else generated[1].lower() if generated else "uv"
    lock = lock_of(document, tool, hashed)
    document.lock = lock if generated or hashed or lock.source else None
    if python := re.search(r"(?:with [Pp]ython |--python-version[ =])(\d\.\d+)", comments):
        document.python = f"=={python[1]}.*"


def lock_of(document: Document, tool: str, hashed: bool) -> Lock:
    recorded = re.search(
        r"(?m)^#[ \t]+((?:pip-compile|uv pip compile|uv export)\b[^\r\n]*)", header_of(document)
    )
    command = recorded[1] if recorded else ""
    source = _source(document, command)
    return Lock(source, _relock(document, tool, source, hashed, command))


def header_of(document: Document) -> str:
    return re.split(r"(?m)^[ \t]*[^#\s]", document.text[:4096], maxsplit=1)[0]


def _fill_via(document: Document) -> None:
    starts = [entry.place.item[0] for entry in document.entries if entry.place]
    for index, (start, end) in enumerate(zip(starts, [*starts[1:], len(document.text)], strict=False)):
        if via := _VIA.search(document.text, start, end):
            items = (item.strip() for item in re.split(r"[#,]", via[1]))
            names = tuple(normalise(item) for item in items if re.fullmatch(r"\w[\w.-]*", item))
            entry = document.entries[index]
            document.entries[index] = entry._replace(requirement=entry.requirement._replace(via=names))


def _source(document: Document, command: str) -> str:
    """The command and the `# via` notes name it from wherever the tool ran: here or in a folder above."""
    folder, name = os.path.split(os.path.abspath(document.path))
    noted = re.findall(r"(?m)^[ \t]+#[ \t]+(?:via )?(?:-r (\S+)|\S+ \((\S+)\))", document.text)
    named = [*_SOURCE.findall(command), *(file or manifest for file, manifest in noted)]
    named += ["pyproject.toml"] if re.search(r"uv export|by (PDM|rye)", document.text[:400]) else []
    own = os.path.splitext(name)[0] + ".in"
    named = sorted(dict.fromkeys([*named[:50], own]), key=lambda path: os.path.basename(path) != own)
    bases = (folder, os.path.dirname(folder), os.path.dirname(os.path.dirname(folder)))
    paths = (os.path.join(base, path) for path in named for base in (bases[:1] if path == own else bases))
    found = (shown(path) for path in paths if os.path.isfile(path))
    return next((path for path in found if path != document.path), "")


def _relock(document: Document, tool: str, source: str, hashed: bool, command: str) -> str:
    output = quoted(document.path)
    # The recorded command is a stranger's text, and is offered for pasting only when it is plain.
    paths = _SOURCE.findall(command)
    is_plain = re.fullmatch(r"[\w ./=,-]+", command) and source and all(map(os.path.exists, paths))
    if is_plain and re.search(r" (-o|--output-file)\b", command):
        return command
    if tool in _RELOCK:
        return f"{_RELOCK[tool]} {output}" if tool != "rye" else _RELOCK[tool]
    if not source:
        return ""
    program = "pip-compile" if tool == "pip-compile" else "uv pip compile"
    return f"{program}{' --generate-hashes' * hashed} -o {output} {quoted(source)}"
