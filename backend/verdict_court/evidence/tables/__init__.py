"""Turns a grid of any format into passages, and into tables with typed columns."""

from collections.abc import Iterator

from verdict_court.evidence.blocks import Block, Grid, Row
from verdict_court.evidence.tables.headers import ROWS_SAMPLED, heads_figures
from verdict_court.evidence.tables.layout import layouts
from verdict_court.evidence.tables.sheets import filled
from verdict_court.evidence.tables.writing import blocks_of

__all__ = ["ROWS_SAMPLED", "filled", "row_blocks", "starts_another"]


def row_blocks(rows: list[Row]) -> Iterator[Block]:
    for layout in layouts(Grid(rows)):
        yield from blocks_of(layout)


def starts_another(row: Row, table: list[Row]) -> bool:
    """Whether the row has words where the table has figures, as a new header would."""
    return heads_figures(row, table[-1])
