"""The `# /// script` block of PEP 723."""

import re

from envdoctor.sources.files import pyproject, toml
from envdoctor.sources.files.document import Document


def read(document: Document) -> None:
    lines = document.split_lines()
    block = _block(document, [line.rstrip() for line in lines])
    # Blanking all but the block's TOML keeps every offset and line number.
    blanked = (
        f" {line[1:]}" if number in block else re.sub(r"[^\r\n]", " ", line)
        for number, line in enumerate(lines[: block.stop])
    )
    root = toml.load(document, "".join(blanked))
    document.python = root["requires-python"].text
    root["dependencies"].add_requirements()
    pyproject.read_uv(document, root["tool"]["uv"])


def _block(document: Document, lines: list[str]) -> range:
    """The lines between the opening and the last `# ///` of the comments that follow it."""
    if "# /// script" not in lines:
        return range(0)
    start, end = lines.index("# /// script") + 1, 0
    for number in range(start, len(lines)):
        if lines[number] != "#" and not lines[number].startswith("# "):
            break
        end = number if lines[number] == "# ///" else end
    if not end:
        raise document.refuse("the script block is never closed with `# ///`", start)
    return range(start, end)
