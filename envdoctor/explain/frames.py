"""One frame of a traceback, in each of the ways that tools print it."""

import re
from typing import NamedTuple

_SITE = re.compile(r"(.*/(?:site|dist)-packages)/(?:[^/]+\.egg/)?(.+)")
_STANDARD = re.compile(
    r"<frozen |.*/(?:lib(?:64)?/(?:python|pypy)\d\.\d+t?|Lib|(?:Python\d+|envs/[^/]+)/lib)/"
)
_FILE = r"(?P<path>(?:[A-Za-z]:)?[^:\"]{1,500}\.(?:pyx?|pxi|ipynb)|<[^>]{1,100}>)"
_FORMS = [
    re.compile(form)
    for form in (
        r'File "(?P<path>[^"]{1,500})", line (?P<line>\d{1,9})(?:,? in (?P<function>(?:init )?[\w.<>]+))?',
        rf"^\s*File {_FILE}:(?P<line>\d{{1,9}})(?:, in (?P<function>[\w.<>]+)|$)",  # IPython 8
        r"^\s*(?:Cell|Input) (?P<path>In ?\[\d+\])(?:, line (?P<line>\d{1,9})|, in )",
        rf"^{_FILE}:(?P<line>\d{{1,9}})(?::? ?in ?(?P<function>[\w.<>]+)|:(?: \w+)?)$",  # pytest and rich
        rf"^{_FILE} in (?P<function>[\w.<>]+)(?:\(.*)?$",  # IPython 7 and Colab
    )
]


class Frame(NamedTuple):
    path: str  # with forward slashes
    line: int  # 0 when the log does not give it
    function: str
    number: int  # of the log's line
    source: str = ""

    @property
    def site(self) -> str:
        found = _SITE.match(self.path)
        return found[1] if found else ""

    @property
    def installed_path(self) -> str:
        """The path below site-packages; empty for a file that is not there."""
        found = _SITE.match(self.path)
        return found[2] if found else ""

    @property
    def standard(self) -> bool:
        return not self.site and bool(_STANDARD.match(self.path))

    @property
    def importing(self) -> bool:
        return self.function == "<module>" or self.function.startswith("init ")


def frame_in(text: str, number: int) -> tuple[Frame, int] | None:
    """The frame on this line, and the column where it starts."""
    if not ("File " in text or ".py" in text or " in " in text or "In[" in text or "In [" in text):
        return None
    for form in _FORMS:
        if found := form.search(text):
            parts = found.groupdict()
            path = re.sub(r"\\+", "/", parts["path"].strip())
            return Frame(
                path, int(parts.get("line") or 0), parts.get("function") or "", number
            ), found.start()
    return None
