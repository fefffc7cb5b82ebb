"""PDF: each page from its text layer, or by OCR if it is a scan."""

import re
import threading
from collections.abc import Iterator
from contextlib import closing

import numpy as np
import pypdfium2 as pdfium
from PIL import Image
from pypdfium2 import raw

from verdict_court.evidence.blocks import (
    Gap,
    Oversized,
    Piece,
    Unreadable,
    damaged,
    password_protected,
    too_much_text,
)
from verdict_court.evidence.parsers.pdf_drawing import Drawing, drawing_of, turned
from verdict_court.evidence.parsers.pdf_layout import lay_out, pages_named
from verdict_court.evidence.parsers.pdf_marks import Marks, add_comments, add_fields, add_ticks, take_marks
from verdict_court.evidence.parsers.pdf_page import (
    BY_OCR,
    HANDWRITTEN,
    ILLEGIBLE,
    PICTURED,
    UNNAMED,
    Page,
    Rect,
)
from verdict_court.evidence.parsers.pdf_text import Ink, TextLayer, Word, seen
from verdict_court.evidence.progress import report_progress
from verdict_court.record.limits import MAX_PAGES, MAX_SCANNED_PAGES, MAX_TRIAL_CHARS

# PDFium is not thread-safe, even across documents.
_PDFIUM = threading.Lock()
_NOT_A_LETTER = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uefff\uf100-\uf8ff\ufffd]")
STAMP_CHARS = 100
"""What a scanner or a signing service prints across a scan is no longer than this."""
MARGIN = 0.1
INK_PIXELS = 1_000
OCR_PIXELS = 2_400


def read_pdf(data: bytes) -> Iterator[Piece]:
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(data)) as document:
            pages, unread = _read_pages(document)
            has_attachments = document.count_attachments() > 0
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise (password_protected() if is_locked else damaged("a PDF")) from None
    yield from lay_out(pages)
    if has_attachments:
        yield Gap("The files that are attached inside it were not read. Send those that matter on their own.")
    if unread:
        yield Gap(
            f"Not read, since more than {MAX_SCANNED_PAGES} pages need OCR: {pages_named(unread)}. "
            "Send those that matter in a file of their own.",
            hides_text=True,
        )


def _read_pages(document: pdfium.PdfDocument) -> tuple[list[Page], list[int]]:
    if len(document) > MAX_PAGES:
        raise Oversized(
            f"has {len(document):,} pages, past the limit of {MAX_PAGES:,}. Send only the pages that matter."
        )
    if document.get_formtype() == raw.FORMTYPE_XFA_FULL:
        raise Unreadable(
            "is an XFA form, which only Adobe Reader shows. Print it to PDF there, and send that."
        )
    if document.get_formtype() == raw.FORMTYPE_ACRO_FORM:
        document.init_forms()
    pages: list[Page] = []
    scanned: list[int] = []
    characters = 0
    for index in range(len(document)):
        page, is_scan = _text_page(document, index)
        pages.append(page)
        scanned += [page.number] * is_scan
        characters += sum(len(run.text) for run in page.runs)
        if characters > MAX_TRIAL_CHARS:
            raise too_much_text()
        if len(scanned) > max(MAX_SCANNED_PAGES, len(document) // 2):
            raise Oversized(
                f"has more scanned pages than the limit of {MAX_SCANNED_PAGES}. Send only the pages that "
                "matter, or save it with a text layer, as a scanner's “searchable PDF” is."
            )
    if len(scanned) > MAX_SCANNED_PAGES:
        return pages, scanned
    for done, number in enumerate(scanned):
        from verdict_court.evidence.parsers.ocr import recognise

        report_progress(done, len(scanned))
        with closing(document[number - 1]) as source:
            pages[number - 1] = _better(recognise(_picture(source, OCR_PIXELS), number), pages[number - 1])
    if scanned:
        report_progress(len(scanned), len(scanned))
    return pages, []


def _better(recognised: Page, typed: Page) -> Page:
    """The text layer is exact, so it stays if OCR finds no more than that."""
    found, known = (sum(len(run.text) for run in page.runs) for page in (recognised, typed))
    if known and found <= 1.2 * known:
        typed.notes.add(ILLEGIBLE)
        return typed
    recognised.comments = typed.comments
    return recognised


def _text_page(document: pdfium.PdfDocument, index: int) -> tuple[Page, bool]:
    """The page's text layer, and whether it needs OCR."""
    source = document[index]
    marks = take_marks(source)
    if marks.are_printed:
        source.close()
        source = document[index]
    with closing(source), closing(source.get_textpage()) as text_page:
        if text_page.count_chars() > MAX_TRIAL_CHARS:
            raise too_much_text()
        layer = TextLayer(text_page, _turns_shown(source))
        page = _empty_page(source, index + 1, layer.turns)
        if min(source.get_size()) < 1 or not page.bounds.area > 0:
            return page, False
        drawing = drawing_of(source, layer.turns)
        page.across, page.down, page.shades = drawing.across, drawing.down, drawing.shades
        words = list(layer.words())
        text = "".join(word.text for word in words)
        # Fonts that do not say which letters they draw.
        if len(_NOT_A_LETTER.findall(text)) > 0.3 * len(text):
            return page, True
        covered = sum(picture.area for picture in drawing.pictures) / max(page.bounds.area, 1)
        if covered > 0.5 and 2 * sum(word.style.is_invisible for word in words) > len(words):
            # A scan that has had OCR already, which left its words unseen behind the picture.
            page.is_ocr = True
            page.notes.add(BY_OCR)
            add_comments(page, marks, words, layer.turns)
            layer.add_runs(words, page)
            return page, False
        if words or marks.ticks or marks.fields or marks.comments:
            _add_what_shows(page, source, layer, words, drawing, marks)
    body = sum(len(run.text) for run in page.runs if MARGIN < page.height_at(run.baseline) < 1 - MARGIN)
    if body > STAMP_CHARS or (page.runs and covered <= 0.25):
        large = [picture for picture in drawing.pictures if picture.area > 0.1 * page.bounds.area]
        if any(sum(picture.holds(*run.middle) for run in page.runs) < 5 for picture in large):
            page.notes.add(PICTURED)
        # Letters that were turned into outlines, under a header that was not.
        return page, not body and drawing.shapes > 500
    return page, bool(drawing.pictures) or drawing.shapes > len(drawing.across) + len(drawing.down)


def _add_what_shows(
    page: Page, source: pdfium.PdfPage, layer: TextLayer, words: list[Word], drawing: Drawing, marks: Marks
) -> None:
    rotation = (_turns_shown(source) - layer.turns) % 4 * 90
    ink = Ink(np.asarray(_picture(source, INK_PIXELS, rotation)), page.bounds)
    words = seen(words, ink, page)
    add_comments(page, marks, words, layer.turns)
    page.notes |= {HANDWRITTEN} if marks.has_handwriting else set()
    page.notes |= {UNNAMED} if layer.has_unnamed_signs else set()
    layer.tick(words, ink)
    layer.strike(words, page, marks.strike_rules(layer.turns))
    layer.add_runs(words, page)
    add_fields(page, marks, layer.turns)
    add_ticks(page, marks, drawing.squares, ink, layer.turns)


def _turns_shown(source: pdfium.PdfPage) -> int:
    return int(-source.get_rotation() // 90 % 4)


def _empty_page(source: pdfium.PdfPage, number: int, turns: int) -> Page:
    bounds, turns_shown = Rect(*source.get_bbox()), _turns_shown(source)
    whole = turned(bounds, turns_shown)
    width, height = max(whole.right - whole.left, 1), max(whole.bottom - whole.top, 1)

    def shown(rect: Rect) -> Rect:
        left, top, right, bottom = turned(turned(rect, turns), turns_shown)
        x, y = whole.left, whole.top
        return Rect((left - x) / width, (top - y) / height, (right - x) / width, (bottom - y) / height)

    return Page(number, turned(bounds, turns), shown)


def _picture(source: pdfium.PdfPage, pixels: int, rotation: int = 0) -> Image.Image:
    """`pixels` is for the longer side of a letter. A poster or a long receipt gets up to three times that."""
    longer = max(*source.get_size(), 1)
    scale = min(max(longer / 800, 1), 3 if pixels == INK_PIXELS else 1.5) * pixels / longer
    with closing(source.render(scale=scale, rotation=rotation, grayscale=True)) as bitmap:
        picture: Image.Image = bitmap.to_pil().convert("L")
    return picture
