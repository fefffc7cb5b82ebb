"""Gives each column its whole heading from a header of several rows."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from verdict_court.evidence.blocks import Row
from verdict_court.evidence.characters import one_line
from verdict_court.evidence.tables.cells import is_period, is_scale, is_unit, scale_phrase


def labels_of(header: list[Row], columns: list[int]) -> tuple[dict[int, str], list[str]]:
    """The headings of the `columns` that hold values, and what the header says of the whole table."""
    names: dict[int, list[str]] = {column: [] for column in columns}
    notes: list[str] = []
    for row in reversed(header):
        below = {column: " ".join(parts) for column, parts in names.items() if parts}
        said, named = _read(row, columns, below)
        notes[:0] = said
        for column, name in named.items():
            if name != "-" and name not in names[column][:1]:
                names[column].insert(0, name)
    labels = {column: one_line(" ".join(parts)).rstrip(":") for column, parts in names.items() if parts}
    return labels, [one_line(note).strip("()") for note in dict.fromkeys(notes)]


def _read(row: Row, columns: list[int], below: dict[int, str]) -> tuple[list[str], dict[int, str]]:
    stub, spans = columns[0], row.spans or {}
    cells, notes = dict(row.cells), []
    corner = cells.get(stub, "")
    if len(columns) > 1 and (is_scale(corner) or (is_period(corner) and not below.get(stub, "").isalpha())):
        notes.append(cells.pop(stub))
    elif corner and len(cells) == 1 and below:
        return [corner], {}
    named = {
        column: cell
        for start, cell in cells.items()
        for column in columns[bisect_left(columns, start) : bisect_left(columns, start + spans.get(start, 1))]
    }
    loose = {column: cell for column, cell in cells.items() if column > stub}
    if spans.keys() & loose.keys() or not loose:
        return notes, named
    beneath = {column: name for column, name in below.items() if column > stub}
    if len(loose) == 1 and len(columns) > 2 and _is_about_all(loose, corner, beneath, columns):
        return [*notes, *loose.values()], {column: cell for column, cell in named.items() if column == stub}
    return notes, dict(_spread(loose, beneath)) | named


def _is_about_all(lone: dict[int, str], corner: str, beneath: dict[int, str], columns: list[int]) -> bool:
    """A title that its author centred or pushed to the right, and did not merge."""
    [(column, cell)] = lone.items()
    if not beneath:
        return is_scale(cell) and "in " in cell.lower()
    if is_scale(cell):
        return True
    if all(map(is_period, beneath.values())):
        # Over the last of many columns, it is that column's alone.
        return column < columns[-1] or len(beneath) < 3
    has_no_rival = not any(map(is_period, beneath.values()))
    return is_period(cell) and has_no_rival and (column <= columns[1] or bool(scale_phrase(corner)))


def _spread(groups: dict[int, str], beneath: dict[int, str]) -> Iterator[tuple[int, str]]:
    """The columns of headings whose merging was lost, as in a CSV, where the layout leaves no doubt."""
    columns, starts = sorted(beneath), sorted(groups)
    if len(starts) < 2 or len(columns) <= len(starts):
        return
    repeats = [column for column in columns if beneath[column] == beneath[columns[0]]]
    if len(repeats) == len(starts) and all(map(int.__le__, repeats, starts)):
        # The same headings come round once for each group, wherever over them its name stands.
        if all(map(int.__lt__, starts, repeats[1:])):
            yield from _rightwards(dict(zip(repeats, map(groups.__getitem__, starts), strict=True)), columns)
        return
    runs_on = any(name[0].islower() and not is_unit(name) for name in map(beneath.get, starts) if name)
    names = [*groups.values(), *beneath.values()]
    has_groups = len(set(beneath.values())) < len(columns) or any(map(is_period, names))
    # A name over each of two columns side by side is a heading in two lines, or repeats a merged cell.
    is_spaced = all(sum(start <= column < end for column in columns) > 1 for start, end in pairwise(starts))
    if starts[0] <= columns[0] and has_groups and is_spaced and not runs_on:
        yield from _rightwards(groups, columns)


def _rightwards(groups: dict[int, str], columns: list[int]) -> Iterator[tuple[int, str]]:
    for column in columns:
        yield column, groups[max(start for start in groups if start <= column)]
