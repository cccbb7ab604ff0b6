"""Reading and writing users' text files."""

import json
import os
import stat
from typing import NamedTuple

from envdoctor.errors import InputError

MAX_FILE_BYTES = 64 * 2**20


class Text(NamedTuple):
    content: str  # with its line ends as they are
    encoding: str


def read_bytes(path: str | os.PathLike[str], limit: int = MAX_FILE_BYTES) -> bytes:
    """Read a regular file. A named pipe or a device would block or never end."""
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise InputError(path, "not a regular file")
        if status.st_size > limit:
            raise InputError(path, f"larger than the limit of {limit // 2**20} MiB")
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from None


def read_or_empty(path: str | os.PathLike[str], limit: int = MAX_FILE_BYTES) -> bytes:
    """For an installed file or a source file, whose absence is no fault of the user's input."""
    try:
        return read_bytes(path, limit)
    except InputError:
        return b""


def read_leniently(path: str | os.PathLike[str]) -> str:
    """The same as text. An old author's name in Latin-1 does no harm."""
    return read_or_empty(path).decode("utf-8-sig", "replace")


def decode(data: bytes, path: object) -> Text:
    encoding = json.detect_encoding(data)
    try:
        return Text(data.decode(encoding), encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(path, f"not valid {encoding} ({error.reason}); save it as UTF-8", line) from None


def read_text(path: str | os.PathLike[str], limit: int = MAX_FILE_BYTES) -> Text:
    return decode(read_bytes(path, limit), path)


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Leave the file either old or new, with its mode, and behind the same symlink."""
    real = os.path.realpath(path)
    scratch = f"{real}.{os.urandom(4).hex()}.tmp"
    try:
        with open(scratch, "xb") as file:
            if os.path.exists(real):
                os.chmod(scratch, stat.S_IMODE(os.stat(real).st_mode))
            file.write(data)
        os.replace(scratch, real)
    finally:
        if os.path.exists(scratch):
            os.unlink(scratch)


def shown(path: str | os.PathLike[str]) -> str:
    """A path as reports give it: relative when inside the current folder, with forward slashes."""
    full = os.path.abspath(path)
    return full.removeprefix(os.path.join(os.getcwd(), "")).replace(os.sep, "/")


def is_inside(path: str, folder: str) -> bool:
    """Whether it is the folder or lies under it. Both are absolute."""
    return os.path.join(path, "").startswith(os.path.join(folder, ""))


def write_output(path: str, text: str) -> None:
    """A report, to a path that the user named."""
    data = f"{text}\n".encode(errors="backslashreplace")
    if os.path.exists(path) and not os.path.isfile(path):  # a device or a pipe cannot be replaced
        with open(path, "wb") as stream:
            stream.write(data)
    else:
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        write_atomically(path, data)
