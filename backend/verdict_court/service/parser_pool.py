"""Runs work on a file in a process of its own, so that a crash or an overrun costs that file alone.

The cap is on resident memory, and is watched from outside: a limit on address space breaks threaded libraries.
"""

import asyncio
import atexit
import pickle
import subprocess
import sys
import time
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, cast

import psutil
import structlog

from verdict_court.evidence.progress import Progress
from verdict_court.record import limits
from verdict_court.record.errors import BadInput, TooLarge

Value = TypeVar("Value")

_READING = 4
_READING_FOR_ONE_OWNER = 3
_SHOWING = 2
_MOST_IDLE = 2
_MOST_IDLE_BYTES = 400 * 2**20
_WATCH_SECONDS = 0.05
_log = structlog.get_logger()
# Each waits on a pipe for minutes, so they stand apart from the threads that the rest of the server needs.
_threads = ThreadPoolExecutor(_READING + _SHOWING, "parser")


class _Process:
    def __init__(self) -> None:
        # -P: a file in the working folder must not stand in for a module.
        self.child = subprocess.Popen(
            [sys.executable, "-P", "-m", "verdict_court.service.parser_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.heard_at = time.monotonic()

    def exchange(self, job: Callable[[], object], progress: Progress) -> tuple[str, Any]:
        """Blocks until the job ends or the process dies."""
        assert self.child.stdin and self.child.stdout
        try:
            pickle.dump(job, self.child.stdin)
            self.child.stdin.flush()
            while (message := pickle.load(self.child.stdout))[0] == "progress":
                self.heard_at = time.monotonic()
                progress(*message[1])
        except (OSError, EOFError, pickle.UnpicklingError):
            return "failed", ("a crash", "")
        return message[0], message[1]

    def memory(self) -> int:
        try:
            return psutil.Process(self.child.pid).memory_info().rss
        except psutil.NoSuchProcess:
            return 0

    def end(self) -> None:
        with suppress(OSError), self.child:
            self.child.kill()


# They keep nothing from one job to the next, so every server in this process shares them.
_idle: deque[_Process] = deque()


def warm_up() -> None:
    """Starts a process if none is ready, and does not wait for it."""
    if not _idle:
        _idle.append(_Process())


@atexit.register
def end_idle() -> None:
    while _idle:
        _idle.pop().end()


def _take() -> _Process:
    while _idle:
        if (process := _idle.pop()).child.poll() is None:
            return process
        process.end()
    return _Process()


def _give_back(process: _Process, sound: bool) -> None:
    if sound and len(_idle) < _MOST_IDLE and process.memory() < _MOST_IDLE_BYTES:
        _idle.append(process)
    else:
        process.child.kill()
        _threads.submit(process.end)
        if sound:
            warm_up()


def _check_caps(process: _Process, name: str) -> None:
    if process.memory() > limits.MAX_PARSER_BYTES:
        past = f"needs more memory to read than the limit of {limits.MAX_PARSER_BYTES // 2**20:,} MB"
    elif time.monotonic() - process.heard_at > limits.MAX_PARSER_SECONDS:
        past = f"takes longer to read than the limit of {limits.MAX_PARSER_SECONDS} s"
    else:
        return
    raise TooLarge(f"{name} {past}. Send only the part that matters.")


async def _run(name: str, job: Callable[[], Value], progress: Progress | None = None) -> Value:
    loop, process, kind = asyncio.get_running_loop(), _take(), "failed"

    def pass_on(done: int, total: int) -> None:
        if progress:
            loop.call_soon_threadsafe(progress, done, total)

    process.heard_at = time.monotonic()
    try:
        exchange = loop.run_in_executor(_threads, process.exchange, job, pass_on)
        while (await asyncio.wait([exchange], timeout=_WATCH_SECONDS))[1]:
            _check_caps(process, name)
        kind, value = exchange.result()
    finally:
        _give_back(process, sound=kind != "failed")
    if kind == "refused":
        raise value
    if kind == "failed":
        cause, traceback = value
        _log.error("parser_failed", error=cause, traceback=traceback)
        raise BadInput(
            f"{name} could not be read: its reader ended with {cause}. Open it, save a new copy and send that."
        )
    return cast(Value, value)


class ParserPool:
    """A job is a function that can be pickled. `name` is its file's, for a refusal. Cancelling ends the job."""

    def __init__(self) -> None:
        self._reading = asyncio.Semaphore(_READING)
        self._reading_for = defaultdict[str, asyncio.Semaphore](
            lambda: asyncio.Semaphore(_READING_FOR_ONE_OWNER)
        )
        self._showing = asyncio.Semaphore(_SHOWING)

    async def read(
        self, owner: str, name: str, job: Callable[[], Value], progress: Progress | None = None
    ) -> Value:
        """One owner's long scans leave room for other people's files."""
        async with self._reading_for[owner], self._reading:
            return await _run(name, job, progress)

    async def show(self, name: str, job: Callable[[], Value]) -> Value:
        """For what a click waits for. It never queues behind a reading."""
        async with self._showing:
            return await _run(name, job)
