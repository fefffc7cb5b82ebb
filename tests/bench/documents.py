"""How long PDFs take to read: prose, dense tables and scans."""

import random
import time

from tests.bench.rig import figure
from tests.support.documents import DECIDING_SENTENCE, long_report, make_pdf, read
from tests.support.pages import Sheet, picture_of
from verdict_court.evidence.retrieval import PassageIndex

_QUESTION = "Is there a risk that the supplier terminates our contract?"


def _indexed(pdf):
    """The seconds that it took, the document, and its index."""
    started = time.perf_counter()
    document = read("report.pdf", pdf)
    index = PassageIndex(document.numbered("E1"))
    return time.perf_counter() - started, document, index


def _ledger(pages):
    """A table of 7 columns with no rules, and 50 rows on each page."""
    sheet, chance, places = Sheet(), random.Random(0), [40, 210, 280, 350, 420, 490, 560]
    for page in range(pages):
        if page:
            sheet.add_page()
        sheet.row(60, ["Customer", "Rent", "Power", "Water", "Staff", "Freight", "Other"], places, bold=True)
        for row in range(50):
            amounts = [f"{chance.randrange(100, 900_000):,}" for _ in places[1:]]
            sheet.row(76 + 14 * row, [f"Works {50 * page + row}", *amounts], places)
    return sheet.bytes()


def documents():
    seconds = {}
    for pages in (200, 800):
        seconds[pages], _, index = _indexed(make_pdf(long_report(pages, deciding_page=140)))
        assert index.search(_QUESTION, 8)[0].text == DECIDING_SENTENCE
    yield figure("200 pages of prose, read and indexed", seconds[200], " s", 5)
    yield figure("A page among 800, over one among 200", seconds[800] / seconds[200] / 4, at_most=1.5)
    taken, document, _ = _indexed(_ledger(200))
    assert sum(table.row_count for table in document.tables) == 10_000
    yield figure("200 pages of one table of 70,000 cells, read and indexed", taken, " s", 5)


def ocr():
    """The first page includes loading the engine."""
    sheet, pages = Sheet(), long_report(3, deciding_page=2)
    for number, text in enumerate(pages):
        if number:
            sheet.add_page()
        scan = picture_of(make_pdf([text]), scale=200 / 72).rotate(1, fillcolor=255)
        sheet.image(scan, 0, 0, sheet.w, sheet.h)
    seconds, document, _ = _indexed(sheet.bytes())
    assert any(DECIDING_SENTENCE in passage.text for passage in document.passages)
    exact = sum(passage.text in " ".join(pages) for passage in document.passages)
    what = f"OCR of a page of 450 words, with {exact} of {len(document.passages)} passages exact"
    yield figure(what, seconds / len(pages), " s", 10)
