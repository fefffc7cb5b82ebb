"""A process that reads files for the server. Jobs come pickled on stdin, and messages leave on stdout."""

import gc
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from importlib import import_module
from queue import SimpleQueue

from verdict_court.evidence.progress import progress_to
from verdict_court.record.errors import VerdictError


def _take_jobs(jobs: SimpleQueue[Callable[[], object]]) -> None:
    """The pipe closes when the server ends, however it ends. That ends this process, even in a job."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _outcome(job: Callable[[], object]) -> tuple[str, object]:
    try:
        return "done", job()
    except VerdictError as refusal:
        return "refused", refusal
    except Exception as error:
        # Its message may quote the file.
        return "failed", (type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


def main() -> None:
    # Whatever a library prints must not get among the messages.
    messages = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def send(kind: str, value: object) -> None:
        pickle.dump((kind, value), messages)
        messages.flush()

    # A large table is millions of objects and no cycles. Looking for some took a sixth of its time.
    gc.set_threshold(100_000)
    # While nobody waits.
    import_module("verdict_court.service.parsing")
    import_module("verdict_court.evidence.pictures")
    jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
    threading.Thread(target=_take_jobs, args=(jobs,), daemon=True).start()
    with progress_to(lambda done, total: send("progress", (done, total))):
        while True:
            send(*_outcome(jobs.get()))


if __name__ == "__main__":
    main()
