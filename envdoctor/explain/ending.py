"""Which parts of a log bear on how it ended. A long run survives many errors before the one that stops it."""

import re

from envdoctor.explain.log import Log
from envdoctor.explain.tracebacks import FATAL, Failure

MAX_CHAINS = 5
# Failures that only pass on the news of an earlier one.
_ECHOES = re.compile(
    r"(CalledProcess|ChildFailed|BrokenPipe|ConnectionReset|EOF|Import|ExecutorLost|WorkerLost|Dist\w+)Error$"
    r"|Process(Exited|Raised)Exception$|BrokenProcessPool$|KeyboardInterrupt$|SystemExit$|\.Empty$|ExceptionGroup$"
)
_ECHO_MESSAGES = re.compile(
    r"exited unexpectedly|terminated with|[Cc]onnection (closed|reset) by peer|failed to (start|boot)"
)
_SEPARATE_FAILURES = r"^=+ (FAILURES|ERRORS) =+$|^(ERROR|FAIL): test|Exception Group Traceback"


class Ending:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.first_line = 0 if log.search(_SEPARATE_FAILURES) else _start_of_last_failure(log.failures)

    def includes(self, number: int) -> bool:
        return number >= self.first_line

    @property
    def chains(self) -> list[list[Failure]]:
        """The last few distinct failures, latest first, each after those it was raised from."""
        chains: dict[int, list[Failure]] = {}
        for failure in self.log.failures:
            if self.includes(failure.number):
                chains.setdefault(failure.chain, []).append(failure)
        distinct = {re.sub(r"\d", "", chain[-1].headline): chain for chain in chains.values()}
        return sorted(distinct.values(), key=lambda chain: -chain[-1].number)[:MAX_CHAINS]


def is_echo(failure: Failure) -> bool:
    return failure.kind == FATAL or bool(
        _ECHOES.search(failure.kind) or _ECHO_MESSAGES.search(failure.headline)
    )


def _start_of_last_failure(failures: list[Failure]) -> int:
    """Or 0, when that failure sends the reader further up."""
    traced = [failure for failure in failures if failure.frames]
    if not traced or is_echo(traced[-1]):
        return 0
    return min(failure.first for failure in traced if failure.chain == traced[-1].chain)
