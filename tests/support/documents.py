"""Builders of documents for tests, and short ways to read them."""

import io
import random
import zipfile

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from fpdf import FPDF
from openpyxl import Workbook
from PIL import Image
from pptx import Presentation

from verdict_court.evidence.reading import read_document
from verdict_court.record.exhibits import Document


def new_pdf() -> FPDF:
    pdf = FPDF()
    pdf.core_fonts_encoding = "windows-1252"
    pdf.set_font("Helvetica", size=10)
    return pdf


def make_pdf(pages: list[str], *, scanned: tuple[int, ...] = (), password: str | None = None) -> bytes:
    """One page for each string, wrapped to the margins. Pages numbered in `scanned` also get a picture."""
    pdf = new_pdf()
    if password:
        pdf.set_encryption(owner_password=password, user_password=password)
    for number, text in enumerate(pages, 1):
        pdf.add_page()
        if number in scanned:
            pdf.image(Image.new("L", (40, 56), 200), 0, 0, pdf.w, pdf.h)
        pdf.multi_cell(0, 5, text, align="L")
    return bytes(pdf.output())


def make_docx(parts: list[str | list[list[str]]]) -> bytes:
    """A string is a paragraph, a heading after "# ", or WordprocessingML after "<". A list is a table."""
    document = docx.Document()
    for part in parts:
        if isinstance(part, list):
            table = document.add_table(len(part), len(part[0]))
            for row, texts in zip(table.rows, part, strict=True):
                for cell, text in zip(row.cells, texts, strict=True):
                    cell.text = text
        elif part.startswith("<"):
            document.element.body.sectPr.addprevious(parse_xml(part.replace(">", f" {nsdecls('w')}>", 1)))
        elif part.startswith("# "):
            document.add_heading(part[2:])
        else:
            document.add_paragraph(part)
    return saved(document)


def make_pptx(titles: list[str]) -> bytes:
    deck = Presentation()
    for title in titles:
        deck.slides.add_slide(deck.slide_layouts[5]).shapes.title.text = title
    return saved(deck)


def make_xlsx(sheets: dict[str, list[list[object]]]) -> bytes:
    """A cell is a value, or a pair of a value and its number format."""
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells, 1):
                value, number_format = cell if isinstance(cell, tuple) else (cell, None)
                written = sheet.cell(row, column, value)
                written.number_format = number_format or written.number_format
    return saved(book)


def saved(document) -> bytes:
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def with_part(archive: bytes, name: str, chunks) -> bytes:
    """A DOCX or XLSX with one part added or replaced. The part is written chunk by chunk."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(archive)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for part in old.namelist():
            if part != name:
                new.writestr(part, old.read(part))
        with new.open(name, "w") as stream:
            stream.writelines(chunks)
    return file.getvalue()


def read(name: str, content: bytes | str, scrub=lambda text: text) -> Document:
    return read_document(name, content.encode() if isinstance(content, str) else content, scrub)


def texts(name: str, content: bytes | str) -> list[str]:
    return [passage.text for passage in read(name, content).passages]


def located(name: str, content: bytes | str) -> list[tuple[str, str]]:
    return [(passage.locator, passage.text) for passage in read(name, content).passages]


DECIDING_SENTENCE = (
    "The supplier may terminate the contract without notice if volumes fall below 9,000 units."
)


def long_report(pages: int, deciding_page: int) -> list[str]:
    """About 450 words a page of repetitive filler that shares words with `DECIDING_SENTENCE`."""
    choose = random.Random(0).choice
    regions, teams = ["north", "south", "east", "west"], ["finance", "legal", "buying", "quality"]
    forms = [
        "The {team} team reviewed the supplier contract for the {region} region in week {number}.",
        "Volumes in the {region} region were {number} units, and the {team} team took notice of them.",
        "A contract notice was filed by {team} with supplier number {number} in the {region} office.",
        "No change to the usual process was recorded at site {number} during the {region} audit.",
    ]
    report = []
    for page in range(1, pages + 1):
        sentences = [
            choose(forms).format(team=choose(teams), region=choose(regions), number=choose(range(1, 999)))
            for _ in range(30)
        ]
        if page == deciding_page:
            sentences[15] = DECIDING_SENTENCE
        report.append(" ".join(sentences))
    return report


def make_odt(body: str, styles: str = "") -> bytes:
    """From the XML of its text and of its automatic styles."""
    prefixes = ("office", "text", "style", "table", "form", "manifest")
    names = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in prefixes)
    names += ' xmlns:dc="http://purl.org/dc/elements/1.1/"'
    names += ' xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0"'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.text")
        archive.writestr(
            "content.xml",
            f"<office:document-content {names}><office:automatic-styles>{styles}</office:automatic-styles>"
            f"<office:body><office:text>{body}</office:text></office:body></office:document-content>",
        )
    return file.getvalue()
