"""No figure passes as fact unless a passage gives it, or code has calculated or queried it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import chain

from verdict_court.guards.arithmetic import BadCalculation, Worked, calculate, sum_behind
from verdict_court.guards.figures import Figure, figures_in, scales_of, unsourced
from verdict_court.guards.guard import Facts, Guard, Outcome, Problem, found
from verdict_court.guards.prose import OUTPUTS, Sentence, sentences_of
from verdict_court.record.acts import (
    Answer,
    Argument,
    Claim,
    Examination,
    FollowUp,
    Plan,
    Research,
    Testimony,
    Vote,
)
from verdict_court.record.checks import AbsenceCheck, Calculated
from verdict_court.record.comparison import Ranking
from verdict_court.record.exhibits import Citation, Passage
from verdict_court.record.guidance import Hearing
from verdict_court.record.reading import Point

_TYPED = re.compile("‹[^›]*›")
_POSITION = re.compile(r"\b(?:page|line|row|paragraph|table|column|slide) \d+")
_REFERENCE = re.compile(
    r"(?:\b(?:sections?|clauses?|articles?|paragraphs?|schedules?|exhibits?|annex|appendix|notes?|items?|rules?)|§)"
    r"\W*(?:[\d.]+\W+(?:and |or |to )?)*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Sources:
    """All that the figures of one text may come from."""

    citations: Sequence[Citation]
    said: Sequence[str] = ()
    """Other texts whose figures may be repeated, such as the question."""
    computed: Sequence[str] = ()
    """Steps that code has worked out before."""
    nearby: Iterable[Passage] = ()
    """Passages that are not cited, and may still give a clause its number."""

    @property
    def texts(self) -> list[str]:
        return [*self.said, *(_TYPED.sub("", c.quote) if c.query else c.quote for c in self.citations)]

    def calculate(self, calculation: str | None) -> list[Worked]:
        return calculate(calculation, [*self.texts, *self.computed]) if calculation else []

    def extended(self, worked: list[Worked], step: str) -> list[Worked]:
        """With one more step, unless that is refused."""
        with suppress(BadCalculation):
            return self.calculate("; ".join([*(done.expression for done in worked), step]))
        return worked

    def missing(self, text: str, worked: Sequence[Worked] = ()) -> list[Figure]:
        for step in worked:
            # Its operands were checked when it was worked, and some are no facts, such as the 100 of a percentage.
            text = re.sub(rf"(?<![\d.,]){re.escape(step.expression)}(?![\d%]|[.,]\d)", " ", text)
        # What a query or an earlier step has computed has no unit.
        unitless = [*self.computed, *(_TYPED.sub("", c.quote) for c in self.citations if c.query)]
        results = [figure for step in worked for figure in step.figures] + [
            reading.value
            for known in chain.from_iterable(map(figures_in, unitless))
            for reading in known.readings
            if not known.is_amount and not reading.unscaled
        ]
        periods = {period for step in worked for period in step.periods}
        loose = [f for f in unsourced(text, self.texts, results) if not (f.period and f.written <= periods)]
        return [figure for figure in loose if not self._is_bound(figure) and not self._is_label(figure)]

    def completed(self, text: str, worked: list[Worked]) -> list[Worked]:
        """With a step for each amount that code can work out itself, from the text's own figures or a few cited ones."""
        loose = self.missing(text, worked)
        stated = [figure for figure in figures_in(text) if figure not in loose]
        for amount in loose:
            results = [step.result for step in worked if isinstance(step.result, Decimal)]
            cited = chain.from_iterable(map(figures_in, self.texts))
            if step := sum_behind(amount, stated, results) or sum_behind(amount, cited, results):
                worked = self.extended(worked, step)
        return worked

    def _is_bound(self, figure: Figure) -> bool:
        """A number in a query's conditions may be named only as a bound, a part of a date, or a "top 10"."""
        typed = " ".join(citation.query.sql for citation in self.citations if citation.query)
        dates = (
            " ".join(re.findall(r"(?i)'\d{4}[-\d%]*'|limit \d\d?\b", typed))
            .replace("-", " ")
            .replace("%", "")
        )
        allowed = typed if figure.hedged else "" if figure.is_amount else dates
        return any(not figure.written.isdisjoint(known.written) for known in figures_in(allowed))

    def _is_label(self, figure: Figure) -> bool:
        """A clause's number, or a year in the name or the heading of a cited passage."""
        if figure.is_amount or figure.period:
            return False
        if _REFERENCE.search(figure.before):
            labels = [f"{c.locator} {c.quote}" for c in self.citations if not c.query]
            labels += [f"{passage.locator} {passage.text}" for passage in self.nearby if not passage.query]
        else:
            labels = [_POSITION.sub("", f"{c.exhibit} {c.locator}") for c in self.citations]
            # A clause is often named by its number alone.
            labels += [passage.text.partition(" ")[0] for passage in self.nearby if "." in figure.text]
        label = re.compile(rf"(?<![\d.,$€£]){re.escape(figure.text)}(?![\d%]|,\d)")
        return any(map(label.search, labels))


def own_sources(cited: Sequence[Citation], facts: Facts) -> Sources:
    """For a claim or a finding."""
    return Sources(cited, [facts.question], nearby=facts.passages.values())


def record_sources(facts: Facts, beside: Sequence[Claim | Point] = (), said: Iterable[str] = ()) -> Sources:
    """For any other text: what its role was shown, and all that has passed this guard so far."""
    hearing = facts.hearing
    stated = [*beside, *(p for p in facts.points if not p.is_doubted), *hearing.claims]
    earlier: list[Claim | Point | Testimony | Answer | Vote] = [*stated, *hearing.testimony, *hearing.answers]
    earlier += facts.votes
    cited = [c for item in earlier for c in item.citations if c.passage_id not in facts.passages]
    return Sources(
        citations=[*(passage.cite() for passage in facts.passages.values()), *cited],
        said=[
            facts.question,
            hearing.note or "",
            *said,
            *(claim.statement for claim in stated if isinstance(claim, Claim) and claim.citations),
            *(point.finding for point in stated if isinstance(point, Point) and point.computed),
            *(text for vote in facts.votes for text in (vote.reasoning, *vote.conditions, *vote.missing)),
        ],
        computed=[line for item in earlier for line in item.computed],
    )


def _worked(item: Calculated, sources: Sources, blame: Sentence) -> tuple[list[Worked], list[Problem]]:
    try:
        worked = sources.calculate(item.calculation)
    except BadCalculation as error:
        return [], [blame.problem(f"The calculation {item.calculation} is refused: {error}.")]
    is_as_found = item.computed == [step.line for step in worked]
    return worked, [] if is_as_found else [
        blame.problem("The calculation's results are not those that code finds.")
    ]


def _hint(figure: Figure, sources: Sources, worked: Sequence[Worked]) -> str:
    if worked:
        return f" The calculation gives {'; '.join(step.line for step in worked)}."
    for text in sources.texts:
        if scales_of(text) and any(not figure.written.isdisjoint(f.written) for f in figures_in(text)):
            return " Its passage states a scale, such as thousands: give the amount with it."
    return ""


def _assumption_problems(claim: Claim, facts: Facts) -> Iterator[Problem]:
    sentence = Sentence(claim.statement, "fact", claim)
    objected = [figure for text in facts.objected_figures for figure in figures_in(text)]
    for figure in own_sources([], facts).missing(claim.statement):
        if any(map(figure.states, objected)):
            yield sentence.problem(
                f"{figure.text} has no source, and calling it an assumption does not give it one.",
                figure.text,
            )
        elif figure.text not in claim.unsourced_figures:
            yield sentence.problem(f"{figure.text} is not marked as unsourced.", figure.text)


def _fact_problems(fact: Claim | Point, facts: Facts) -> Iterator[Problem]:
    """A claim or a finding takes its figures from the passages that it cites."""
    if isinstance(fact, Claim):
        if fact.basis == "assumption":
            yield from _assumption_problems(fact, facts)
            return
        sentences = [Sentence(fact.statement, "fact", fact)]
    else:
        sentences = list(sentences_of(fact))
    sources = own_sources(fact.citations, facts)
    worked, problems = _worked(fact, sources, sentences[0]) if sentences else ([], [])
    yield from problems
    for sentence in sentences:
        for figure in sources.missing(sentence.text, worked):
            # A finding may take a date or a count from the passages around those that it cites.
            if isinstance(fact, Claim) or figure.is_amount:
                message = (
                    f"{figure.text} is not in the passages that it cites.{_hint(figure, sources, worked)}"
                )
                yield sentence.problem(message, figure.text)


def _may_repeat(output: object, facts: Facts) -> Iterator[str]:
    if isinstance(output, Testimony | Examination | AbsenceCheck):
        # Whoever examines a claim must be able to name the figure that it refutes.
        yield from (claim.statement for claim in facts.hearing.claims)
    if isinstance(output, Plan | FollowUp):
        yield from output.targets
    if isinstance(output, FollowUp):
        yield from (output.question, *(facts.plan.lines if facts.plan else ()))


def _prose_problems(output: object, facts: Facts, beside: Sequence[Claim | Point]) -> Iterator[Problem]:
    sentences = [s for s in sentences_of(output) if s.mood not in ("target", "claim") and figures_in(s.text)]
    calculated = output if isinstance(output, Calculated) else Calculated()
    if not sentences and not calculated.calculation and not calculated.computed:
        return
    if isinstance(output, Argument):
        # Whatever the other side has said by now is no source for this one.
        facts = replace(facts, hearing=Hearing(arguments={}))
    sources = record_sources(facts, beside, _may_repeat(output, facts))
    worked, refused = _worked(calculated, sources, Sentence("", "fact", None))
    yield from refused
    if isinstance(output, Ranking):
        # It has no place for a calculation.
        worked = sources.completed(output.reasoning, worked)
    advice = (
        " If you propose it as a target, list it in targets." if isinstance(output, Plan | FollowUp) else ""
    )
    for sentence in sentences:
        for figure in sources.missing(sentence.text, worked):
            is_marked = sentence.claim and figure.text in sentence.claim.unsourced_figures
            needs_source = figure.is_amount or sentence.mood != "question"
            if needs_source and not is_marked:
                hint = _hint(figure, sources, worked) or advice
                yield sentence.problem(f"{figure.text} is not in the record.{hint}", figure.text)


def figures_sourced(output: object, facts: Facts) -> Outcome:
    stated: Sequence[Claim | Point] = (
        output.claims
        if isinstance(output, Argument)
        else output.points
        if isinstance(output, Research)
        else []
    )
    problems = [problem for fact in stated for problem in _fact_problems(fact, facts)]
    # A fact that fails is no source for the text around it.
    blamed = {problem.claim_id or problem.sentence for problem in problems}
    sound = [
        fact
        for fact in stated
        if blamed.isdisjoint([fact.id] if isinstance(fact, Claim) else (s.text for s in sentences_of(fact)))
    ]
    rest = _prose_problems(output, facts, sound)
    return found(
        [*problems, *(p for p in rest if not (fault := p.claim_id or p.sentence) or fault not in blamed)]
    )


PROVIDES = [Guard("figures_sourced", OUTPUTS, figures_sourced)]
