"""PDF pages with each word and line placed by hand, and scans of them."""

import io

import pypdfium2 as pdfium
from fpdf import FPDF


class Sheet(FPDF):
    """Measured in points from the top left."""

    def __init__(self, size=(595, 842)):
        super().__init__(unit="pt", format=size)
        self.core_fonts_encoding = "windows-1252"
        self.set_auto_page_break(False)
        self.add_page()
        self.set_font("Helvetica", size=10)

    def put(self, x, y, text, align="left", bold=False, size=10):
        """Returns where the text ends."""
        self.set_font("Helvetica", "B" * bold, size)
        width = self.get_string_width(text)
        left = x - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        if text:
            self.text(left, y, text)
        return left + width

    def lines(self, x, y, texts, pitch=13):
        for at, text in enumerate(texts):
            self.put(x, y + at * pitch, text)

    def row(self, y, cells, places, bold=False):
        """The first cell starts at its place, and the others end at theirs."""
        for at, (x, cell) in enumerate(zip(places, cells, strict=False)):
            self.put(x, y, cell, "right" if at else "left", bold)

    def redline(self, x, y, text):
        """What stands between tildes is struck out."""
        for at, part in enumerate(text.split("~")):
            end = self.put(x, y, part)
            if at % 2:
                self.line(x, y - 3, end, y - 3)
            x = end

    def bytes(self):
        return bytes(self.output())


def picture_of(pdf: bytes, scale=2.5):
    document = pdfium.PdfDocument(pdf)
    picture = document[0].render(scale=scale).to_pil().convert("L")
    document.close()
    return picture


def encoded(picture, kind="PNG", **options) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def raw_pdf(content: str, annotations=(), page="", is_form=False) -> bytes:
    """One page of 600 by 800 points. The font is /F, and object 5 is an empty look for a field."""
    font = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>"
    marks = " ".join(f"{6 + at} 0 R" for at in range(len(annotations)))
    form = f"/AcroForm<</Fields[{marks}]/DA(/F 10 Tf 0 g)/DR<<{font}>>>>" * is_form
    objects = [
        f"<</Type/Catalog/Pages 2 0 R{form}>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]{page}/Resources<<{font}>>/Contents 4 0 R/Annots[{marks}]>>",
        f"<</Length {len(content)}>>stream\n{content}\nendstream",
        "<</Subtype/Form/BBox[0 0 10 10]/Length 0>>stream\n\nendstream",
        *(f"<</Type/Annot{annotation}>>" for annotation in annotations),
    ]
    body = "".join(f"{number} 0 obj{text} endobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.7\n{body}trailer<</Root 1 0 R>>".encode("latin-1")


def shown(x, y, text, state=""):
    """For `raw_pdf`, from the bottom left."""
    return f"q BT /F 10 Tf {state} {x} {y} Td ({text}) Tj ET Q\n"
