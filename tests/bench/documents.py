"""Times reading and retrieval, and checks a folder of documents against its manifest.json.

python -m tests.bench.documents [FOLDER]
"""

import argparse
import json
import sys
import time
from pathlib import Path
from statistics import median

from tests.support.documents import DECIDING_SENTENCE, long_report, make_pdf, read
from verdict_court.evidence.retrieval import PassageIndex
from verdict_court.record.errors import BadInput
from verdict_court.record.exhibits import Passage

TARGET_SECONDS = 3
QUESTION = "Is there a risk that the supplier terminates our contract?"


def report(passed: bool, what: str) -> bool:
    print("ok  " if passed else "FAIL", what)
    return passed


def check_entry(folder: Path, entry: dict) -> bool:
    """An entry expects a `phrase` within one passage, or to `refuse`, whose first word names the cause."""
    name, expected = entry["file"], entry["expect"]
    try:
        passages = read(name, (folder / name).read_bytes()).passages
    except BadInput as refusal:
        cause = str(refusal).removeprefix(name)
        return report("refuse" in expected and expected["refuse"].split()[0] in cause, str(refusal))
    places = [p.locator for p in passages if "phrase" in expected and expected["phrase"] in p.text]
    return report(bool(places), f"{name}: {len(passages)} passages, phrase at {places[:1]}")


def passages_of(pdf: bytes) -> list[Passage]:
    excerpts = read("report.pdf", pdf).passages
    return [Passage(id=f"E1.{n}", exhibit="report.pdf", **e.model_dump()) for n, e in enumerate(excerpts, 1)]


def timed(work, runs: int):
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - start)
    return median(seconds), result


def check_long_pdf() -> bool:
    pages = long_report(200, deciding_page=140)
    pdf = make_pdf(pages)
    seconds, index = timed(lambda: PassageIndex(passages_of(pdf)), runs=3)
    # An index remembers its answers, so each query is asked once.
    searching, found = timed(lambda: index.search(QUESTION, 8), runs=1)
    words = sum(len(page.split()) for page in pages)
    return report(
        seconds <= TARGET_SECONDS and found[0].text == DECIDING_SENTENCE,
        f"200 pages, {words:,} words: read and indexed in {seconds:.2f} s (target {TARGET_SECONDS} s); "
        f"searched in {searching * 1000:.0f} ms, best passage on {found[0].locator}",
    )


def time_small_record() -> None:
    passages = passages_of(make_pdf(long_report(2, deciding_page=1)))

    def one_trial():
        index = PassageIndex(passages)
        return [index.search(f"{QUESTION} {number}", 8) for number in range(15)]

    print(
        f"     {len(passages)} passages: indexed and searched 15 times in {timed(one_trial, 9)[0] * 1000:.0f} ms"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    folder = parser.parse_args().folder
    manifest = json.loads((folder / "manifest.json").read_text("utf-8")) if folder else []
    results = [*(check_entry(folder, entry) for entry in manifest), check_long_pdf()]
    time_small_record()
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
