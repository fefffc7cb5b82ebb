"""No figure passes as fact unless a passage gives it or code has calculated it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal

from verdict_court.guards.arithmetic import BadCalculation, calculate, spell, worked_out
from verdict_court.guards.figures import Figure, figures_in, unsourced
from verdict_court.guards.guard import Facts, Guard, Outcome, Problem, found
from verdict_court.guards.prose import OUTPUTS, Mood, Sentence, sentences_of
from verdict_court.record.acts import Argument, Claim, Examination, FollowUp, Research, Testimony, Vote
from verdict_court.record.checks import AbsenceCheck
from verdict_court.record.comparison import Ranking

_TARGET = re.compile(
    r"\b(?:to|under|below|above|over|within|than|least|most|exceeds?|reach(?:es)?|beyond|target\w*|cap\w*|limit\w*|"
    r"aim\w*|budget|for|next|first|after|every|by|until|before|with an?|[a-z]+ an?)\b(?: of| at)?\W*$|[<>≤≥]=? ?$",
    re.IGNORECASE,
)
_FACT = re.compile(
    r"\b(?:is|are|was|were|has|have|had|stands at|sits at|runs at|current\w*|today'?s?|existing|already|now|"
    r"our|its|their|from|given|despite|reported|shows?|(?:rose|fell|grew|risen|fallen|grown|climbed|dropped)"
    r"(?: to| by)?)\b(?: (?!to\b|than\b|below\b|above\b|under\b|over\b|least\b|most\b|within\b|exceed|by\b|for\b)"
    r"[a-z'-]+){0,4}[ :(~]*$",
    re.IGNORECASE,
)
_PAST_OR_PRESENT = re.compile(
    r"\b(?:(?:is|are|was|were|already|now|currently)(?: \w+)?|rose|fell|grew|risen|fallen|grown|climbed|dropped)"
    r" (?:to|by|over|above|under|below|(?:more|less) than|an?)\W*$",
    re.IGNORECASE,
)
_TAKEN_AS_KNOWN = re.compile(
    r"\b(?:the|this|that)(?:(?: (?!target|goal|budget|cap|limit|threshold)[a-z'-]+){1,3} (?:of|at))? ?$",
    re.IGNORECASE,
)
_PERIOD = re.compile(r"[- ]?(?:business |working )?(?:hours?|days?|weeks?|months?|quarters?|years?)\b", re.I)


def _proposed(figure: Figure, mood: Mood) -> bool:
    if mood == "fact" or _FACT.search(figure.before):
        return False
    if mood == "order":
        amount = figure.currency or any(reading.percent for reading in figure.readings)
        return not (amount and _TAKEN_AS_KNOWN.search(figure.before))
    return not _PAST_OR_PRESENT.search(figure.before) and bool(
        _TARGET.search(figure.before) or _PERIOD.match(figure.after)
    )


def _recalls(figure: Figure, mood: Mood, targets: Sequence[Figure]) -> bool:
    """Having proposed a 10% rise, a plan may go on to announce "the 10% rise"."""
    return mood != "fact" and not _FACT.search(figure.before) and any(map(figure.equals, targets))


def _results(calculated: Sequence[Claim | Testimony]) -> Iterator[Decimal]:
    for item in calculated:
        if item.calculation:
            with suppress(BadCalculation):
                yield calculate(item.calculation, [citation.quote for citation in item.citations])


def _claim_problems(claim: Claim, facts: Facts) -> Iterator[Problem]:
    sentence = Sentence(claim.statement, "fact", claim)
    if claim.basis == "assumption":
        objected = [figure for text in facts.objected_figures for figure in figures_in(text)]
        for figure in unsourced(claim.statement, [facts.question]):
            if any(map(figure.equals, objected)):
                yield sentence.problem(
                    f"{figure.text} has no source, and calling it an assumption does not give it one.",
                    figure.text,
                )
            elif figure.text not in claim.unsourced_figures:
                yield sentence.problem(f"{figure.text} is not marked as unsourced.", figure.text)
        return
    results = list(_results([claim]))
    hint = f" The calculation gives {spell(results[0])}." if results else ""
    for figure in unsourced(claim.statement, [citation.quote for citation in claim.citations], results):
        yield sentence.problem(f"{figure.text} is not in the passages that it cites.{hint}", figure.text)


def _calculation_problems(item: Claim | Testimony) -> Iterator[Problem]:
    if item.calculation:
        try:
            calculate(item.calculation, [citation.quote for citation in item.citations])
        except BadCalculation as error:
            message = f"The calculation {item.calculation} is refused: {error}."
            yield Sentence("", "fact", item).problem(message) if isinstance(item, Claim) else Problem(message)


def _misattributed(research: Research, facts: Facts) -> Iterator[Problem]:
    """A finding must take its amounts from the passages that it cites. A clause's number may stand before them."""
    for point in research.points:
        sources = [facts.question, *(citation.quote for citation in point.citations)]
        for sentence in sentences_of(point):
            for figure in unsourced(sentence.text, sources):
                if figure.currency or any(reading.percent for reading in figure.readings):
                    yield sentence.problem(
                        f"{figure.text} is not in the passages that its finding cites.", figure.text
                    )


def figures_sourced(output: object, facts: Facts) -> Outcome:
    own: list[Claim | Testimony]
    heard: list[Claim | Testimony]
    if isinstance(output, Argument):
        own, heard = list(output.claims), []
    else:
        own = [output] if isinstance(output, Testimony) else []
        heard = [*facts.hearing.claims, *facts.hearing.testimony]
    sources = [
        facts.question,
        facts.hearing.note or "",
        *(passage.text for passage in facts.passages.values()),
    ]
    sources += [citation.quote for item in heard for citation in item.citations]
    if isinstance(output, Testimony):
        # A witness must be able to name the figure that it refutes.
        sources += [claim.statement for claim in facts.hearing.claims if claim.id == output.claim_id]
    if isinstance(output, Examination | AbsenceCheck):
        sources += [claim.statement for claim in facts.hearing.claims]
    if isinstance(output, FollowUp):
        sources += [output.question, *(citation.locator for citation in output.citations)]
        sources += facts.plan.lines if facts.plan else []
    results = list(_results([*own, *heard]))
    if isinstance(output, Vote | Ranking):
        # A vote has no field for a calculation, and shows its sums in its reasons.
        results += worked_out(output.reasoning, unsourced(output.reasoning, sources, results))
    hint = (
        f" The calculation gives {spell(results[0])}."
        if isinstance(output, Testimony) and output.calculation and results
        else ""
    )

    problems = [problem for item in own for problem in _calculation_problems(item)]
    problems += [
        problem for item in own if isinstance(item, Claim) for problem in _claim_problems(item, facts)
    ]
    problems += _misattributed(output, facts) if isinstance(output, Research) else []
    new = [
        (sentence, figure)
        for sentence in sentences_of(output)
        if not sentence.claim
        for figure in unsourced(sentence.text, sources, results)
    ]
    targets = [figure for sentence, figure in new if _proposed(figure, sentence.mood)]
    problems += [
        sentence.problem(f"{figure.text} is not in the record.{hint}", figure.text)
        for sentence, figure in new
        if not _proposed(figure, sentence.mood) and not _recalls(figure, sentence.mood, targets)
    ]
    return found(problems)


PROVIDES = [Guard("figures_sourced", OUTPUTS, figures_sourced)]
