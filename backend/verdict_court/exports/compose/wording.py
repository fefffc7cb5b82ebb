"""Words and small shapes that the sections share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from verdict_court.account import words
from verdict_court.exports.report import Block, Bullets, Entry, Heading, Paragraph, Table
from verdict_court.record.acts import Answer, FollowUp
from verdict_court.record.base import Side
from verdict_court.record.exhibits import Citation

CASES: Mapping[Side, str] = {"prosecutor": "The case for", "defense": "The case against"}


def section(title: str, *blocks: Block | None, level: Literal[1, 2] = 1) -> list[Block]:
    """Nothing at all, if there is nothing under the heading."""
    present = [block for block in blocks if block]
    return [Heading(text=title, level=level), *present] if present else []


def paragraph(text: str | None) -> Paragraph | None:
    return Paragraph(text=text) if text else None


def note(text: str) -> Paragraph:
    return Paragraph(text=text, tone="note")


def warning(text: str) -> Paragraph:
    return Paragraph(text=text, tone="warning")


def bullets(items: Iterable[str]) -> Bullets | None:
    listed = list(dict.fromkeys(filter(None, items)))
    return Bullets(items=listed) if listed else None


def table(columns: Iterable[tuple[str, float]], rows: Iterable[Sequence[str]]) -> Table | None:
    """`columns` gives each title with its relative width."""
    header, widths = zip(*columns, strict=True)
    listed = [list(row) for row in rows]
    return Table(header=list(header), widths=list(widths), rows=listed) if listed else None


def ids(citations: Iterable[Citation]) -> str:
    return ", ".join(citation.passage_id for citation in citations)


def cites(citations: Sequence[Citation]) -> list[str]:
    return [f"Cites {ids(citations)}."] if citations else []


def grounds(claim_ids: Sequence[str], citations: Sequence[Citation]) -> list[str]:
    return [*([f"Relies on {', '.join(claim_ids)}."] if claim_ids else []), *cites(citations)]


def quotation(citation: Citation) -> Entry:
    notes = [f"{citation.exhibit}, {citation.locator}"]
    notes += words.about_query(citation.query, citation.quote) if citation.query else []
    return Entry(label=citation.passage_id, text=citation.quote, notes=notes, quoted=True)


def exchange(said: Answer | FollowUp, *notes: str | None) -> list[Block]:
    under = [*cites(said.citations), *filter(None, [words.sums(said), *notes])]
    return [Entry(label="Asked", text=said.question), Entry(label="Answer", text=said.answer, notes=under)]
