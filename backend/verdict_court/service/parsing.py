"""The work on a file that would stall the server. It runs in a parser's process, and hands back finished JSON."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import PurePath

from pydantic_core import from_json, to_json

from verdict_court.evidence.reading import read_document, read_text
from verdict_court.evidence.tables.grids import RowGrid, grid_around
from verdict_court.guards.guard import Guard
from verdict_court.guards.secrets import mask
from verdict_court.plugins import discover
from verdict_court.record.base import Frozen
from verdict_court.record.errors import NotFound
from verdict_court.record.exhibits import Box, Document, Excerpt, ExhibitSummary, Passage
from verdict_court.service.screening import Screening, screen
from verdict_court.store.packing import Packed, pack, unpack, unpack_tables

_SLIGHT = 50_000
_PLAIN = (".txt", ".md", ".csv", ".tsv")


class UploadedPassage(Frozen):
    locator: str
    text: str


class Uploaded(Screening):
    exhibit_id: str
    name: str
    passages: list[UploadedPassage]
    fingerprint: str
    """Files with the same one hold the same passages and tables, and enter a trial as one exhibit."""


class ShownPassage(Passage):
    marks: list[Box]
    """Its place on each page of which there is a picture."""


class ExhibitText(Frozen):
    summary: ExhibitSummary
    passages: list[ShownPassage]
    has_original: bool


class CitedRow(Frozen):
    grid: RowGrid | None
    """None if the passage is no row of a table with headings."""


def is_slight(name: str, data: bytes | str) -> bool:
    """So little plain text is read in less time than a process takes to start. A PDF may have any name."""
    suffix = PurePath(name).suffix.lower()
    if isinstance(data, str):
        return len(data) <= _SLIGHT and "htm" not in suffix
    return len(data) <= _SLIGHT and suffix in _PLAIN and b"\0" not in data and b"%PDF-" not in data


@cache
def _guards() -> list[Guard]:
    return [guard for guard in discover("verdict_court.guards", Guard) if Passage in guard.subjects]


def parse_upload(exhibit_id: str, name: str, data: bytes, secrets: Sequence[str]) -> tuple[Packed, bytes]:
    """What is stored, and an `Uploaded`."""
    document = read_document(name, data, partial(mask, known=secrets))
    return pack(document), _uploaded(exhibit_id, document)


def stored_upload(exhibit_id: str, stored: str, tables: str | None) -> bytes:
    """The `Uploaded` of a file that was read earlier."""
    document = unpack(stored, tables)
    if document.origin != "file":
        raise NotFound("There is no such upload.")
    return _uploaded(exhibit_id, document)


def _uploaded(exhibit_id: str, document: Document) -> bytes:
    uploaded = Uploaded(
        **dict(screen(document, _guards())),
        exhibit_id=exhibit_id,
        name=document.name,
        passages=[UploadedPassage(locator=part.locator, text=part.text) for part in document.passages],
        fingerprint=document.fingerprint,
    )
    return uploaded.model_dump_json().encode()


def parse_text(name: str, text: str, secrets: Sequence[str]) -> Packed:
    return pack(read_text(name, text, partial(mask, known=secrets)))


def _marks(boxes: Sequence[dict[str, float]]) -> list[dict[str, float]]:
    """One box around those of each page."""
    pages: dict[float, dict[str, float]] = {}
    for box in boxes:
        around = pages.setdefault(box["page"], box)
        for side, outer in (("left", min), ("top", min), ("right", max), ("bottom", max)):
            around[side] = outer(around[side], box[side])
    return [pages[page] for page in sorted(pages)]


def exhibit_text(summary: ExhibitSummary, stored: str, has_original: bool) -> bytes:
    """An `ExhibitText`. A click waits for it, and models would take four times as long as plain values."""
    document = from_json(stored)
    passages = [
        {
            "id": f"{summary.id}.{number}",
            "exhibit": document["name"],
            "locator": part["locator"],
            "text": part["text"],
            "query": document.get("query"),
            "marks": _marks(part.get("boxes", [])) if has_original else [],
        }
        for number, part in enumerate(document["passages"], 1)
    ]
    return to_json({"summary": summary, "passages": passages, "has_original": has_original})


def cited_row(stored: str, tables: Sequence[str], passage_id: str, locator: str) -> bytes:
    """A `CitedRow`. The `locator` finds a row of a large table, which is not among the passages."""
    passages = enumerate(Document.model_validate_json(stored).passages, 1)
    own = (passage for number, passage in passages if passage_id.endswith(f".{number}"))
    cited = next(own, Excerpt(locator=locator, text=""))
    grid = grid_around(cited, (table for some in tables for table in unpack_tables(some)))
    return CitedRow(grid=grid).model_dump_json().encode()


def plain_text(stored: str) -> bytes:
    passages = Document.model_validate_json(stored).passages
    return "".join(f"[{passage.locator}] {passage.text}\n" for passage in passages).encode()


def passage_picture(original: bytes, stored: str, number: int, page: int | None) -> bytes:
    from verdict_court.evidence.pictures import marked_page

    parts = from_json(stored)["passages"][number - 1 : number]
    boxes = [box for part in parts for box in Excerpt.model_validate(part).boxes]
    if not boxes:
        raise NotFound("There is no such passage on a page. Only PDFs and photos have pictures.")
    page = page or min(box.page for box in boxes)
    if not (marked := [box for box in boxes if box.page == page]):
        raise NotFound(f"The passage is not on page {page}.")
    return marked_page(original, page, marked)
