"""PDF: the text layer, page by page."""

import re
import threading
from collections.abc import Iterator
from contextlib import closing
from typing import Literal

import pypdfium2 as pdfium
from pypdfium2 import raw

from verdict_court.evidence.blocks import (
    Gap,
    Oversized,
    Piece,
    Unreadable,
    damaged,
    listed,
    password_protected,
    too_much_text,
)
from verdict_court.evidence.parsers.pdf_layout import Page, lay_out, rejoin_across_pages
from verdict_court.evidence.parsers.pdf_lines import Line, page_lines
from verdict_court.record.limits import MAX_PAGES, MAX_TRIAL_CHARS

# PDFium is not thread-safe, even across documents.
_PDFIUM = threading.Lock()
_NOT_A_LETTER = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
STAMP_CHARS = 100
"""A scanner's stamp or a page number is no longer than this."""
FULL_PAGE_CHARS = 2_000
"""Behind this much text, a picture is a background or a scan that has had OCR."""

Pictured = Literal["little", "much", "all"]
"""How much of a page is a picture, which is not read."""


def read_pdf(data: bytes) -> Iterator[Piece]:
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(data)) as document:
            pages, pictured = _read_pages(document)
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise (password_protected() if is_locked else damaged("a PDF")) from None
    has_text = any(page.blocks for page, share in zip(pages, pictured, strict=True) if share != "all")
    if "all" in pictured and not has_text:
        raise Unreadable(
            "is scanned or image-only: it has no text layer that can be read. "
            "Run OCR on it, or send the document that it was made from."
        )
    yield from rejoin_across_pages(pages)
    if scanned := _pages_named(pictured, "all"):
        yield Gap(
            f"Scanned or image-only, and not read: {scanned}. Run OCR on the file to include them.",
            hides_text=True,
        )
    if illustrated := _pages_named(pictured, "much"):
        yield Gap(f"Large pictures were not read, only the text around them: {illustrated}.")


def _pages_named(pictured: list[Pictured], wanted: Pictured) -> str:
    numbers = [str(number) for number, share in enumerate(pictured, 1) if share == wanted]
    return f"page{'s' * (len(numbers) > 1)} {listed(numbers)}" if numbers else ""


def _read_pages(document: pdfium.PdfDocument) -> tuple[list[Page], list[Pictured]]:
    if len(document) > MAX_PAGES:
        raise Oversized(
            f"has {len(document):,} pages, past the limit of {MAX_PAGES:,}. Send only the pages that matter."
        )
    if document.get_formtype() == raw.FORMTYPE_ACRO_FORM:
        _print_form_fields(document)
    pages: list[Page] = []
    pictured: list[Pictured] = []
    characters = 0
    for index in range(len(document)):
        with closing(document[index]) as page, closing(page.get_textpage()) as text_page:
            characters += text_page.count_chars()
            if characters > MAX_TRIAL_CHARS:
                raise too_much_text()
            lines = page_lines(text_page)
            is_garbled = _is_garbled(lines)
            pictured.append("all" if is_garbled else _pictured(page, lines))
        pages.append(Page() if is_garbled else lay_out(lines, index + 1, pages[-1] if pages else Page()))
    return pages, pictured


def _print_form_fields(document: pdfium.PdfDocument) -> None:
    """What was typed into a form is not in the text layer until the page is flattened."""
    for index in range(len(document)):
        with closing(document[index]) as page:
            raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)


def _is_garbled(lines: list[Line]) -> bool:
    """Fonts that do not say which letters they draw."""
    text = "".join(line.text for line in lines)
    return len(_NOT_A_LETTER.findall(text)) > 0.3 * len(text)


def _pictured(page: pdfium.PdfPage, lines: list[Line]) -> Pictured:
    characters = sum(len(line.text) for line in lines)
    if not characters:
        return "all" if any(part.type != raw.FPDF_PAGEOBJ_TEXT for part in page.get_objects()) else "little"
    if characters > FULL_PAGE_CHARS:
        return "little"
    bounds = [image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    if covered <= 0.25 * page.get_width() * page.get_height():
        return "little"
    return "much" if characters > STAMP_CHARS else "all"
