"""A page of a PDF, or a photo, as a PNG with a passage marked on it."""

import io
from collections.abc import Sequence
from contextlib import closing

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageDraw, ImageOps

from verdict_court.record.exhibits import Box

_LONGER_SIDE = 1_700
_MARGIN = 4
_HIGHLIGHT = (255, 232, 150)
_OUTLINE = (170, 105, 0)


def _pdf_page(data: bytes, number: int) -> Image.Image:
    """PDFium is not thread-safe. This runs in a parser's process, which does one thing at a time."""
    with closing(pdfium.PdfDocument(data)) as document:
        # Without this a form is drawn empty.
        document.init_forms()
        page = document[number - 1]
        drawn: Image.Image = page.render(scale=_LONGER_SIDE / max(page.get_size())).to_pil()
        return drawn.convert("RGB")


def on_paper(photo: Image.Image, most: tuple[float, float]) -> Image.Image:
    """No larger than `most`, upright, and white where it is transparent."""
    if photo.mode.startswith("I"):
        # Converting would clip its shades, and not scale them.
        photo = photo.point(lambda shade: shade / 256).convert("L")
    photo.thumbnail(most, reducing_gap=1)
    upright = ImageOps.exif_transpose(photo).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")


def marked_page(data: bytes, number: int, boxes: Sequence[Box]) -> bytes:
    if data.startswith((b"\x89PNG", b"\xff\xd8")):
        page = on_paper(Image.open(io.BytesIO(data), formats=["PNG", "JPEG"]), (_LONGER_SIDE, _LONGER_SIDE))
    else:
        page = _pdf_page(data, number)
    marker = Image.new("RGB", page.size, "white")
    draw = ImageDraw.Draw(marker)
    # All outlines first, so that neighbouring lines become one shape.
    for colour, margin in ((_OUTLINE, _MARGIN + 2), (_HIGHLIGHT, _MARGIN)):
        for box in boxes:
            left, right = sorted((box.left * page.width, box.right * page.width))
            top, bottom = sorted((box.top * page.height, box.bottom * page.height))
            draw.rectangle((left - margin, top - margin, right + margin, bottom + margin), colour)
    file = io.BytesIO()
    ImageChops.multiply(page, marker).save(file, "PNG", compress_level=1)
    return file.getvalue()
