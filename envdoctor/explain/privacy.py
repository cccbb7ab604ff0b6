"""Taking credentials and user names out of what is quoted from a log."""

import contextlib
import getpass
import re

from envdoctor.report.plain import without_credentials

_SECRET_NAME = r"[\w-]{0,40}(?:token|secret|passw(?:or)?d|pwd|[_-]key|apikey|credentials?|cookie)"
_SECRETS = [
    re.compile(pattern)
    for pattern in (
        rf"""(?i)(\b{_SECRET_NAME}(?:[_-](?:key|id))?["']? ?[=:] ?)(?:b?"[^"]*"|b?'[^']*'|[^\s,;)]+)""",
        rf"(?i)(--{_SECRET_NAME}(?: +|', '))[^\s'-][^\s']*",
        r"(\b(?:Bearer|Basic|[Aa]uthorization\W{1,4}[Tt]oken) )[\w.~+/=-]{8,}",
        r"()\b(?:hf_|gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_live_|xox[a-z]-|pypi-|AIza)(?=[a-z_-]*[A-Z\d])[\w-]{16,}",
        r"()\b(?:A[KS]IA[A-Z\d]{16}|eyJ[\w-]{8,}\.[\w-]+\.[\w-]*)",
    )
]
_HOME = re.compile(
    r"(?i)((?:/home\d*|/Users|[a-z]:\\+Users|/scratch|/tmp/pytest-of)[/\\-]+)([^/\\\s\"':]+(?: \w+(?=\\))?)"
)
_ADDRESS = re.compile(r"(?<![\w.+*-])([\w.+-]{1,64})@[A-Za-z][\w.-]*")
_IMPERSONAL = {"root", "user", "runner", "app", "admin", "ubuntu", "python", "data", "test", "dev"}


def without_secrets(text: str) -> str:
    text = without_credentials(text)
    for pattern in _SECRETS:
        text = pattern.sub(r"\1***", text)
    return text


def user_names(text: str) -> set[str]:
    """The names in home folders and shell prompts, and that of whoever runs envdoctor."""
    names = {name for _, name in _HOME.findall(text)} | set(re.findall(r"\b(\w{1,32})@[\w.-]+:[~/]", text))
    with contextlib.suppress(OSError, KeyError):  # a container's user may have no name
        names.add(getpass.getuser())
    return {name for name in names if len(name) > 2 and name.lower() not in _IMPERSONAL}


def anonymous(text: str, names: set[str]) -> str:
    text = _ADDRESS.sub("USER@HOST", _HOME.sub(r"\1USER", without_secrets(text)))
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", "USER", text)
    return text
