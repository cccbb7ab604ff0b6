"""What a shared library needs and offers."""

import struct
from typing import NamedTuple

from elftools.common.exceptions import ELFError
from elftools.elf.dynamic import DynamicSection
from elftools.elf.elffile import ELFFile

SYMBOL = struct.Struct("<IBBHQQ")
GLOBAL_BINDING = 1
UNDEFINED = 0


class Library(NamedTuple):
    needed: tuple[str, ...] = ()  # the file names of other libraries
    undefined: tuple[bytes, ...] = ()  # symbols that the loader must find
    names: bytes = b""  # its string table, which holds every symbol that it defines


def read_library(path: str, *, undefined: bool = False) -> Library:
    """Empty for what is not 64-bit little-endian ELF."""
    try:
        with open(path, "rb") as file:
            elf = ELFFile(file)
            dynamic, symbols, names = map(elf.get_section_by_name, (".dynamic", ".dynsym", ".dynstr"))
            if not (
                isinstance(dynamic, DynamicSection)
                and symbols
                and names
                and elf.elfclass == 64
                and elf.little_endian
            ):
                return Library()
            table = names.data()
            needed = tuple(_string(table, tag["d_val"]).decode() for tag in dynamic.iter_tags("DT_NEEDED"))
            return Library(needed, _undefined(symbols.data(), table) if undefined else (), table)
    except (OSError, ELFError, ValueError, struct.error):
        return Library()


def _undefined(symbols: bytes, table: bytes) -> tuple[bytes, ...]:
    """pyelftools takes seconds to build an object for each symbol of a large library."""
    rows = SYMBOL.iter_unpack(symbols)
    return tuple(
        _string(table, name)
        for name, info, _, section, _, _ in rows
        if section == UNDEFINED and info >> 4 == GLOBAL_BINDING
    )


def _string(table: bytes, offset: int) -> bytes:
    return table[offset : table.index(b"\0", offset)]
