"""Times reading and retrieval.

python -m tests.bench.documents
"""

import sys
import time
from statistics import median

from tests.support.documents import DECIDING_SENTENCE, long_report, make_pdf, read
from verdict_court.evidence.retrieval import PassageIndex
from verdict_court.record.exhibits import Passage

TARGET_SECONDS = 5
QUESTION = "Is there a risk that the supplier terminates our contract?"


def report(passed: bool, what: str) -> bool:
    print("ok  " if passed else "FAIL", what)
    return passed


def passages_of(pdf: bytes) -> list[Passage]:
    excerpts = read("report.pdf", pdf).passages
    return [
        Passage(id=f"E1.{n}", exhibit="report.pdf", locator=e.locator, text=e.text)
        for n, e in enumerate(excerpts, 1)
    ]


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
    passed = check_long_pdf()
    time_small_record()
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
