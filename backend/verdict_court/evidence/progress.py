"""How far a slow parser has come, for whoever waits for it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Progress = Callable[[int, int], None]

_listener: ContextVar[Progress | None] = ContextVar("progress", default=None)


def report_progress(done: int, total: int) -> None:
    """`done` of `total` scanned pages are read. Call it with 0 before the first, and again after each."""
    if listener := _listener.get():
        listener(done, total)


@contextmanager
def progress_to(listener: Progress) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
