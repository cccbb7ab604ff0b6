"""The table that `pip list` prints, also with the prompt and notices that get pasted along."""

import re

from envdoctor.sources.files import locks
from envdoctor.sources.files.document import Document

_ROW = re.compile(r"\s*([A-Za-z0-9][\w.-]*)\s+\(?(\d[^\s,)]*)", re.ASCII)  # pip 9 wrote `name (1.0)`
_NO_ROW = re.compile(r"[\s`-]*$|\s*(#|\[notice\]|WARNING|Note:|You |\S*\s*\S*[$>%])")


def read(document: Document) -> None:
    header = re.search(r"(?m)^ *Package +Version.*", document.text)
    editable = header[0].find("Editable") if header else -1
    for offset, line in zip(document.line_starts, document.split_lines(), strict=False):
        if header and offset < header.end():
            continue
        if row := _ROW.match(line):
            folder = (
                line[editable:].split()[0] if editable > 0 and line[editable : editable + 1].strip() else ""
            )
            document.add(locks.pinned(row[1], row[2], document.at(offset), folder))
        elif not _NO_ROW.match(line[:200]):
            document.skip("a line", document.at(offset), "not a name and a version")
