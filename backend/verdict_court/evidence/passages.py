"""Turns a document's blocks into located passages, each of which can be read alone."""

from collections.abc import Iterator

from verdict_court.evidence.blocks import CELL_BREAK, Block, first_words
from verdict_court.evidence.characters import one_line
from verdict_court.evidence.outline import Part, outline, pieces_by_line
from verdict_court.evidence.sentences import MAX_PASSAGE_CHARS, MAX_SENTENCE_CHARS
from verdict_court.record.exhibits import Excerpt

MAX_ROW_LABEL_CHARS = 200
MAX_CONTEXT_CHARS = 120
MAX_REPEATED_CHARS = 600
"""A longer lead-in or proviso is given whole once, and by its two ends wherever it is repeated."""


def excerpts(blocks: list[Block]) -> Iterator[Excerpt]:
    parts = outline(blocks)
    body = [part for part in parts if part.block.kind != "aside"]
    order = {part: at for at, part in enumerate(body)}
    packs = {pack[0]: pack for pack in _packs(body)}
    for part in parts:
        if part.block.kind == "aside":
            what, _, words = part.text.partition("\n")
            yield from (_excerpt(part, text, what) for *_, text in pieces_by_line(words))
        elif part.block.kind == "row":
            yield from (_excerpt(part, run) for run in _row_runs(part.text) if any(map(str.isalnum, run)))
        elif part in packs:
            yield _joined(packs[part], body, order)


def _excerpt(part: Part, text: str, label: str = "") -> Excerpt:
    context = part.block.context and first_words(part.block.context, MAX_CONTEXT_CHARS)
    if part.section and context.startswith(part.section.removesuffix("…")):
        label = label.removeprefix(part.section).lstrip(", ")
    label = "; ".join(filter(None, [context, label]))
    locator = f"{part.section}, {part.where}" if part.section else part.where
    text = f"[{label}] {text}" if label else text
    return Excerpt(locator=locator, text=text, boxes=list(part.boxes))


def _needs(part: Part) -> set[Part]:
    """Itself, and all that it cannot be read without."""
    return {part, *part.leads, *(proviso for own in (*part.leads, part) for proviso in own.provisos)}


def _packs(parts: list[Part]) -> Iterator[list[Part]]:
    """Runs of parts that share a lead-in, so that it is repeated once a run and not once an item."""
    pack: list[Part] = []
    shown: set[Part] = set()
    for part in parts:
        needs = _needs(part)
        if not (pack and _fits(part, needs, pack, shown)):
            yield from [pack] if pack else []
            pack, shown = [], set()
        pack.append(part)
        shown |= needs
    yield from [pack] if pack else []


def _fits(part: Part, needs: set[Part], pack: list[Part], shown: set[Part]) -> bool:
    if not part.leads or part.leads[0] not in shown or part.block.place != pack[0].block.place:
        return False
    if part in shown:
        return sum(len(own.text) for own in (*pack, part)) <= MAX_SENTENCE_CHARS + MAX_PASSAGE_CHARS
    if all(own in part.leads for own in pack) and part.block is not pack[-1].block:
        return True
    repeated = sum(min(len(own.text), MAX_REPEATED_CHARS) for own in shown & needs)
    return sum(len(own.text) + 1 for own in shown | needs) <= max(MAX_PASSAGE_CHARS, 2 * repeated)


def _joined(pack: list[Part], body: list[Part], order: dict[Part, int]) -> Excerpt:
    """The document's own words in their order, with "…" wherever some are left out."""
    shown = sorted(set().union(*map(_needs, pack)), key=order.__getitem__)
    words = []
    for before, part in zip([None, *shown], shown, strict=False):
        if before and order[part] > order[before] + 1:
            words.append("…")
        if before and part.is_bullet:
            words.append("◦" if any(lead.is_bullet for lead in part.leads) and len(part.leads) > 1 else "•")
        words.append(part.text if part in pack else _ends(part.text))
    after = order[shown[-1]] + 1
    if after < len(body) and not set(body[after].leads).isdisjoint(shown):
        words.append("…")
    pages = {box.page for part in pack for box in part.boxes}
    boxes = [box for part in (*pack, *shown) for box in part.boxes if box.page in pages]
    excerpt = _excerpt(pack[0], " ".join(words), shown[0].label)
    return excerpt.model_copy(update={"boxes": list(dict.fromkeys(boxes))}) if len(shown) > 1 else excerpt


def _ends(text: str) -> str:
    if len(text) <= MAX_REPEATED_CHARS:
        return text
    half = MAX_REPEATED_CHARS // 2
    start = first_words(text, half).removesuffix("…") or text[:half]
    return f"{start} … {text[-half:].split(' ', 1)[-1]}"


def _row_runs(text: str) -> Iterator[str]:
    """The row; or, if it is too long, runs of its cells, each after the first cell to say whose they are."""
    cells = [cell for cell in map(one_line, text.split(CELL_BREAK)) if cell]
    if not cells:
        return
    label = cells[0] if len(cells[0]) <= MAX_ROW_LABEL_CHARS else _heading_of(cells[0])
    run = ""
    for at, cell in enumerate(cells):
        pieces = [cell] if len(cell) <= MAX_PASSAGE_CHARS else [piece for *_, piece in pieces_by_line(cell)]
        for number, piece in enumerate(pieces):
            if run and run != label and len(run) + len(piece) + 2 > MAX_PASSAGE_CHARS:
                yield run
                start = "; ".join(filter(None, [label, _heading_of(cell) if at and number else ""]))
                run = f"{start}{' ' if start.endswith('…') else '; '}{piece}" if start else piece
            else:
                run = f"{run}{' ' if number else '; '}{piece}" if run else piece
    yield run


def _heading_of(cell: str) -> str:
    heading, colon, _ = cell[:MAX_ROW_LABEL_CHARS].partition(": ")
    return f"{heading}: …" if colon else ""
