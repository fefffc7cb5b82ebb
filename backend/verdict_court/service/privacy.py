"""What is private in one trial, and which of its texts draw on that."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from pydantic import BaseModel

from verdict_court.record import events as ev
from verdict_court.record.acts import Answer, Claim, Response, Summons, Testimony, Vote
from verdict_court.record.base import parts_of
from verdict_court.record.comparison import Ranking
from verdict_court.record.exhibits import PASSAGE_ID, Citation, Exhibit, exhibit_of
from verdict_court.record.reading import Point
from verdict_court.record.result import Result, case_of
from verdict_court.service.precedents import FRAME
from verdict_court.service.private_words import PrivateWords, spelled

_PRIVATE_ORIGINS = ("context", "precedent")
# Anything else, such as a tool's answer, may echo what a model asked of it.
_DOCUMENT_ORIGINS = ("file", "web")
# Enough of each file to know its words by. Less only withholds more.
_VOCABULARY_PASSAGES = 1_000


def vocabulary(exhibits: Sequence[Exhibit]) -> list[str]:
    return [p.text for exhibit in exhibits for p in exhibit.document.passages[:_VOCABULARY_PASSAGES]]


class Privacy:
    def __init__(self, result: Result, events: Sequence[ev.Event], exhibits: Sequence[Exhibit]) -> None:
        self._origins = {exhibit.summary.id: exhibit.summary.origin for exhibit in exhibits}
        # What an appeal changed is not shown, so what it cites does not count.
        parts = list(parts_of(result.model_copy(update={"appeal": None})))
        citations = {part.passage_id: part for part in parts if isinstance(part, Citation)}
        quoted = [c for c in citations.values() if self._origin(c.passage_id) in _DOCUMENT_ORIGINS]
        cited = {exhibit_of(c.passage_id) for c in citations.values() if not self._is_from_private(c)}
        queried = {name for c in citations.values() if c.query for name in c.query.exhibits}
        self.listed = cited | {name for name in queried if not self._is_private(name)}
        """Ids of the exhibits that the link names."""
        names = {e.summary.name for e in exhibits if e.summary.id in self.listed}
        self._unlisted = {e.summary.name for e in exhibits} - names

        self._passages = {
            passage.id: FRAME.sub("\n", passage.text)
            for exhibit in exhibits
            if exhibit.summary.origin in _PRIVATE_ORIGINS
            for passage in exhibit.passages()
        }
        typed = [
            result.decision.context,
            result.appeal.grounds if result.appeal else None,
            result.review.note if result.review else None,
        ]
        self._words = PrivateWords(
            private=[*filter(None, typed), *self._passages.values()],
            shown=[case_of(events).asked, *names, *(citation.quote for citation in quoted)],
            ordinary=vocabulary(
                [e for e in exhibits if e.summary.id in self.listed and e.summary.origin in _DOCUMENT_ORIGINS]
            ),
        )
        # Whoever reads a query's result reads the private names and figures that it was chosen by.
        self._passages |= {
            c.passage_id: c.quote for c in citations.values() if c.query and self.withholds_citation(c)
        }
        self._asked = spelled(case_of(events).asked)
        files = {e.summary.name for e in exhibits if e.summary.origin in _DOCUMENT_ORIGINS} - names
        stems = (PurePosixPath(name).stem for name in files)
        telling = [*files, *(stem for stem in stems if not self._words.is_common(stem))]
        self._marks = {spelled(text) for text in [*telling, *self._sourced_privately(parts)]} - {spelled("")}

    def _origin(self, passage_id: str) -> str:
        return self._origins.get(exhibit_of(passage_id), "")

    def _is_private(self, passage_id: str) -> bool:
        return self._origin(passage_id) in _PRIVATE_ORIGINS

    def _is_from_private(self, citation: Citation) -> bool:
        return any(
            map(self._is_private, [citation.passage_id, *(citation.query.exhibits if citation.query else [])])
        )

    def _rests_on_private(self, passage_ids: Sequence[str]) -> bool:
        private = [self._passages[name] for name in passage_ids if name in self._passages]
        # A finding on a contract may also cite the line that says which party is asking.
        return bool(private) and (
            len(private) == len(passage_ids) or not all(map(self._words.only_names_a_party, private))
        )

    def _sourced_privately(self, parts: Sequence[BaseModel]) -> Iterator[str]:
        """Texts that cite a private passage, or speak of a claim that does, whatever their words."""

        def passage_ids(part: Point | Claim | Answer | Testimony | Vote | Ranking) -> list[str]:
            failed = part.not_shown_by if isinstance(part, Claim) else []
            return [citation.passage_id for citation in [*part.citations, *failed]]

        def cites(part: Point | Claim | Answer | Testimony | Vote | Ranking, *claim_ids: str) -> bool:
            """A sum on a private figure counts, since its result gives that figure away."""
            borrowed = [name for id_ in claim_ids for name in behind.get(id_, [])]
            return self._rests_on_private(passage_ids(part) + borrowed) or self._words.repeated_in(
                getattr(part, "calculation", None) or ""
            )

        every = [part for part in parts if isinstance(part, Claim)]
        behind = {claim.id: passage_ids(claim) for claim in every}
        claims = {claim.id for claim in every if cites(claim)}
        for part in parts:
            match part:
                case Point() if cites(part):
                    yield part.finding
                case Claim() if part.id in claims:
                    yield from (part.statement, part.inference)
                case Summons() if part.claim_id in claims:
                    yield part.issue
                case Response() if part.claim_id in claims:
                    yield part.response
                case Testimony() if cites(part) or part.claim_id in claims:
                    yield part.resolution
                case Answer() if cites(part, *part.claim_ids) or claims.intersection(part.claim_ids):
                    yield part.answer
                case Vote() | Ranking() if cites(part, *part.relies_on) or claims.intersection(
                    part.relies_on
                ):
                    yield part.reasoning
                case _:
                    continue
            yield from (getattr(part, name, None) or "" for name in ("calculation", "check_reason"))
            yield from getattr(part, "computed", [])

    def withholds_citation(self, citation: Citation) -> bool:
        if self._origin(citation.passage_id) in _DOCUMENT_ORIGINS:
            return False
        asked = [citation.query.asks, citation.query.sql] if citation.query else []
        return self._is_from_private(citation) or self._words.repeated_in(
            "\n".join([citation.locator, citation.quote, *asked])
        )

    def withholds_prose(self, text: str) -> bool:
        spelling = spelled(text)
        if spelling in self._asked:
            return False
        # Code copies claims and reasons into other fields, so a copy goes with its original.
        return (
            any(mark in spelling for mark in self._marks)
            or self._rests_on_private(PASSAGE_ID.findall(text))
            or self._words.repeated_in(text)
        )

    def names_unlisted(self, text: str) -> bool:
        return any(re.search(rf"(?<![\w.-]){re.escape(name)}(?!\w)", text) for name in self._unlisted)
