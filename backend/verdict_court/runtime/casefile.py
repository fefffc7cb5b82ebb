"""A trial's exhibits, and the choice of passages that fit one prompt."""

from collections.abc import Collection, Iterable, Sequence
from copy import copy
from itertools import chain, zip_longest

from verdict_court.evidence.retrieval import PassageIndex
from verdict_court.guards.guard import Facts, Guard, inspect
from verdict_court.models.request import estimate_tokens
from verdict_court.record.appeal import Appeal
from verdict_court.record.exhibits import Document, Exhibit, ExhibitSummary, Passage

_HITS_A_QUERY = 40
# The id and the line's frame, counted alike for every passage so that a long record gets no larger prompt.
_LINE_TOKENS = 5


def admit(number: int, document: Document, guards: Sequence[Guard]) -> Exhibit:
    """Gives a document its number, and withholds each passage that an input guard objects to."""
    summary = ExhibitSummary(
        id=f"E{number}",
        name=document.name,
        origin=document.origin,
        url=document.url,
        passage_count=len(document.passages),
        sha256=document.sha256,
        warnings=document.warnings,
    )
    facts, screens = Facts(), [guard for guard in guards if Passage in guard.subjects]
    passages = Exhibit(summary=summary, document=document).passages()
    withheld = [passage.id for passage in passages if inspect(screens, passage, facts).objections]
    return Exhibit(summary=summary.model_copy(update={"withheld": withheld}), document=document)


def _size(passage: Passage) -> int:
    return estimate_tokens(passage.text) + _LINE_TOKENS


def _in_turn(rankings: Iterable[Sequence[Passage]]) -> Iterable[Passage]:
    return filter(None, chain.from_iterable(zip_longest(*rankings)))


def within(passages: Iterable[Passage], tokens: int) -> list[Passage]:
    """The leading passages that fit, each once."""
    chosen: dict[str, Passage] = {}
    for passage in passages:
        if passage.id not in chosen:
            tokens -= _size(passage)
            if tokens < 0:
                break
            chosen[passage.id] = passage
    return list(chosen.values())


class CaseFile:
    """Withheld passages are absent from it, so no role can be shown one."""

    def __init__(self, exhibits: Sequence[Exhibit], appeal: Appeal | None = None) -> None:
        self.exhibits = list(exhibits)
        self._by_exhibit = []
        for exhibit in exhibits:
            withheld = set(exhibit.summary.withheld)
            self._by_exhibit.append([passage for passage in exhibit.passages() if passage.id not in withheld])
        self.passages = {passage.id: passage for passage in chain.from_iterable(self._by_exhibit)}
        self.tokens = sum(map(_size, self.passages.values()))
        self._index = PassageIndex(list(self.passages.values()))
        self._precedents = {p.id for e in exhibits if e.summary.origin == "precedent" for p in e.passages()}
        self._grounds = [appeal.grounds] if appeal else []
        # What was brought in on purpose must not be crowded out by a long record.
        self._pressed = [
            passage
            for position, (exhibit, passages) in enumerate(zip(exhibits, self._by_exhibit, strict=True))
            if exhibit.summary.origin in ("tool", "precedent")
            or (appeal and position >= appeal.exhibit_count)
            for passage in passages
        ]
        self._pressed_index = PassageIndex(self._pressed) if self._pressed else None

    def without(self, passage_ids: Collection[str]) -> "CaseFile":
        narrowed = copy(self)
        narrowed.passages = {
            name: passage for name, passage in self.passages.items() if name not in passage_ids
        }
        return narrowed

    def get(self, ids: Iterable[str]) -> list[Passage]:
        return [self.passages[name] for name in ids if name in self.passages]

    def select(
        self, queries: Sequence[str], tokens: int, first: Sequence[str] = (), precedents: bool = False
    ) -> list[Passage]:
        """Best first: the passages named, each query's hits in turn, then the exhibits from their start."""
        queries = [*queries, *self._grounds]
        hits = [self._index.search(query, _HITS_A_QUERY) for query in queries]
        if index := self._pressed_index:
            hits.insert(
                0, [*_in_turn(index.search(query, _HITS_A_QUERY) for query in queries), *self._pressed]
            )
        found = (
            passage
            for passage in chain(_in_turn(hits), _in_turn(self._by_exhibit))
            if passage.id in self.passages and (precedents or passage.id not in self._precedents)
        )
        return within(chain(self.get(first), found), tokens)
