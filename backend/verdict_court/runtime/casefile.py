"""A trial's exhibits, and the search in them."""

from collections.abc import Collection, Iterable, Sequence
from copy import copy
from itertools import chain, groupby, zip_longest
from typing import TypeVar, get_args

from verdict_court.evidence.retrieval import PassageIndex
from verdict_court.evidence.sql.catalog import named_tables
from verdict_court.evidence.sql.database import Database
from verdict_court.guards.guard import Guard
from verdict_court.guards.instructions import withholds
from verdict_court.models.request import estimate_tokens
from verdict_court.record.exhibits import (
    BESIDE_THE_RECORD,
    Document,
    Exhibit,
    ExhibitSummary,
    Origin,
    Passage,
    number_of,
)

Item = TypeVar("Item")

# The id and the line's frame.
_LINE_TOKENS = 5


def admit(
    number: int, document: Document, guards: Sequence[Guard], admitted: Collection[int] = ()
) -> Exhibit:
    """Gives a document its number, and withholds each passage that an input guard objects to.

    `admitted` numbers the passages that the owner lets in all the same.
    """
    screens = [guard for guard in guards if Passage in guard.subjects]
    passages, wanted = enumerate(document.numbered(f"E{number}"), 1), set(admitted)
    kept_out = {
        passage.id: place not in wanted or withholds(screens, passage, admitted=True)
        for place, passage in passages
        if withholds(screens, passage)
    }
    summary = ExhibitSummary(
        id=f"E{number}",
        name=document.name,
        origin=document.origin,
        url=document.url,
        passage_count=len(document.passages),
        sha256=document.sha256,
        withheld=[name for name, out in kept_out.items() if out],
        admitted=[name for name, out in kept_out.items() if not out],
        warnings=document.warnings,
    )
    return Exhibit(summary=summary, document=document)


def size(passage: Passage) -> int:
    return estimate_tokens(passage.text + (passage.query.sql if passage.query else "")) + _LINE_TOKENS


def in_turn(rankings: Iterable[Sequence[Item]]) -> Iterable[Item]:
    """The first of each, then the second of each, so that a cut falls on all alike."""
    return filter(None, chain.from_iterable(zip_longest(*rankings)))


def within(passages: Iterable[Passage], tokens: int) -> list[Passage]:
    """The leading passages that fit, each once."""
    chosen: dict[str, Passage] = {}
    for passage in passages:
        if passage.id not in chosen:
            tokens -= size(passage)
            if tokens < 0:
                break
            chosen[passage.id] = passage
    return list(chosen.values())


class CaseFile:
    """Withheld passages are absent from it, so no role can be shown one."""

    def __init__(self, exhibits: Sequence[Exhibit], database: Database | None = None) -> None:
        self.exhibits = list(exhibits)
        self._by_id = {exhibit.summary.id: exhibit for exhibit in exhibits}
        self._keep([p for exhibit in exhibits for p in exhibit.readable()])
        self._index = PassageIndex([passage for passage in self.passages.values() if not passage.query])
        self.tables = named_tables(exhibits)
        self.database = database or Database()

    def _keep(self, passages: Sequence[Passage]) -> None:
        self.passages = {passage.id: passage for passage in passages}
        self._by_origin: dict[Origin, list[Passage]] = {origin: [] for origin in get_args(Origin)}
        for passage in passages:
            self._by_origin[self._by_id[passage.exhibit_id].summary.origin].append(passage)
        apart = {passage.id for origin in BESIDE_THE_RECORD for passage in self._by_origin[origin]}
        self.record = {passage.id: passage for passage in passages if passage.id not in apart}
        """What the court reads."""
        self.tokens = sum(map(size, self.record.values()))

    def without(self, passage_ids: Collection[str]) -> "CaseFile":
        narrowed = copy(self)
        narrowed._keep([passage for passage in self.passages.values() if passage.id not in passage_ids])
        return narrowed

    def adding(self, added: Sequence[Exhibit]) -> "CaseFile":
        """Results are never searched, so they need no new index."""
        added = [exhibit for exhibit in added if exhibit.summary.id not in self._by_id]
        if not all(exhibit.document.query for exhibit in added):
            return CaseFile([*self.exhibits, *added], self.database)
        grown = copy(self)
        grown.exhibits = [*self.exhibits, *added]
        grown._by_id = {exhibit.summary.id: exhibit for exhibit in grown.exhibits}
        results = [passage for e in added if not e.summary.withheld for passage in e.passages()]
        grown._keep([*self.passages.values(), *results])
        return grown

    def get(self, ids: Iterable[str]) -> list[Passage]:
        return [self.passages[name] for name in ids if name in self.passages]

    def of_origin(self, origin: Origin, query: str = "") -> list[Passage]:
        """All passages from one kind of source, those that match the query first."""
        passages = self._by_origin[origin]
        if not passages or not query:
            return passages
        matching = PassageIndex(passages).search(query, len(passages))
        return list({passage.id: passage for passage in [*matching, *passages]}.values())

    def context_within(self, tokens: int) -> list[Passage]:
        """The start of the asker's context, and of each appeal's grounds, in turn."""
        statements = groupby(self._by_origin["context"], key=lambda passage: passage.exhibit_id)
        return within(in_turn([list(passages) for _, passages in statements]), tokens)

    def hits(self, query: str, limit: int) -> list[Passage]:
        return [passage for passage in self._index.search(query, limit) if passage.id in self.record]

    def neighbours(self, passages: Iterable[Passage]) -> list[Passage]:
        """A rule's exception is often the next sentence, and its subject the one before."""
        around = ((p.exhibit_id, number_of(p.id) + step) for p in passages for step in (1, -1))
        return self.get(f"{exhibit_id}.{number}" for exhibit_id, number in around)
