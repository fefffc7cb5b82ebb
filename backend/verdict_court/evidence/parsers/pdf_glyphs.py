"""Where a PDF's characters stand, with the page turned so that its text is upright."""

import math
import re
from ctypes import c_double
from itertools import islice

import pypdfium2 as pdfium
from pypdfium2 import raw

SAMPLE_SIZE = 40


class Glyphs:
    """Asked about every word of the file, so it calls PDFium directly and reuses its structures."""

    def __init__(self, text_page: pdfium.PdfTextPage, text: str) -> None:
        self._handle = text_page.raw
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._x, self._y = c_double(), c_double()
        sample = [at for at in range(0, len(text), len(text) // SAMPLE_SIZE + 1) if not text[at].isspace()]
        turns = [round(raw.FPDFText_GetCharAngle(self._handle, at) / (math.pi / 2)) % 4 for at in sample]
        self._quarter_turns = max(turns, key=turns.count, default=0)
        inferred = [self._is_inferred(space.start()) for space in islice(re.finditer(" ", text), SAMPLE_SIZE)]
        self._draws_its_spaces = sum(inferred) < 0.8 * len(inferred)

    def sides(self, index: int) -> tuple[float, float]:
        """Left and right."""
        box = self._box
        raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        left, right = (box.bottom, box.top) if self._quarter_turns % 2 else (box.left, box.right)
        return (-right, -left) if self._quarter_turns in (1, 2) else (left, right)

    def baseline(self, index: int) -> float:
        raw.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        x, y = self._x.value, self._y.value
        return (y, x, -y, -x)[self._quarter_turns]

    def size(self, index: int) -> float:
        """The size of the type. A character's box will not do: in some fonts it hugs the letter."""
        raw.FPDFText_GetMatrix(self._handle, index, self._matrix)
        scale = math.hypot(self._matrix.c, self._matrix.d)
        return max(abs(float(raw.FPDFText_GetFontSize(self._handle, index))) * scale, 1)

    def lacks_a_space(self, index: int) -> bool:
        """Whether no space is drawn before this character, on a page that draws them between words."""
        return self._draws_its_spaces and self._is_inferred(index - 1)

    def _is_inferred(self, index: int) -> bool:
        return bool(raw.FPDFText_IsGenerated(self._handle, index) == 1)
