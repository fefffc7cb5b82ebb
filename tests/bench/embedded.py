"""Times the pricing example on an embedded model, from a cold process, and prints it to be read.

python -m tests.bench.embedded [MODEL [DATA_DIR]]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import psutil

from tests.bench.rig import figure
from tests.support.court import VERDICT


def measure(model="local:HuggingFaceTB/SmolLM3-3B", data=None):
    command = [*VERDICT, "ask", "--example", "pricing", "--no-web", "--export", "trial.record.json"]
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("VERDICT_", "REDIS_"))}
    if models := os.environ.get("VERDICT_MODELS_DIR"):
        kept["VERDICT_MODELS_DIR"] = models
    with tempfile.TemporaryDirectory() as folder:
        started, peak = time.time(), 0
        trial = psutil.Popen(
            command, cwd=folder, env=kept | {"VERDICT_MODEL": model, "VERDICT_DATA_DIR": data or folder}
        )
        while trial.poll() is None:
            with suppress(psutil.NoSuchProcess):
                processes = [trial, *trial.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in processes))
            time.sleep(0.5)
        if trial.returncode:
            raise subprocess.CalledProcessError(trial.returncode, command)
        events = json.loads(Path(folder, "trial.record.json").read_bytes())["events"]
    found = next(event["timestamp"] for event in events if event["event_type"] == "research_complete")
    yield figure("To the findings", datetime.fromisoformat(found).timestamp() - started, " s", 120)
    yield figure("To the end", time.time() - started, " s", 420)
    yield figure("Peak memory", peak / 1e9, " GB", 5)


if __name__ == "__main__":
    sys.exit(not all(list(measure(*sys.argv[1:]))))
