"""Reads a picture of a page. RapidOCR's models come in its wheel, and are loaded at first use."""

import math
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from statistics import median
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from verdict_court.evidence.parsers.pdf_page import (
    BLANK,
    BY_OCR,
    ILLEGIBLE,
    PARTLY_ILLEGIBLE,
    STRUCK,
    Page,
    Rect,
    Rule,
    Run,
    joined_rules,
    lines_of,
)
from verdict_court.evidence.tables.cells import is_figure

Pixels = NDArray[Any]

SURE = 0.8
"""The least mean chance of its letters at which a line is taken as read."""
FINDING_PIXELS = 1_800_000
BODY_SIZE = 10
"""The page is scaled so that its type has this size, as in a PDF's points."""
_LEADER = re.compile(r"(?:[.·…] ?){3,}|_+")
_MODELS = {"Det": "PP-OCRv6_det_small.onnx", "Rec": "PP-OCRv6_rec_small.onnx"}


@dataclass
class _Strip:
    """A line, or a cell's line, cut out of the page."""

    pixels: Pixels
    rect: Rect
    is_struck: bool


@cache
def _engine() -> Any:
    # Or else ONNX Runtime reports its use to Microsoft.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from rapidocr import RapidOCR

    # Given a model's path, it never looks for one on the web.
    paths = {f"{part}.model_path": str(files("rapidocr") / "models" / name) for part, name in _MODELS.items()}
    settings = {"Global.log_level": "critical", "Global.max_side_len": 8_000, "Det.limit_side_len": 320}
    return RapidOCR(params={**paths, **settings, "Rec.rec_batch_num": 1, "Rec.rec_img_shape": [3, 48, 96]})


def recognise(picture: Image.Image, number: int) -> Page:
    """`picture` is grey. It may be askew, on its side or upside down."""
    pixels = np.asarray(picture)
    page = Page(number, Rect(0, 0, 1, 1), lambda rect: rect, is_ocr=True)
    if pixels.min() > 225:
        page.notes.add(BLANK)
        return page
    if np.ptp(pixels) < 8 or not (quads := _find_lines(pixels)):
        page.notes.add(ILLEGIBLE)
        return page
    upright, matrix = _turned(pixels, _angle(pixels, quads))
    strips = [strip for quad in quads for strip in _strips(upright, cv2.transform(quad[None], matrix)[0])]
    scale = BODY_SIZE / median([strip.rect.bottom - strip.rect.top for strip in strips] or [1])
    page.bounds = Rect(0, 0, upright.shape[1] * scale, upright.shape[0] * scale)
    back = cv2.invertAffineTransform(matrix)

    def shown(rect: Rect) -> Rect:
        corners = [[(x / scale, y / scale) for x in rect[::2] for y in rect[1::2]]]
        points = cv2.transform(np.array(corners), back)[0] / picture.size
        return Rect(*points.min(axis=0).tolist(), *points.max(axis=0).tolist())

    page.shown = shown
    _add_runs(page, strips, scale)
    _level(page.runs)
    papers = [float(np.median(strip.pixels)) for strip in strips]
    usual = median(papers or [0])
    shaded = [strip.rect for strip, paper in zip(strips, papers, strict=True) if paper < usual - 15]
    page.shades = [Rect(*(side * scale for side in rect)) for rect in shaded]
    page.across, page.down = _rules(upright, scale), _rules(upright.T, scale)
    return page


def _add_runs(page: Page, strips: list[_Strip], scale: float) -> None:
    read = lost = 0.0
    for strip, (text, chance) in zip(strips, _read([strip.pixels for strip in strips]), strict=True):
        left, top, right, bottom = (side * scale for side in strip.rect)
        page.notes |= {STRUCK} if strip.is_struck else set()
        is_leader = bool(_LEADER.fullmatch(text))
        text = " ".join(_LEADER.sub(" ", text).split())
        if chance >= SURE and text:
            read += right - left
        elif right - left > (2.5 if text else 8) * (bottom - top) and not (strip.is_struck or is_leader):
            text, lost = "[illegible]", lost + right - left
        else:
            continue
        # A line's height hangs on which letters it has.
        size = BODY_SIZE if 0.6 < (bottom - top) / BODY_SIZE < 1.5 else max(bottom - top, 0.6 * BODY_SIZE)
        page.runs.append(Run(text.strip(), left, right, (top + bottom) / 2 + 0.3 * size, size))
    if lost >= read:
        page.runs = []
        page.notes = {ILLEGIBLE}
    else:
        page.notes |= {BY_OCR, PARTLY_ILLEGIBLE} if lost else {BY_OCR}


def _level(runs: list[Run]) -> None:
    """On curled paper a figure drifts off the line of its name."""
    alone = [line.runs[0] for line in lines_of(runs) if len(line.runs) == 1]
    for figure in (run for run in alone if is_figure(run.text)):
        near = [
            run for run in alone if run.right < figure.left and abs(run.baseline - figure.baseline) < run.size
        ]
        if len(near) == 1:
            figure.baseline = near[0].baseline


def _find_lines(pixels: Pixels) -> list[Pixels]:
    """The four corners of each."""
    height, width = pixels.shape
    scale = min(math.sqrt(FINDING_PIXELS / pixels.size), 4_000 / max(height, width), 2)
    size = (max(round(width * scale), 32), max(round(height * scale), 32))
    small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    # The engine enlarges a narrow picture until its short side is long enough.
    small = np.pad(small, [(0, max(320 - side, 0)) for side in small.shape], mode="edge")
    found = _engine()(cv2.cvtColor(small, cv2.COLOR_GRAY2BGR), use_det=True, use_cls=False, use_rec=False)
    quads = getattr(found, "boxes", None)
    return [] if quads is None else list((quads * (width / size[0], height / size[1])).astype(np.float32))


def _read(strips: list[Pixels]) -> list[tuple[str, float]]:
    if not strips:
        return []
    found = _engine().recognize_txt([cv2.cvtColor(strip, cv2.COLOR_GRAY2BGR) for strip in strips])
    return list(zip(found.txts, found.scores, strict=True))


def _angle(pixels: Pixels, quads: list[Pixels]) -> float:
    """By how many degrees to turn the page, anticlockwise, for its lines to be level and the right way up."""
    sides = [max(quad[1] - quad[0], quad[3] - quad[0], key=np.linalg.norm) for quad in quads]
    longest = sorted(range(len(quads)), key=lambda at: -float(np.linalg.norm(sides[at])))[:15]
    angles = sorted((math.degrees(math.atan2(sides[at][1], sides[at][0])) + 45) % 180 - 45 for at in longest)
    angle = angles[len(angles) // 2]
    level, matrix = _turned(pixels, angle)
    cut = [_cut(level, _in_order(cv2.transform(quads[at][None], matrix)[0])) for at in longest[:5]]
    samples = [strip[:, : 10 * len(strip)] for strip in cut]

    def letters(strips: list[Pixels]) -> float:
        return sum(len(text) * chance**4 for text, chance in _read(strips))

    return angle + 180 * (letters([strip[::-1, ::-1].copy() for strip in samples]) > 1.1 * letters(samples))


def _turned(pixels: Pixels, angle: float) -> tuple[Pixels, Pixels]:
    height, width = pixels.shape
    matrix = cv2.getRotationMatrix2D((0, 0), angle, 1)
    corners = cv2.transform(
        np.array([[(x, y) for x in (0, width) for y in (0, height)]], np.float32), matrix
    )[0]
    matrix[:, 2] -= corners.min(axis=0)
    wide, high = np.ptp(corners, axis=0).round().astype(int).tolist()
    return cv2.warpAffine(pixels, matrix, (wide, high), borderMode=cv2.BORDER_REPLICATE), matrix


def _in_order(quad: Pixels) -> Pixels:
    """Clockwise from the top left."""
    return np.roll(quad, -int(quad.sum(axis=1).argmin()), axis=0)


def _cut(pixels: Pixels, quad: Pixels) -> Pixels:
    width, height = (max(round(float(np.linalg.norm(quad[at] - quad[0]))), 2) for at in (1, 3))
    square = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    matrix = cv2.getPerspectiveTransform(quad, square)
    return cv2.warpPerspective(pixels, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)


def _strips(pixels: Pixels, quad: Pixels) -> Iterator[_Strip]:
    """The line without its struck-out words, and parted where a gap or a border shows another cell."""
    quad = _in_order(quad)
    line = _cut(pixels, quad)
    height, width = line.shape
    if height > 2.5 * width and height > 60:
        # Text up the margin.
        return
    ink = cv2.threshold(line, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1].astype(bool)
    ink = ~ink if ink.mean() > 0.6 else ink
    if ink.all() or not ink.any():
        return
    paper = int(np.median(line[~ink]))
    struck, borders = _struck_columns(ink), ink.mean(axis=0) > 0.97
    line[:, struck | borders] = paper
    inked = np.flatnonzero(ink[height // 5 : -max(height // 5, 1)].any(axis=0) & ~borders)
    if not inked.size:
        return
    crosses_border = np.diff(np.cumsum(borders)[inked]) > 0
    is_gap = (np.diff(inked) > 1.1 * height) | (crosses_border & (np.diff(inked) > 0.3 * height))
    for part in np.split(inked, np.flatnonzero(is_gap) + 1):
        start, end = int(part[0]), int(part[-1]) + 1
        top_left, top_right = (quad[0] + (quad[1] - quad[0]) * at / width for at in (start, end))
        middle = float(top_left[1] + top_right[1] + height) / 2
        rect = Rect(float(top_left[0]), middle - 0.36 * height, float(top_right[0]), middle + 0.36 * height)
        columns = np.arange(max(start - height // 3, 0), min(end + height // 3, width))
        # The engine reads a gap as a space only if it is about as wide as one.
        columns = columns[~(struck & np.roll(struck, height // 8))[columns]]
        yield _Strip(line[:, columns], rect, bool(struck[start:end].any()))


def _struck_columns(ink: Pixels) -> Pixels:
    """Where one thin unbroken stroke runs through the middle of several letters."""
    height, width = ink.shape
    strokes = cv2.morphologyEx(
        ink.astype(np.uint8), cv2.MORPH_OPEN, np.ones((1, int(1.5 * height) | 1), np.uint8), borderValue=0
    )
    struck = np.zeros(width, bool)
    for left, top, wide, high, _ in cv2.connectedComponentsWithStats(strokes)[2][1:]:
        letters = ink[:, left : left + wide]
        above, below = letters[: max(top - 1, 0)].any(axis=0), letters[top + high + 1 :].any(axis=0)
        is_midway = 0.38 < (top + high / 2) / height < 0.66 and high < 0.22 * height
        # Blurred letters run together too, but only a stroke crosses the clear paper between them.
        is_drawn = height >= 15 and (~above & ~below).mean() > 0.13
        if is_midway and is_drawn and min(above.mean(), below.mean()) > 0.3:
            struck[left : left + wide] = True
    return struck


def _rules(pixels: Pixels, scale: float) -> list[Rule]:
    """The long thin lines along the rows of `pixels`."""
    em = BODY_SIZE / scale
    ink = cv2.adaptiveThreshold(
        np.ascontiguousarray(pixels), 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 31, 20
    )
    strokes = cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((1, max(int(2.5 * em), 3)), np.uint8))
    found = cv2.connectedComponentsWithStats(strokes)[2][1:].tolist()
    return joined_rules(
        Rule((top + high / 2) * scale, left * scale - 1, (left + wide) * scale + 1)
        for left, top, wide, high, area in found
        if area < 0.3 * em * wide and high < em
    )
