"""Tables that stand among paragraphs: their merged cells, their captions, and those that are only layout."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from verdict_court.evidence.blocks import Block, Grid, Piece, Row
from verdict_court.evidence.characters import one_line
from verdict_court.evidence.markers import marker_in
from verdict_court.evidence.sentences import sentence_spans
from verdict_court.evidence.tables.cells import is_amount, is_figure, scale_phrase

MAX_SPAN = 200
MAX_LEAD_IN_CHARS = 100
MAX_LED_ROWS = 30
"""Past this, a lead-in in each row would cost more than it tells."""
_CAPTION = re.compile(r"\s*\(\D{12,}\)\s*")
_BETWEEN_FIGURES = re.compile(r"(?<=[\d%)])\n(?=[-−(]?[$€£¥]?\d)")
_ABOUT_A_TABLE = re.compile(r"[^.!?]$|\b(?:table|following|below)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Cell:
    text: str
    across: int = 1
    down: int = 1
    is_bold: bool = False


def grid_of(rows: Iterable[tuple[list[Cell], bool | None]], place: str) -> Grid:
    """Each row is the cells that start in it, and whether it is a header."""
    laid: list[Row] = []
    from_above: dict[int, tuple[Cell, int]] = {}
    rows = list(rows)
    if len(rows) > 1 and _heads_two_columns(rows[0][0], rows[1][0]):
        rows[0] = (rows[0][0], True)
    for number, (own, is_header) in enumerate(rows, 1):
        from_above = {column: held for column, held in from_above.items() if held[1] >= number}
        cells = {column: cell for column, (cell, _) in from_above.items()}
        above, column = list(cells), 0
        for cell in own:
            while column in cells:
                column += cells[column].across
            cells[column] = cell
            if cell.down > 1 and column < MAX_SPAN:
                from_above[column] = (cell, number + cell.down - 1)
            column += cell.across
        held = [(column, cell) for column, cell in sorted(cells.items()) if cell.text.strip()]
        if held and any(cell.text.strip() for cell in own):
            spans = {column: cell.across for column, cell in held if cell.across > 1}
            texts = {column: _BETWEEN_FIGURES.sub(" / ", cell.text.strip()) for column, cell in held}
            repeats = {at: "" for at in above if at > held[0][0] and is_amount(texts.get(at, ""))}
            laid.append(Row(f"{place}, row {number}", texts, is_header, spans or None, exact=repeats or None))
    # As on a cover page, where each caption stands under its value.
    has_captions = any(
        len(row.cells) > 1 and all(map(_CAPTION.fullmatch, row.cells.values())) for row in laid[1:]
    )
    return Grid(
        laid,
        sure=not (
            has_captions
            and all(len(row.cells) < 4 and not any(map(is_amount, row.cells.values())) for row in laid)
        ),
    )


def _heads_two_columns(first: list[Cell], second: list[Cell]) -> bool:
    """Only its type tells such a header from a label beside its value."""
    is_marked = all(cell.is_bold and cell.text and not is_amount(cell.text) for cell in first)
    return len(first) == len(second) == 2 and is_marked and not second[1].is_bold


def span(written: str | None) -> int:
    digits = (written or "").strip()[:4]
    return min(max(int(digits), 1), MAX_SPAN) if digits.isdecimal() else 1


def cell_text(pieces: Iterable[Piece], beside: list[Piece]) -> str:
    """A cell's paragraphs. Its comments, notes and inner tables go to `beside`."""
    lines = []
    for piece in pieces:
        if isinstance(piece, Block) and piece.kind != "aside":
            lines.append(piece.text)
        else:
            beside.append(piece)
    return "\n".join(lines)


def with_captions(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Gives each table the words just above it, and reads a table of numbers and clauses as a list."""
    above: list[str] = []
    for piece in pieces:
        if isinstance(piece, Grid) and _is_list(piece):
            items = [" ".join(row.cells.values()) for row in piece.rows]
            yield from (Block("prose", item, context=piece.context) for item in items)
            above = items[-1:]
        elif isinstance(piece, Grid):
            yield _captioned(piece, above)
            above = []
        else:
            if isinstance(piece, Block) and piece.kind != "aside":
                above = [*above[-2:], piece.text] if len(piece.text) < 100 else [piece.text]
            yield piece


def _captioned(grid: Grid, above: list[str]) -> Grid:
    titles: list[str] = []
    for text in reversed(above):
        *_, (start, _) = sentence_spans(text)
        if not _ABOUT_A_TABLE.search(last := one_line(text[start:])):
            break
        titles.append(last)
    if grid.caption:
        titles.insert(0, grid.caption)
    if not titles:
        return grid
    leads = titles[0].endswith(":") and len(titles[0]) <= MAX_LEAD_IN_CHARS and len(grid.rows) <= MAX_LED_ROWS
    return replace(
        grid,
        caption=next(filter(scale_phrase, titles), titles[0]),
        context=grid.context or (titles[0].rstrip(":") if leads and not scale_phrase(titles[0]) else ""),
    )


def _is_list(grid: Grid) -> bool:
    rows = [list(row.cells.values()) for row in grid.rows]
    return all(
        len(cells) == 2 and marker_in(f"{cells[0]} X") == cells[0] and not is_figure(cells[1])
        for cells in rows
    )
