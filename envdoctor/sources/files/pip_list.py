"""The table that `pip list` prints, also with the prompt and notices that get pasted along."""

import re

from envdoctor.sources.files import locks
from envdoctor.sources.files.document import Document

_ROW = re.compile(r"(?<![^\r\n])[ \t]*([A-Za-z0-9][\w.-]*)[ \t]+(\d\S*)([^\r\n]*)")


def read(document: Document) -> None:
    header = re.search(r"(?m)^[ \t]*Package +Version[^\r\n]*", document.text)
    editable = header[0].find("Editable") if header else -1
    for row in _ROW.finditer(document.text, header.end() if header else 0):
        folder = (
            row[0][editable:].split()[:1] if editable > 0 and row[0][editable : editable + 1].strip() else []
        )
        document.add(locks.pinned(row[1], row[2], document.at(row.start(1)), "".join(folder)))
