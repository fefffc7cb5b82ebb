"""How long reports and proofs take: `python -m tests.bench.downloads`."""

import tempfile
import time
from statistics import median

from tests.support.court import MEMO, running_court
from tests.support.model import MockModel
from verdict_court import logs
from verdict_court.record.limits import MAX_TRIAL_CHARS

DOWNLOADS = ("export/markdown", "export/pdf", "export/docx", "record", "proof")


def timed(court, path):
    started = time.perf_counter()
    response = court.get(path).raise_for_status()
    return time.perf_counter() - started, len(response.content)


def downloads():
    logs.configure("ERROR")
    with (
        tempfile.TemporaryDirectory() as folder,
        MockModel().running() as model,
        running_court(**model.environment, VERDICT_DATA_DIR=folder, VERDICT_RATE_LIMIT="0") as court,
    ):
        for copies in (1, MAX_TRIAL_CHARS // (len(MEMO) + 1)):
            text = f"{MEMO}\n" * copies
            trial = court.trial(documents=[{"name": "memo.txt", "text": text}])["decision"]["id"]
            assert court.ok("GET", f"/{trial}/proof")["overall_passed"]
            for paper in DOWNLOADS:
                seconds, sizes = zip(*(timed(court, f"/{trial}/{paper}") for _ in range(3)), strict=True)
                print(f"{len(text):>9,} characters  {paper:<16}{median(seconds):6.2f} s{sizes[0]:>12,} bytes")


if __name__ == "__main__":
    downloads()
