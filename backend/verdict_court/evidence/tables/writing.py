"""Writes each row so that it stands alone: "In thousands; Month: May; Sales: 420"."""

from collections.abc import Iterator

from verdict_court.evidence.blocks import CELL_BREAK, Block, Row
from verdict_court.evidence.tables.cells import is_figure
from verdict_court.evidence.tables.headers import ROWS_SAMPLED, is_pairs
from verdict_court.evidence.tables.layout import Layout, headings_over, is_foot


def blocks_of(layout: Layout) -> Iterator[Block]:
    yield from titles_of(layout)
    yield from (body_block(layout, number) for number in range(len(layout.body)))


def titles_of(layout: Layout) -> Iterator[Block]:
    """The rows above the header, and those of the header whose words no row will carry."""
    is_form = layout.is_sure and not layout.body and is_pairs(layout.above[:ROWS_SAMPLED])
    for row in layout.above:
        has_figures = not layout.body and len(row.cells) > 1 and any(map(is_figure, row.cells.values()))
        notes = [note for note in layout.notes if note != ": ".join(row.cells.values()).replace("::", ":")]
        yield _plain(row, notes if has_figures else [], layout.is_sure, is_form)
    valued = (row for number, row in enumerate(layout.body) if number not in layout.remarks)
    used = set().union(*(row.cells for row in valued))
    carried = "".join([*layout.notes, *(layout.labels.get(column, "") for column in used)] if used else [])
    carried = "".join(carried.split())
    for row in layout.header:
        if any("".join(cell.strip("():-").split()) not in carried for cell in row.cells.values()):
            yield _plain(row, [], is_sure=False, is_form=False)


def body_block(layout: Layout, number: int) -> Block:
    row, labels = layout.body[number], layout.labels
    if number in layout.shifted:
        return _plain(row, layout.notes, is_sure=False, is_form=False)
    if number in layout.remarks:
        return Block("prose", next(iter(row.cells.values())), row.place, boxes=row.boxes)
    context = [*layout.notes, *layout.groups.get(number, ())]
    if number in layout.totals and is_foot(row, labels):
        return _plain(row, context, is_sure=True, is_form=False)
    cells: list[str] = []
    for column, cell in row.cells.items():
        headings = headings_over(row, column, labels)
        # A name that is merged across columns, as "Subtotal" is, belongs to none of them.
        is_bare = not headings or (len(headings) > 1 and not cells)
        cells.append(cell if is_bare else f"{' and '.join(headings)}: {cell}")
    return _block(row, context, cells)


def _plain(row: Row, notes: list[str], is_sure: bool, is_form: bool) -> Block:
    cells = list(row.cells.values())
    if len(cells) == 1:
        return Block("prose", cells[0], row.place, boxes=row.boxes)
    if is_sure and (len(cells) == 2 or (is_form and len(cells) == 4)) and not any(map(is_figure, cells[::2])):
        cells = [f"{name.rstrip(':')}: {value}" for name, value in zip(cells[::2], cells[1::2], strict=True)]
    return _block(row, notes, cells)


def _block(row: Row, context: list[str], cells: list[str]) -> Block:
    # The first cell is repeated in each part of a row that is too long for one passage.
    first = "; ".join(filter(None, [*context, cells[0]]))
    return Block("row", CELL_BREAK.join([first, *cells[1:]]), row.place, boxes=row.boxes)
