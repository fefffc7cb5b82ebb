"""Gives each column of a table with no drawn cells its whole heading, from the lines above it."""

from itertools import pairwise

from verdict_court.evidence.characters import one_line
from verdict_court.evidence.parsers.pdf_page import Line, Rule, Run, Span
from verdict_court.evidence.tables.cells import is_period, is_scale, is_unit, scale_phrase


def column_labels(
    header: list[Line], columns: list[Span], rules: list[Rule]
) -> tuple[list[Span], dict[int, str], list[Run]]:
    """The columns, with any that have a heading and no values; their headings; and notes on the whole table."""
    if not header:
        return columns, {}, []
    columns = _with_empty(columns, max(reversed(header), key=lambda line: len(line.runs)).runs)
    parts: dict[int, list[str]] = {at: [] for at in range(len(columns))}
    widths, notes = list(columns), []
    for line in reversed(header):
        below = {at: " ".join(texts) for at, texts in parts.items() if texts and at}
        runs = [run for run in line.runs if not _is_note(run, line, columns)]
        notes += [run for run in line.runs if run not in runs]
        for run, covered in zip(runs, _covered(runs, list(widths), below, rules), strict=True):
            for at in covered:
                parts[at].insert(0, run.text)
            if len(covered) == 1 and sum(run.overlap(*column) > 0 for column in widths) < 2:
                left, right = widths[covered[0]]
                widths[covered[0]] = (min(left, run.left), max(right, run.right))
    return columns, {at: one_line("\n".join(texts)) for at, texts in parts.items() if texts}, notes[::-1]


def _is_note(run: Run, line: Line, columns: list[Span]) -> bool:
    is_in_corner = run.left < columns[0][1] and run.right < columns[1][0]
    says_scale = is_scale(run.text) or bool(is_in_corner and scale_phrase(run.text))
    is_centred = abs(run.middle[0] - (columns[0][0] + columns[-1][1]) / 2) < 2 * run.size
    is_title = (
        is_centred
        and len(line.runs) == 1
        and " " in run.text
        and not is_period(run.text)
        and len(columns) > 3
    )
    return is_title or (says_scale and (is_in_corner or (len(line.runs) == 1 and "in " in run.text.lower())))


def _with_empty(columns: list[Span], headings: list[Run]) -> list[Span]:
    """A heading that stands over no values has an empty column, unless its neighbour lacks a heading."""
    columns = list(columns)
    for run in headings:
        if any(run.overlap(*column) > 0 for column in columns):
            continue
        columns.append((run.left, run.right))
        columns.sort()
        at = columns.index((run.left, run.right))
        beside = [n for n in (at - 1, at + 1) if 0 <= n < len(columns)]
        bare = [n for n in beside if not any(other.overlap(*columns[n]) > 0 for other in headings)]
        if bare:
            near = max(bare, key=lambda n: run.overlap(*columns[n]))
            if near or run is headings[0]:
                first, last = sorted((at, near))
                columns[first : last + 1] = [(columns[first][0], columns[last][1])]
    return columns


def _covered(
    runs: list[Run], columns: list[Span], below: dict[int, str], rules: list[Rule]
) -> list[list[int]]:
    """The columns that each heading of one line stands over."""
    own = [_under(run, columns) for run in runs]
    groups = [at for at, covered in enumerate(own) if covered != [0]]
    if not groups:
        return own
    # The same headings come round once for each group, wherever over them its name stands.
    named = sorted(below)
    repeats = [at for at in named if below[at] == below[named[0]]]
    if len(repeats) == len(groups) > 1 and len(named) > len(groups):
        rounds = [list(range(start, end)) for start, end in pairwise([*repeats, len(columns)])]
        rounds[-1] = rounds[-1][: len(rounds[-2])]
        if all(set(own[at]) & set(columns_in) for at, columns_in in zip(groups, rounds, strict=True)):
            return [rounds[groups.index(at)] if at in groups else covered for at, covered in enumerate(own)]
    has_groups = bool(below) and any(
        len(own[at]) > 1 or runs[at].overlap(*columns[own[at][0]]) <= 0 for at in groups
    )
    if len(groups) == 1 and below and len((lone := runs[groups[0]]).text.split()) > 2:
        left, right = columns[own[groups[0]][0]]
        has_groups |= lone.right - lone.left > 1.2 * (right - left)
    for at in groups:
        run, taken = runs[at], {column for other in own if other is not own[at] for column in other}
        free = [column for column in range(1, len(columns)) if column not in taken]
        underlined = _underlined(run, columns, rules)
        if len(underlined) > 1 and set(underlined) <= set(free):
            own[at] = underlined
        elif len(groups) == 1 and len(below) > 1 and _heads_periods(run, below):
            own[at] = [column for column in named if is_period(below[column])]
        elif has_groups and underlined != own[at]:
            rivals = [runs[other] for other in groups]
            nearest = [
                n
                for n in free
                if max(rivals, key=lambda rival: -abs(rival.middle[0] - sum(columns[n]) / 2)) is run
            ]
            own[at] = _centred(run, columns, sorted({*nearest, *own[at]} - {0})) or own[at]
    return own


def _under(run: Run, columns: list[Span]) -> list[int]:
    overlaps = [run.overlap(*column) for column in columns]
    most = max(overlaps)
    met = [at for at, overlap in enumerate(overlaps) if overlap > max(0.05 * most, 0)]
    return (met[1:] if met[:1] == [0] and len(met) > 2 else met) or [overlaps.index(most)]


def _heads_periods(run: Run, below: dict[int, str]) -> bool:
    """Such as "Year ended 31 December", over years."""
    years = [text for text in below.values() if is_period(text)]
    is_own = is_period(run.text) or run.text.isupper() or len(run.text.split()) > 1
    return len(years) == len(below) and is_own and not is_unit(run.text) and "audited" not in run.text.lower()


def _underlined(run: Run, columns: list[Span], rules: list[Rule]) -> list[int]:
    """A rule under a heading shows how far it reaches, unless it runs right across."""
    for rule in rules:
        if 0 < rule.at - run.baseline < 1.5 * run.size and rule.start <= run.middle[0] <= rule.end:
            covered = [at for at, column in enumerate(columns) if rule.start <= sum(column) / 2 <= rule.end]
            return [] if 0 in covered else covered
    return []


def _centred(run: Run, columns: list[Span], free: list[int]) -> list[int]:
    """The widest set of neighbouring columns over whose middle it stands."""
    spans = [
        list(range(first, last + 1))
        for first in free
        for last in free
        if first < last
        and columns[first][0] < run.middle[0] < columns[last][1]
        and abs((columns[first][0] + columns[last][1]) / 2 - run.middle[0]) < 1.5 * run.size
    ]
    return max((span for span in spans if set(span) <= set(free)), key=len, default=[])
