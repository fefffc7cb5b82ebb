"""PDF: the text layer, page by page."""

import re
import threading
from collections.abc import Iterator
from contextlib import closing

import pypdfium2 as pdfium
from pypdfium2 import raw

from verdict_court.evidence.blocks import (
    Block,
    Gap,
    Oversized,
    Piece,
    Unreadable,
    damaged,
    listed,
    password_protected,
    too_much_text,
)
from verdict_court.evidence.readers.pdf_layout import page_blocks, rejoin_across_pages
from verdict_court.evidence.readers.pdf_lines import Line, page_lines
from verdict_court.record.limits import MAX_PAGES, MAX_TRIAL_CHARS

# PDFium is not thread-safe, even across documents.
_PDFIUM = threading.Lock()
_NOT_A_LETTER = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
STAMP_CHARS = 100
"""A scanner's stamp or a page number is no longer than this."""


def read_pdf(data: bytes) -> Iterator[Piece]:
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(data)) as document:
            pages, unread = _read_pages(document)
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise (password_protected() if is_locked else damaged("a PDF")) from None
    if unread and not any(blocks for number, blocks in enumerate(pages, 1) if number not in unread):
        raise Unreadable(
            "is scanned or image-only: it has no text layer that can be read. "
            "Run OCR on it, or send the document that it was made from."
        )
    yield from rejoin_across_pages(pages)
    if unread:
        numbers = listed([str(number) for number in unread])
        which = f"Pages {numbers} are" if len(unread) > 1 else f"Page {numbers} is"
        yield Gap(f"{which} scanned or image-only, and what is pictured was not read. Run OCR to include it.")


def _read_pages(document: pdfium.PdfDocument) -> tuple[list[list[Block]], list[int]]:
    if len(document) > MAX_PAGES:
        raise Oversized(
            f"has {len(document):,} pages, past the limit of {MAX_PAGES:,}. Send only the pages that matter."
        )
    if document.get_formtype() == raw.FORMTYPE_ACRO_FORM:
        _print_form_fields(document)
    pages, unread = [], []
    characters = 0
    for index in range(len(document)):
        with closing(document[index]) as page, closing(page.get_textpage()) as text_page:
            characters += text_page.count_chars()
            if characters > MAX_TRIAL_CHARS:
                raise too_much_text()
            lines = page_lines(text_page)
            is_garbled = _is_garbled(lines)
            if is_garbled or _is_picture(page, lines):
                unread.append(index + 1)
        pages.append([] if is_garbled else list(page_blocks(lines, index + 1)))
    return pages, unread


def _print_form_fields(document: pdfium.PdfDocument) -> None:
    """What was typed into a form is not in the text layer until the page is flattened."""
    for index in range(len(document)):
        with closing(document[index]) as page:
            raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)


def _is_garbled(lines: list[Line]) -> bool:
    """Fonts that do not say which letters they draw."""
    text = "".join(line.text for line in lines)
    return len(_NOT_A_LETTER.findall(text)) > 0.3 * len(text)


def _is_picture(page: pdfium.PdfPage, lines: list[Line]) -> bool:
    if not lines:
        return any(part.type != raw.FPDF_PAGEOBJ_TEXT for part in page.get_objects())
    if sum(len(line.text) for line in lines) > STAMP_CHARS:
        return False
    bounds = [image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    return bool(covered > 0.4 * page.get_width() * page.get_height())
