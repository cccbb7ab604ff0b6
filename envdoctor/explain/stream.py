"""Reading a log of any size in bounded memory, keeping the parts that say something new."""

import io
import json
import os
import stat
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from typing import BinaryIO, NamedTuple, TextIO, cast

from envdoctor.errors import InputError

BLOCK_CHARACTERS = 2**15
OPENING_BLOCKS = 32
ALARM_BLOCKS = 48
CLOSING_BLOCKS = 16
REMEMBERED_BYTES = 2**22

_ALARMS = (b"Error", b"ERROR", b"error:", b"Exception", b'File "', b"Killed", b"signal", b"core dumped")
# A progress line differs from the one before it only in its numbers and its bar.
_VARYING = b"0123456789#=>.- " + bytes(range(128, 256))


class Block(NamedTuple):
    position: int
    first_line: int
    text: str


def read_blocks(path: str) -> list[Block]:
    """The blocks worth reading of a file, or of standard input for "-", in their order."""
    if path == "-":
        return _select(_blocks(sys.stdin.buffer, "standard input"))
    try:
        with open(path, "rb", opener=_open_file_or_pipe) as file:
            return _select(_blocks(file, path))
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from None


def _open_file_or_pipe(path: str, flags: int) -> int:
    """A pipe is welcome, as in `explain <(docker logs web)`, but one with no writer must not block."""
    mode = os.stat(path).st_mode
    if stat.S_ISFIFO(mode) and sys.platform != "win32":
        descriptor = os.open(path, flags | os.O_NONBLOCK)
        os.set_blocking(descriptor, True)
        return descriptor
    if not stat.S_ISREG(mode):
        raise InputError(path, "not a file or a pipe")
    return os.open(path, flags)


def _blocks(file: BinaryIO, name: str) -> Iterator[Block]:
    raw = io.BufferedReader(cast(io.RawIOBase, file))
    encoding = json.detect_encoding(raw.peek(4)[:4])
    return _split(io.TextIOWrapper(raw, encoding, errors="replace", newline="\n"), name)


def _split(file: TextIO, name: str) -> Iterator[Block]:
    position, line = 0, 1
    while text := file.read(BLOCK_CHARACTERS) + file.readline(BLOCK_CHARACTERS):
        # A truncated log may hold a run of NULs, but only other data is full of undecodable bytes too.
        if position == 0 and "\0" in text and text.count("\ufffd") > len(text) / 20:
            raise InputError(name, "binary data, not a log; unpack it first if it is compressed")
        yield Block(position, line, text)
        position, line = position + 1, line + text.count("\n")


def _select(blocks: Iterable[Block]) -> list[Block]:
    """The first blocks with new kinds of line, the last with new alarms and their neighbours, the end."""
    opening: list[Block] = []
    alarming: deque[Block] = deque(maxlen=ALARM_BLOCKS)
    closing: deque[Block] = deque(maxlen=CLOSING_BLOCKS)
    shapes, follows_alarm = _Shapes(), False
    for block in blocks:
        new = shapes.new_in(block.text)
        if new and len(opening) < OPENING_BLOCKS:
            opening.append(block)
        alarms = any(alarm.translate(None, _VARYING) in new for alarm in _ALARMS)
        if alarms and closing and not follows_alarm:
            alarming.append(closing[-1])
        if alarms or follows_alarm:
            alarming.append(block)
        closing.append(block)
        follows_alarm = alarms
    return sorted({*opening, *alarming, *closing})


class _Shapes:
    """The kinds of line seen lately."""

    def __init__(self) -> None:
        self.seen: set[bytes] = set()
        self.size = 0

    def new_in(self, text: str) -> bytes:
        if self.size > REMEMBERED_BYTES:
            self.seen, self.size = set(), 0
        new = set(text.encode().translate(None, _VARYING).splitlines()) - self.seen
        self.seen |= new
        joined = b"\n".join(new)
        self.size += len(joined) + 64 * len(new)
        return joined
