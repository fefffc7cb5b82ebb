"""A parser that misbehaves as its file's name says. It runs in the real parser's process."""

import os
import signal
import time
from pathlib import Path

from verdict_court.evidence.progress import report_progress
from verdict_court.service import parser_pool, parsing


def _by_name(exhibit_id, name, data, secrets):
    match name:
        case "crash.pdf":
            os.kill(os.getpid(), signal.SIGKILL)
        case "bug.pdf":
            raise KeyError(data)
        case "endless.pdf":
            time.sleep(600)
        case "greedy.pdf":
            held = b"x" * 400 * 2**20
            time.sleep(len(held))
        case "scan.pdf":
            # Its bytes name a folder. A file in it lets each of three pages be read.
            folder = Path(data.decode())
            (folder / "pid").write_text(str(os.getpid()))
            print("What a library prints is no message.", flush=True)
            for done in range(3):
                report_progress(done, 3)
                while not (folder / f"page-{done + 1}").exists():
                    time.sleep(0.01)
            report_progress(3, 3)
            name, data = "scan.txt", b"The rent is $6,000 a month."
    return parsing.parse_upload(exhibit_id, name, data, secrets)


def misbehave(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    monkeypatch.setattr("verdict_court.service.uploads.parse_upload", _by_name)
    # Those that are running cannot import this module.
    parser_pool.end_idle()
