"""Which modules the standard library has in each version of Python."""

import sys


def _by_name(table: dict[tuple[int, int], str]) -> dict[str, tuple[int, int]]:
    return {name: version for version, names in table.items() for name in names.split()}


ADDED = _by_name(
    {
        (3, 7): "contextvars dataclasses importlib.resources",
        (3, 8): "importlib.metadata multiprocessing.shared_memory",
        (3, 9): "graphlib zoneinfo",
        (3, 11): "tomllib wsgiref.types",
        (3, 14): "annotationlib compression concurrent.interpreters string.templatelib",
    }
)
REMOVED = _by_name(
    {
        (3, 7): "fpectl",
        (3, 8): "macpath",
        (3, 9): "_dummy_thread dummy_threading",
        (3, 10): "_bootlocale formatter parser symbol",
        (3, 11): "binhex",
        (3, 12): "asynchat asyncore distutils imp smtpd",
        (3, 13): "aifc audioop cgi cgitb chunk crypt imghdr lib2to3 mailcap msilib nis nntplib ossaudiodev"
        " pipes sndhdr spwd sunau telnetlib tkinter.tix uu xdrlib",
    }
)
# The distributions that carry removed modules on. One is offered only if its wheel holds the module.
CARRIED_ON = (
    "aifc asynchat asyncore chunk imghdr mailcap nntplib pipes smtpd sndhdr sunau telnetlib uu xdrlib"
)
BACKPORTS = {name: f"standard-{name}" for name in CARRIED_ON.split()} | {
    "audioop": "audioop-lts",
    "cgi": "legacy-cgi",
    "cgitb": "legacy-cgi",
    "dataclasses": "dataclasses",
    "distutils": "setuptools",
}
WINDOWS_ONLY = {"_overlapped", "_winapi", "msvcrt", "nt", "winreg", "winsound"}
POSIX_ONLY = {"fcntl", "grp", "posix", "pwd", "resource", "syslog", "termios"}


def lacks(name: str, python: tuple[int, ...]) -> bool:
    """Whether other versions have this module, and `python` does not."""
    return python < ADDED.get(name, ()) or (name in REMOVED and python >= REMOVED[name])


def nearest_with(name: str) -> str:
    """The first version of Python that has an added module, or the last that has a removed one."""
    if name in REMOVED:
        return f"3.{REMOVED[name][1] - 1}"
    return f"3.{ADDED[name][1]}" if name in ADDED else ""


def is_standard(name: str) -> bool:
    """Whether any version has this top-level module."""
    return name in sys.stdlib_module_names or name in ADDED or name in REMOVED or name == "__main__"


def is_foreign(name: str, platform: str) -> bool:
    """Whether the module belongs to another operating system."""
    return name in (POSIX_ONLY if platform == "win32" else WINDOWS_ONLY)
