"""Passages as pages and lines. The court words what it did not read with these, and the verifier does so again."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from verdict_court.record.exhibits import Exhibit, Passage, number_of

_NUMBERED = re.compile(r"(?:^|, )(page|line) (\d+)$")


def places(exhibits: Sequence[Exhibit], passages: Iterable[Passage]) -> list[str]:
    """Where passages stand, for a person: a line for each exhibit. They come in the record's order."""
    lines, documents = [], {exhibit.summary.id: exhibit.document for exhibit in exhibits}
    for exhibit_id, group in groupby(passages, key=lambda passage: passage.exhibit_id):
        own, document = list(group), documents[exhibit_id]
        if len(own) == len(document.passages):
            lines.append(document.name)
            continue
        numbered = [_NUMBERED.search(part.locator) for part in document.passages]
        if all(numbered):
            unit, numbers = (
                numbered[0][1] if numbered[0] else "",
                [int(found[2]) for found in numbered if found],
            )
        else:
            unit, numbers = "passage", list(range(1, len(numbered) + 1))
        spans: list[list[int]] = []
        for before, passage in zip([None, *own], own, strict=False):
            number = numbers[number_of(passage.id) - 1]
            if before and (number_of(passage.id) == number_of(before.id) + 1 or number <= spans[-1][1] + 1):
                spans[-1][1] = number
            else:
                spans.append([number, number])
        listed = ", ".join(str(first) if first == last else f"{first} to {last}" for first, last in spans)
        lines.append(f"{document.name}, {unit}{'' if listed.isdigit() else 's'} {listed} of {max(numbers)}")
    return lines


def not_read(exhibits: Sequence[Exhibit], unread: Iterable[Passage]) -> list[str]:
    """Where those passages stand, then what could not be made out."""
    illegible = [f"{e.document.name}: {gap}" for e in exhibits for gap in e.document.unread]
    return [*places(exhibits, unread), *illegible]
