"""Times one whole trial of the example memo on an embedded model, from a cold process, and prints it to be read.

python -m tests.bench.embedded [MODEL]
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil

from tests.support.court import VERDICT
from verdict_court.service import examples

MOST_SECONDS, MOST_GB = 240, 4


def measure(model):
    example = examples.find("pricing")
    memo = next(path for path in examples.files(example) if path.suffix == ".pdf")
    command = [*VERDICT, "ask", example.question, "--file", memo, "--no-web"]
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("VERDICT_", "REDIS_"))}
    if models := os.environ.get("VERDICT_MODELS_DIR"):
        kept["VERDICT_MODELS_DIR"] = models
    with tempfile.TemporaryDirectory() as folder:
        started, peak = time.monotonic(), 0
        trial = psutil.Popen(
            command, cwd=folder, env=kept | {"VERDICT_MODEL": model, "VERDICT_DATA_DIR": folder}
        )
        while trial.poll() is None:
            with suppress(psutil.NoSuchProcess):
                processes = [trial, *trial.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in processes))
            time.sleep(0.5)
    if trial.returncode:
        raise subprocess.CalledProcessError(trial.returncode, command)
    return time.monotonic() - started, peak / 1e9


if __name__ == "__main__":
    seconds, gigabytes = measure(sys.argv[1] if sys.argv[1:] else "local:HuggingFaceTB/SmolLM2-1.7B-Instruct")
    print(f"{seconds:.0f} s (target {MOST_SECONDS}), {gigabytes:.2f} GB at the peak (target {MOST_GB})")
    sys.exit(seconds > MOST_SECONDS or gigabytes > MOST_GB)
