"""A log, read: its failures, and ways to look for text in it."""

import bisect
import itertools
import re
from collections.abc import Iterator, Sequence

from envdoctor.explain.lines import Line, clean_lines
from envdoctor.explain.stream import read_blocks
from envdoctor.explain.tracebacks import Failure, find_failures

MAX_GAP = 400  # the most characters that `...` in a symptom stands for


class Log:
    def __init__(self, name: str, lines: Sequence[Line]) -> None:
        self.name, self.lines = name, lines
        self.failures = find_failures(lines)
        self.frames = list(dict.fromkeys(frame for failure in self.failures for frame in failure.frames))
        self.text, self._starts = _joined([line.text + "\n" for line in lines])
        # Without any white space, a message reads the same however it was wrapped.
        self._squeezed, self._squeezed_starts = _joined([squeeze(line.text) for line in lines])

    def search(self, pattern: str) -> Line | None:
        """The last line where a regular expression matches."""
        last = max((found.start() for found in re.finditer(pattern, self.text, re.MULTILINE)), default=None)
        return None if last is None or not self.lines else self._line_at(self._starts, last)

    def showing(self, symptom: str) -> Line | None:
        """The last line that shows a rule's symptom, in which `...` stands for any text."""
        head, *rest = [part for part in squeeze(symptom).split("...") if part] or ["\n"]
        for start in itertools.islice(self._occurrences(head), 1000):
            if self._followed_by(start + len(head), rest):
                return self._line_at(self._squeezed_starts, start)
        return None

    def line(self, number: int) -> Line:
        return self.lines[bisect.bisect_right(self.lines, number, key=lambda line: line.number) - 1]

    def failure_at(self, number: int) -> Failure | None:
        around = (failure for failure in reversed(self.failures) if failure.first <= number <= failure.last)
        return next(around, None)

    def _occurrences(self, text: str) -> Iterator[int]:
        end = len(self._squeezed)
        while (end := self._squeezed.rfind(text, 0, end)) >= 0:
            yield end

    def _followed_by(self, position: int, parts: Sequence[str]) -> bool:
        for part in parts:
            position = self._squeezed.find(part, position, position + MAX_GAP + len(part))
            if position < 0:
                return False
            position += len(part)
        return True

    def _line_at(self, starts: Sequence[int], offset: int) -> Line:
        return self.lines[min(bisect.bisect_right(starts, offset), len(self.lines)) - 1]


def read_log(path: str) -> Log:
    return Log("standard input" if path == "-" else path, clean_lines(read_blocks(path)))


def squeeze(text: str) -> str:
    return "".join(text.split())


def _joined(texts: Sequence[str]) -> tuple[str, list[int]]:
    return "".join(texts), [0, *itertools.accumulate(map(len, texts))]
