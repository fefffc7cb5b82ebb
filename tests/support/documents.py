"""Builders of documents for tests."""

import io
import zipfile

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from fpdf import FPDF
from openpyxl import Workbook
from PIL import Image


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
