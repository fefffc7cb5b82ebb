"""Each citation, quotation and link leads to something that is really in the record."""

import re
from collections.abc import Iterator

from verdict_court.guards.guard import UNCHECKED, Facts, Guard, Outcome, Problem, all_of, found
from verdict_court.guards.prose import OUTPUTS, count_words, sentences_of
from verdict_court.record.acts import Answer, Argument, FollowUp, Research, Testimony, Vote
from verdict_court.record.checks import AbsenceCheck
from verdict_court.record.comparison import Ranking
from verdict_court.record.exhibits import PASSAGE_ID, Citation

_LINK = re.compile(r"(?:https?://|\bwww\.)[^\s<>\"')\]]+", re.IGNORECASE)
_QUOTATION = re.compile(
    r"\"([^\"]+)\"|[“„«「]([^“”„«»「」]+)[”“»」]|(?<!\w)['‘]((?:[^'‘’]|(?<=\w)['’](?=\w))+)['’](?!\w)"
)
_SHORTEST_QUOTATION = 4


def _unreal(citations: list[Citation], facts: Facts) -> Iterator[str]:
    for citation in citations:
        passage = facts.passages.get(citation.passage_id)
        if passage is None or passage.cite() != citation:
            yield f"{citation.passage_id} is not one of the passages shown."


def citation_exists(
    output: Argument | Answer | Testimony | Vote | Ranking | FollowUp | Research | AbsenceCheck, facts: Facts
) -> Outcome:
    if isinstance(output, Research):
        return found(map(Problem, _unreal([c for point in output.points for c in point.citations], facts)))
    if isinstance(output, Ranking):
        marked = [citation for mark in output.marks for citation in mark.citations]
        return found(map(Problem, _unreal([*output.citations, *marked], facts)))
    if not isinstance(output, Argument):
        return found(map(Problem, _unreal(output.citations, facts)))
    problems = []
    for claim in output.claims:
        messages = list(_unreal(claim.citations, facts))
        if (claim.basis == "cited") != bool(claim.citations):
            messages.append("a cited claim needs a passage, and an assumption has none.")
        problems += [Problem(f"Claim {claim.id}: {message}", claim_id=claim.id) for message in messages]
    return found(problems)


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _readable(facts: Facts) -> list[str]:
    cited = [citation for claim in facts.hearing.claims for citation in claim.citations]
    return [
        facts.question,
        *facts.statements,
        *(f"{passage.id} {passage.locator} {passage.text}" for passage in facts.passages.values()),
        *(f"{citation.passage_id} {citation.locator} {citation.quote}" for citation in cited),
    ]


def _references_real(output: object, facts: Facts) -> Outcome:
    readable = " ".join(_readable(facts))
    return found(
        sentence.problem(f"{reference} is not a source in the record.")
        for sentence in sentences_of(output)
        for pattern in (_LINK, PASSAGE_ID)
        for reference in pattern.findall(sentence.text)
        if not re.search(re.escape(reference.rstrip(".,;:/")) + r"(?!\w)", readable)
    )


def _quotations_real(output: object, facts: Facts) -> Outcome:
    quoted = [
        (sentence, quotation)
        for sentence in sentences_of(output)
        if sentence.mood not in ("order", "target")
        for groups in _QUOTATION.findall(sentence.text)
        if count_words(quotation := "".join(groups)) >= _SHORTEST_QUOTATION
    ]
    claims = [claim.statement for claim in facts.hearing.claims]
    readable = [_plain(text) for text in [*_readable(facts), *claims]] if quoted else []
    return found(
        sentence.problem(f"The quotation “{quotation}” is not in the record. Point at a passage instead.")
        for sentence, quotation in quoted
        if not any(_plain(quotation) in text for text in readable)
    )


def rests_on_evidence(argument: Argument, facts: Facts) -> Outcome:
    if not facts.passages or not argument.claims:
        return UNCHECKED
    cited = any(claim.basis == "cited" or claim.absent for claim in argument.claims)
    return found(
        [] if cited else [Problem(f"The {argument.agent} cites no passage: each claim is an assumption.")]
    )


PROVIDES = [
    Guard(
        "citation_exists",
        (Argument, Answer, Testimony, Vote, Ranking, FollowUp, Research, AbsenceCheck),
        citation_exists,
    ),
    Guard("no_invented_source", OUTPUTS, all_of(_references_real, _quotations_real)),
    Guard("rests_on_evidence", (Argument,), rests_on_evidence, blocks=False),
]
