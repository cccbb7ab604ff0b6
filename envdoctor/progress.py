"""A progress bar on stderr, for work that turns out to be slow."""

import sys
import threading
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")
QUIET_SECONDS = 1.0


def track(items: Iterable[T], description: str, total: int | None = None) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from items
        return
    bars: list[Progress] = []
    done = 0
    timer = threading.Timer(QUIET_SECONDS, lambda: bars.append(_start(description, total, done)))
    timer.start()
    try:
        for done, item in enumerate(items, 1):
            for bar in bars:
                bar.update(bar.task_ids[0], completed=done)
            yield item
    finally:
        timer.cancel()
        timer.join()
        for bar in bars:
            bar.stop()


def _start(description: str, total: int | None, done: int) -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
    )
    bar = Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()
    )
    bar.add_task(description, total=total, completed=done)
    bar.start()
    return bar
