"""What a PDF page draws besides text: rules, small squares and pictures."""

from collections.abc import Iterator
from ctypes import c_float, c_int
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from verdict_court.evidence.parsers.pdf_page import Rect, Rule, around, joined_rules

THIN = 2.5
MOST_OBJECTS = 30_000
"""More than this is a map or a plot."""
MOST_SEGMENTS = 4_000
DEEPEST_FORM = 12


def turned(rect: Rect, turns: int) -> Rect:
    """Between the PDF's coordinates and those in which text at so many quarter turns is upright, either way."""
    left, low, right, high = rect
    if turns % 2:
        return Rect(-high, -right, -low, -left) if turns == 1 else Rect(low, left, high, right)
    return Rect(-right, low, -left, high) if turns else Rect(left, -high, right, -low)


@dataclass
class Drawing:
    across: list[Rule] = field(default_factory=list)
    down: list[Rule] = field(default_factory=list)
    squares: list[Rect] = field(default_factory=list)
    """Outlines of the size of a box to tick."""
    shades: list[Rect] = field(default_factory=list)
    pictures: list[Rect] = field(default_factory=list)
    shapes: int = 0


def drawing_of(page: pdfium.PdfPage, turns: int) -> Drawing:
    drawing = Drawing()
    sides = [c_float() for _ in range(4)]
    for kind, part, matrix in islice(_parts(page.raw, pdfium.PdfMatrix(), 0), MOST_OBJECTS):
        raw.FPDFPageObj_GetBounds(part, *sides)
        bounds = turned(Rect(*matrix.on_rect(*(side.value for side in sides))), turns)
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            drawing.pictures.append(bounds)
            _add_rule(drawing, bounds)
        else:
            drawing.shapes += 1
            _add_path(drawing, part, matrix, turns)
    drawing.across, drawing.down = joined_rules(drawing.across), joined_rules(drawing.down)
    return drawing


def _parts(holder: Any, matrix: pdfium.PdfMatrix, depth: int) -> Iterator[tuple[int, Any, pdfium.PdfMatrix]]:
    count = raw.FPDFFormObj_CountObjects if depth else raw.FPDFPage_CountObjects
    get = raw.FPDFFormObj_GetObject if depth else raw.FPDFPage_GetObject
    for index in range(count(holder)):
        part = get(holder, index)
        kind = raw.FPDFPageObj_GetType(part)
        if kind == raw.FPDF_PAGEOBJ_FORM and depth < DEEPEST_FORM:
            yield from _parts(part, _matrix(part).multiply(matrix), depth + 1)
        elif kind in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE):
            yield kind, part, matrix


def _matrix(part: Any) -> pdfium.PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(part, matrix)
    return pdfium.PdfMatrix.from_raw(matrix)


def _add_path(drawing: Drawing, path: Any, outer: pdfium.PdfMatrix, turns: int) -> None:
    is_filled, is_stroked = c_int(), c_int()
    raw.FPDFPath_GetDrawMode(path, is_filled, is_stroked)
    for points in _outlines(path, _matrix(path).multiply(outer), turns):
        bounds = around(points)
        if _add_rule(drawing, bounds):
            continue
        drawing.shades += [bounds] * bool(is_filled.value)
        if not is_stroked.value:
            continue
        edges = [around(ends) for ends in pairwise(points)]
        if not all(min(edge.right - edge.left, edge.bottom - edge.top) < 1 for edge in edges):
            continue
        width, height = bounds.right - bounds.left, bounds.bottom - bounds.top
        if len(points) > 3 and 5 < width < 17 and abs(width - height) < 1.5:
            drawing.squares.append(bounds)
        else:
            for edge in edges:
                _add_rule(drawing, edge)


def _outlines(path: Any, matrix: pdfium.PdfMatrix, turns: int) -> Iterator[list[Rect]]:
    """The points of each part of the path that has no curve."""
    x, y = c_float(), c_float()
    points: list[Rect] = []
    is_straight = True
    for index in range(min(raw.FPDFPath_CountSegments(path), MOST_SEGMENTS)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO:
            yield from [points] * (is_straight and len(points) > 1)
            points, is_straight = [], True
        is_straight = is_straight and kind != raw.FPDF_SEGMENT_BEZIERTO
        if is_straight:
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            point = matrix.on_point(x.value, y.value)
            points.append(turned(Rect(*point, *point), turns))
    yield from [points] * (is_straight and len(points) > 1)


def _add_rule(drawing: Drawing, rect: Rect) -> bool:
    width, height = rect.right - rect.left, rect.bottom - rect.top
    if height <= THIN and width > max(height, 1.5):
        drawing.across.append(Rule((rect.top + rect.bottom) / 2, rect.left, rect.right))
    elif width <= THIN and height > max(width, 1.5):
        drawing.down.append(Rule((rect.left + rect.right) / 2, rect.top, rect.bottom))
    return min(width, height) <= THIN
