"""What `conda list` prints: its table, `--export` and `--explicit`."""

import re

from envdoctor.sources.files import conda
from envdoctor.sources.files.document import Document, Place, Selection


def read(document: Document) -> None:
    if platform := re.search(r"(?m)^# platform: (\S+)", document.text):
        document.selections[""] = Selection(("",), platforms=conda.platforms_of((platform[1],)))
    for line in re.finditer(r"(?<![^\r\n])[ \t]*([^#@\s][^#\r\n]*)", document.text):
        spec, start = line[1].rstrip(), line.start(1)
        columns = spec.split()
        if len(columns) in (3, 4) and columns[1][0].isalnum():
            found = conda.requirement(document, columns[0], f"={columns[1]}={columns[2]}", document.at(start))
            if found:
                document.add(found)
        else:
            conda.add_spec(document, spec, Place((start, start + len(spec)), "lines"))
