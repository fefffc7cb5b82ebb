"""Times reading, OCR and retrieval.

python -m tests.bench.documents
"""

import sys
import time
from statistics import median

from tests.support.documents import DECIDING_SENTENCE, long_report, make_pdf, read
from tests.support.pages import Sheet, picture_of
from verdict_court.evidence.retrieval import PassageIndex
from verdict_court.record.exhibits import Passage

TARGET_SECONDS = 5
OCR_SECONDS = 10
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


def check_growth() -> bool:
    pdfs = {pages: make_pdf(long_report(pages, deciding_page=1)) for pages in (100, 800)}
    few, many = (timed(lambda pdf=pdf: passages_of(pdf), runs=1)[0] / pages for pages, pdf in pdfs.items())
    return report(
        many < 1.5 * few, f"a page takes {few * 1000:.1f} ms among 100, and {many * 1000:.1f} ms among 800"
    )


def check_ocr() -> bool:
    """The first page includes loading the engine."""
    sheet, pages = Sheet(), long_report(3, deciding_page=2)
    for number, text in enumerate(pages):
        if number:
            sheet.add_page()
        sheet.image(
            picture_of(make_pdf([text]), scale=200 / 72).rotate(1, fillcolor=255), 0, 0, sheet.w, sheet.h
        )
    seconds, passages = timed(lambda: passages_of(sheet.bytes()), runs=1)
    right = sum(passage.text in " ".join(pages) for passage in passages)
    return report(
        seconds / len(pages) <= OCR_SECONDS
        and any(DECIDING_SENTENCE in passage.text for passage in passages),
        f"OCR: {seconds / len(pages):.1f} s a page of 450 words (target {OCR_SECONDS} s); "
        f"{right} of {len(passages)} passages exact",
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
    passed = all([check_long_pdf(), check_growth(), check_ocr()])
    time_small_record()
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
