"""Processes that summarise files.

`multiprocessing` would either fork a process that has threads, or start one that imports the caller's
script and has the checked project's folder on its path.
"""

import contextlib
import gc
import marshal
import os
import queue
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import cast

from envdoctor import cache
from envdoctor.inspection.source.store import Digest, packed_summary

Result = tuple[Digest, bytes]
BATCH = 8
PROGRAM = f"import sys; sys.path += sys.argv[1:]; from {__name__} import serve; serve()"


class Workers(contextlib.AbstractContextManager["Workers"]):
    def __init__(self, count: int, python: tuple[int, ...]) -> None:
        self.count, self.python = count, python
        self.started: list[subprocess.Popen[bytes]] = []
        self._idle: queue.SimpleQueue[subprocess.Popen[bytes]] = queue.SimpleQueue()
        self._threads = ThreadPoolExecutor(count)

    def summarise(self, paths: Sequence[str]) -> Iterator[Result | None]:
        """None for a file whose worker failed, which the caller can then summarise itself."""
        with contextlib.suppress(OSError):
            while len(self.started) < self.count:
                self.started.append(_start())
                self._idle.put(self.started[-1])
        batches = [paths[first : first + BATCH] for first in range(0, len(paths), BATCH)]
        return (result for results in self._threads.map(self._ask, batches) for result in results)

    def _ask(self, paths: Sequence[str]) -> Sequence[Result | None]:
        if self.started:
            worker = self._idle.get()
            assert worker.stdin and worker.stdout
            try:
                worker.stdin.write(marshal.dumps((list(paths), self.python)))
                worker.stdin.flush()
                return cast(list[Result], marshal.load(worker.stdout))
            except (OSError, EOFError, ValueError):
                pass
            finally:
                self._idle.put(worker)
        return [None] * len(paths)

    def __exit__(self, *_: object) -> None:
        for worker in self.started:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self.started:
            with contextlib.suppress(OSError), worker:
                pass


def _start() -> subprocess.Popen[bytes]:
    """Its path has only the standard library and the folder that holds envdoctor."""
    command = [sys.executable, "-I", "-S", "-c", PROGRAM, os.path.dirname(cache.PACKAGE)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def serve() -> None:
    gc.disable()  # syntax trees hold no cycles
    while True:
        paths, python = marshal.load(sys.stdin.buffer)
        sys.stdout.buffer.write(marshal.dumps([packed_summary(path, python) for path in paths]))
        sys.stdout.buffer.flush()
