"""Requirements files that a tool wrote: what they were made from, and how to make them again."""

import os
import re

from envdoctor.model import normalise
from envdoctor.sources.files.document import Document, Lock
from envdoctor.text import shown

_GENERATED = re.compile(r"(?:auto-?generated|@generated) (?:by|via) (pip-compile|uv|pdm|rye|hatch)", re.I)
_RELOCK = {"pdm": "pdm export -o", "rye": "rye lock", "uv export": "uv export -o"}
_VIA = re.compile(r"#[ \t]*via\b([^\r\n]*(?:\r?\n[ \t]+#   [^\r\n]*)*)")
_SOURCE = re.compile(r"(?<!\S)(?<!-c )(?<!-o )[\w./-]+\.(?:in|toml|cfg|py|txt)(?!\S)")


def recognise(document: Document, hashed: bool) -> None:
    """One hash makes pip demand one for every package, so a hashed file is a lock whoever wrote it."""
    header = re.match(r"(?:[ \t]*#[^\r\n]*[\r\n]+)*", document.text[:4096])
    comments = header[0] if header else ""
    generated = _GENERATED.search(comments)
    pinned = all(entry.requirement.pin or entry.requirement.url for entry in document.entries)
    annotated = pinned and len(_VIA.findall(document.text)) * 2 > len(document.entries) > 1
    if not (generated or hashed or annotated):
        return
    _fill_via(document)
    command = re.search(r"(?m)^#[ \t]+((?:pip-compile|uv pip compile|uv export)\b[^\r\n]*)", comments)
    source = _source(document, command[1] if command else "")
    if generated or hashed or source:
        tool = "uv export" if "uv export" in comments else generated[1].lower() if generated else "uv"
        document.lock = Lock(source, _relock(document, tool, source, hashed, command[1] if command else ""))
    if python := re.search(r"(?:with [Pp]ython |--python-version[ =])(\d\.\d+)", comments):
        document.python = f"=={python[1]}.*"


def sibling_lock(document: Document, names: tuple[str, ...], command: str) -> Lock:
    """The lock of a project whose manifest is the first of these files beside it."""
    folder = os.path.dirname(document.path)
    paths = (os.path.join(folder, name) for name in names)
    source = next((shown(path) for path in paths if os.path.isfile(path)), "")
    return Lock(source, f"cd {_quoted(folder)} && {command}" if folder else command)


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
    output = _quoted(document.path)
    # The recorded command is a stranger's text, and is offered for pasting only when it is plain.
    paths = _SOURCE.findall(command)
    if re.fullmatch(r"[\w ./=,-]+", command) and source and all(map(os.path.exists, paths)):
        if tool == "uv export" or (paths and re.search(r" (-o|--output-file)\b", command)):
            return command
    if tool in _RELOCK:
        return f"{_RELOCK[tool]} {output}" if tool != "rye" else _RELOCK[tool]
    if not source:
        return ""
    program = "pip-compile" if tool == "pip-compile" else "uv pip compile"
    return f"{program}{' --generate-hashes' * hashed} -o {output} {_quoted(source)}"


def _quoted(path: str) -> str:
    if re.fullmatch(r"\w[\w./-]*", path):
        return path
    import shlex

    return shlex.quote(f"./{path}" if path.startswith("-") else path)
