"""A photo or a scan as PNG or JPEG, read by OCR."""

import io
import warnings
from collections.abc import Iterator

from PIL import Image

from verdict_court.evidence.blocks import Oversized, Piece, damaged
from verdict_court.evidence.parsers.ocr import recognise
from verdict_court.evidence.parsers.pdf_layout import lay_out
from verdict_court.evidence.pictures import on_paper
from verdict_court.evidence.progress import report_progress
from verdict_court.record.limits import MAX_PICTURE_PIXELS

MOST_PIXELS_READ = 8_000_000


def read_image(data: bytes) -> Iterator[Piece]:
    picture = _upright_and_grey(data)
    report_progress(0, 1)
    page = recognise(picture, 1)
    report_progress(1, 1)
    return lay_out([page])


def _upright_and_grey(data: bytes) -> Image.Image:
    too_large = Oversized(
        f"is larger than the limit of {MAX_PICTURE_PIXELS // 10**6} megapixels. Save it smaller and send that."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
        pixels = picture.width * picture.height
        if pixels > MAX_PICTURE_PIXELS:
            raise too_large
        scale = min((MOST_PIXELS_READ / pixels) ** 0.5, 1)
        return on_paper(picture, (max(picture.width * scale, 1), max(picture.height * scale, 1))).convert("L")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise damaged("a PNG or JPEG picture") from None
