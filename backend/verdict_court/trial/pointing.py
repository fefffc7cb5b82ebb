"""A model points at passages. Code shows them to it, and inserts their text afterwards."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from verdict_court.guards.arithmetic import BadCalculation, calculate
from verdict_court.guards.figures import unsourced
from verdict_court.guards.instructions import addresses_court
from verdict_court.record.acts import Claim
from verdict_court.record.base import Side
from verdict_court.record.exhibits import Citation, Passage
from verdict_court.runtime.context import TrialContext


def in_order(passages: Iterable[Passage]) -> list[Passage]:
    return sorted(passages, key=lambda passage: [int(part) for part in passage.id[1:].split(".")])


def show(passages: Sequence[Passage]) -> str:
    if not passages:
        return "There are no passages."
    lines = []
    for exhibit, group in groupby(in_order(passages), key=lambda passage: passage.exhibit):
        lines.append(
            "From an exhibit:" if addresses_court(exhibit) else f"From {' '.join(exhibit.split())[:80]}:"
        )
        lines += [f"[{passage.id}] {' '.join(passage.text.split())}" for passage in group]
    return "\n".join(["<passages>", *lines, "</passages>"])


def cite(trial: TrialContext, passage_ids: Iterable[str]) -> list[Citation]:
    """An id that leads nowhere gets an empty citation, which the guards object to."""
    passages = trial.casefile.passages
    return [
        passages[name].cite()
        if name in passages
        else Citation(passage_id=name, exhibit="", locator="", quote="")
        for name in dict.fromkeys(passage_ids)
    ]


def cited_ids(claims: Iterable[Claim]) -> list[str]:
    return list(dict.fromkeys(citation.passage_id for claim in claims for citation in claim.citations))


def working(calculation: str, text: str, citations: Sequence[Citation]) -> str | None:
    """A faulty calculation that the text does not need is dropped, rather than cost a repair or the claim."""
    quotes = [citation.quote for citation in citations]
    if not quotes or not any(map(str.isdigit, calculation)):
        return None
    try:
        calculate(calculation, quotes)
    except BadCalculation:
        return calculation if unsourced(text, quotes) else None
    return calculation


def make_claim(
    trial: TrialContext,
    side: Side,
    number: int,
    statement: str,
    passage_ids: Sequence[str],
    confidence: float,
    calculation: str = "",
    builds_on: Sequence[int] = (),
) -> Claim:
    stem = side[0].upper() + (f"{trial.log.option}." if trial.log.option else "")
    citations = cite(trial, passage_ids)
    loose = [] if citations else unsourced(statement, [trial.case.asked])
    return Claim(
        id=f"{stem}{number}",
        statement=statement,
        evidence=" ".join(citation.quote for citation in citations if citation.quote),
        basis="cited" if citations else "assumption",
        citations=citations,
        confidence=confidence,
        calculation=working(calculation, statement, citations),
        unsourced_figures=[figure.text for figure in loose],
        builds_on=[f"{stem}{earlier}" for earlier in sorted(set(builds_on)) if 0 < earlier < number],
    )
