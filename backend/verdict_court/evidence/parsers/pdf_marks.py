"""What was added on top of a PDF page: form fields, ticks, comments and a reviewer's strikes."""

from collections.abc import Callable, Iterator
from ctypes import POINTER, c_ushort, cast, create_string_buffer
from dataclasses import dataclass, field, replace
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from verdict_court.evidence.blocks import comment
from verdict_court.evidence.parsers.pdf_drawing import turned
from verdict_court.evidence.parsers.pdf_page import TICKED, UNTICKED, Page, Rect, Rule, Run, around
from verdict_court.evidence.parsers.pdf_text import Ink, Word

MOST_MARKS = 2_000
_TICKS = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_TYPED = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_STRIKES = (raw.FPDF_ANNOT_STRIKEOUT, raw.FPDF_ANNOT_REDACT)
_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW


@dataclass
class Mark:
    rects: list[Rect]
    """In the PDF's coordinates."""
    text: str
    name: str = ""
    """A comment's author, or what a field says that it is for."""

    def rect(self, turns: int) -> Rect:
        return turned(around(self.rects), turns)


@dataclass
class Marks:
    fields: list[Mark] = field(default_factory=list)
    ticks: list[Mark] = field(default_factory=list)
    comments: list[Mark] = field(default_factory=list)
    strikes: list[Rect] = field(default_factory=list)
    has_handwriting: bool = False
    are_printed: bool = False

    def strike_rules(self, turns: int) -> list[Rule]:
        rects = [turned(rect, turns) for rect in self.strikes]
        return [
            Rule(rect.top + share * (rect.bottom - rect.top), rect.left, rect.right)
            for rect in rects
            for share in (0.45, 0.6)
        ]


def take_marks(page: pdfium.PdfPage) -> Marks:
    """Prints fields and stamps onto the page, as they are shown. The page must be opened again to have them."""
    marks, unprinted = Marks(), []
    for index in range(min(raw.FPDFPage_GetAnnotCount(page), MOST_MARKS)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        if _note(marks, annotation, page.formenv):
            marks.are_printed = True
        else:
            unprinted.append(index)
        raw.FPDFPage_CloseAnnot(annotation)
    if marks.are_printed:
        for index in unprinted:
            annotation = raw.FPDFPage_GetAnnot(page, index)
            raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_HIDDEN)
            raw.FPDFPage_CloseAnnot(annotation)
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    return marks


def _note(marks: Marks, annotation: Any, form: Any) -> bool:
    """Whether its look is to be printed onto the page."""
    kind, sides = raw.FPDFAnnot_GetSubtype(annotation), raw.FS_RECTF()
    if raw.FPDFAnnot_GetFlags(annotation) & _UNSEEN or not raw.FPDFAnnot_GetRect(annotation, sides):
        return False
    rects = list(_marked_lines(annotation)) or [
        _between([sides.left, sides.right], [sides.bottom, sides.top])
    ]

    def entry(key: bytes) -> str:
        return _string(lambda *out: raw.FPDFAnnot_GetStringValue(annotation, key, *out))

    if kind == raw.FPDF_ANNOT_FREETEXT and entry(b"IT").lower() == "freetexttypewriter":
        marks.fields.append(Mark(rects, entry(b"Contents")))
        return True
    if kind != raw.FPDF_ANNOT_WIDGET:
        marks.strikes += rects * (kind in _STRIKES)
        if kind not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP) and (text := entry(b"Contents")):
            marks.comments.append(Mark(rects, text, entry(b"T")))
            return False
        marks.has_handwriting |= kind == raw.FPDF_ANNOT_INK
        # Programs that fill in a flat form put its values and ticks there as these.
        return kind in (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_STAMP)
    # A page that was cut out of its form still has its fields, but nothing lists them.
    sort = raw.FPDFAnnot_GetFormFieldType(form, annotation) if form else -1
    name = _string(lambda *out: raw.FPDFAnnot_GetFormFieldAlternateName(form, annotation, *out))
    if sort in _TICKS or (sort < 0 and entry(b"AS")):
        state = entry(b"AS")
        is_ticked = state != "Off" if state else raw.FPDFAnnot_IsChecked(form, annotation)
        marks.ticks.append(Mark(rects, TICKED if is_ticked else UNTICKED, name))
    elif sort in _TYPED or sort < 0:
        value = _string(lambda *out: raw.FPDFAnnot_GetFormFieldValue(form, annotation, *out))
        marks.fields.append(Mark(rects, value or entry(b"V"), name))
        return True
    return False


def _marked_lines(annotation: Any) -> Iterator[Rect]:
    quad = raw.FS_QUADPOINTSF()
    for index in range(min(raw.FPDFAnnot_CountAttachmentPoints(annotation), MOST_MARKS)):
        raw.FPDFAnnot_GetAttachmentPoints(annotation, index, quad)
        yield _between([quad.x1, quad.x2, quad.x3, quad.x4], [quad.y1, quad.y2, quad.y3, quad.y4])


def _between(xs: list[float], ys: list[float]) -> Rect:
    return Rect(min(xs), min(ys), max(xs), max(ys))


def _string(get: Callable[..., int]) -> str:
    buffer = create_string_buffer(get(None, 0) + 2)
    get(cast(buffer, POINTER(c_ushort)), len(buffer))
    return buffer.raw.decode("utf-16-le", "replace").strip("\0").strip()


def add_comments(page: Page, marks: Marks, words: list[Word], turns: int) -> None:
    for mark in marks.comments:
        rects = [turned(rect, turns) for rect in mark.rects]
        about = [word for word in words if any(rect.holds(*word.rect.middle) for rect in rects)]
        if not about:
            # A note in the margin, or words typed beside a label.
            about = [word for word in words if rects[0].top <= word.baseline <= rects[0].bottom + 2]
        ends = {word.start + len(word.text) for word in about}
        text = "".join(" " * (word.start not in ends) + word.text for word in about)
        page.comments.append(comment(mark.text, page.place, mark.name, text, (page.box(around(rects)),)))


def add_fields(page: Page, marks: Marks, turns: int) -> None:
    """Makes each value one run, on the line of its label. A label above or below the field is joined to it."""
    rects = [mark.rect(turns) for mark in marks.fields]
    printed = [run for run in page.runs if not any(rect.holds(*run.middle) for rect in rects)]
    values = []
    # Between two rows of labels a field could have either, so the form's habit decides.
    sides = [{side for run in printed if (side := _side(run, rect))} for rect in rects]
    habit = "below" if sides.count({"below"}) > sides.count({"above"}) else "above"
    for mark, rect in zip(marks.fields, rects, strict=True):
        shown = [run for run in page.runs if rect.holds(*run.middle)]
        text = " ".join(run.text for run in sorted(shown, key=lambda run: run.order))
        if mark.text and "".join(text.split()) in ("", "".join(mark.text.split())):
            text = " ".join(mark.text.split())
        if not text:
            continue
        value = _on_its_line(text, rect, printed)
        before = [run for run in printed if run.baseline == value.baseline and run.left < rect.left]
        labels = [run for run in printed if _side(run, rect) == habit]
        is_in_table = any(abs(o.left - rect.left) < 2 and abs(o.top - rect.bottom) < 6 for o in rects)
        if labels and not is_in_table and not (before and _asks(max(before, key=lambda run: run.left), rect)):
            label = min(labels, key=lambda run: abs(run.left - rect.left))
            label.text = f"{label.text.rstrip(':')}: {text}"
        elif mark.name and not before and not is_in_table:
            values.append(replace(value, text=f"{mark.name.rstrip(':')}: {text}"))
        else:
            values.append(value)
    page.runs = printed + values


def _side(label: Run, rect: Rect) -> str:
    if abs(label.left - rect.left) > 1.5 * label.size:
        return ""
    if -0.3 < (rect.top - label.baseline) / label.size < 1:
        return "above"
    return "below" if 0.3 < (label.baseline - rect.bottom) / label.size < 1.6 else ""


def _asks(label: Run, rect: Rect) -> bool:
    return label.text[-1] in ":?" or rect.left - label.right < 3 * label.size


def add_ticks(page: Page, marks: Marks, squares: list[Rect], ink: Ink, turns: int) -> None:
    ticks = [(mark.text, mark.rect(turns)) for mark in marks.ticks]
    for square in dict.fromkeys(squares[:MOST_MARKS]):
        inside = ink.within(
            Rect(square.left + 1.8, square.top + 1.8, square.right - 2.4, square.bottom - 2.4)
        )
        has_text = any(square.holds(*run.middle) for run in page.runs)
        if not inside.size or has_text or any(rect.holds(*square.middle) for _, rect in ticks):
            continue
        # A square of one colour is a chart's key.
        if inside.min() > 200 or inside.max() - inside.min() > 60:
            ticks.append((UNTICKED if inside.min() > 200 else TICKED, square))
    for run in page.runs:
        if run.text in ("x", "X", "✓", "✔", "✗", "✘") and any(s.holds(*run.middle) for s in squares):
            run.text = TICKED
    for text, rect in ticks:
        page.runs = [run for run in page.runs if not (len(run.text) == 1 and rect.holds(*run.middle))]
        page.runs.append(_on_its_line(text, rect, page.runs))


def _on_its_line(text: str, rect: Rect, printed: list[Run]) -> Run:
    size = min(max(0.8 * (rect.bottom - rect.top), 4), 10)
    foot = min(rect.bottom, rect.top + 3 * size)
    beside = [run for run in printed if rect.top - 1 <= run.middle[1] <= foot + 1]
    near = min(beside, key=lambda run: -run.overlap(rect.left, rect.right), default=None)
    if near is None:
        return Run(text, rect.left, rect.right, foot - 0.3 * size, size)
    return Run(text, rect.left, rect.right, near.baseline, near.size, order=near.order)
