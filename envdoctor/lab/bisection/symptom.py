"""How a run failed, so that another failure is not taken for the same one."""

import re
from typing import NamedTuple

from envdoctor.process import TIMED_OUT, Outcome

RAISED = re.compile(r"^(?:E +| *\| )?((?:\w+\.)*\w*(?:Error|Exception|Warning|Exit)(?::.*)?)$", re.MULTILINE)
AFTER_FRAMES = re.compile(r"^ +File \".*\n(?: .*\n)*(\S.*)", re.MULTILINE)
VARYING = re.compile(r"(?:[A-Za-z]:)?(?:[/\\][^\s/\\'\"()]+){2,}|\b0x[0-9a-fA-F]+|\b\d+(?:\.\d+)*\b")
INSTALLED = re.compile(r"(?:site|dist)-packages[/\\](\w+)")
COMPARED_CHARACTERS = 100


class Symptom(NamedTuple):
    line: str  # the error, the signal, or the exit status
    modules: tuple[str, ...] = ()  # installed ones that the output passes through, innermost first

    @property
    def pattern(self) -> str:
        """With `...` for the paths, addresses and numbers that differ from run to run, as in a rule."""
        return VARYING.sub("...", self.line)

    def is_like(self, other: "Symptom") -> bool:
        return self.pattern[:COMPARED_CHARACTERS] == other.pattern[:COMPARED_CHARACTERS]


def symptom_of(outcome: Outcome) -> Symptom:
    output = outcome.output.replace("\r\n", "\n")
    return Symptom(_line(outcome, output).strip(), tuple(dict.fromkeys(reversed(INSTALLED.findall(output)))))


def _line(outcome: Outcome, output: str) -> str:
    if outcome.timed_out:
        return TIMED_OUT
    if outcome.status < 0:
        return output.rpartition("\n")[2]
    errors = [*RAISED.finditer(output), *AFTER_FRAMES.finditer(output)]
    return max(errors, key=lambda found: found.start(1))[1] if errors else f"exit status {outcome.status}"
