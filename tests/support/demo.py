"""Serves Verdict on the mock model, for work on the courtroom: `python -m tests.support.demo [PORT]`."""

import sys
import tempfile
from pathlib import Path

from tests.support.court import Process
from tests.support.model import MockModel

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, MockModel(0.25, 275).running() as model:
        environment = model.environment | {"VERDICT_DATA_DIR": folder}
        with Process(Path(folder), environment, port=int(sys.argv[1]) if sys.argv[1:] else 8000) as server:
            print(server.ready().url, flush=True)
            server.process.wait()
