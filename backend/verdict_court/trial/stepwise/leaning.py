"""Which way each passage leans. A small model cannot sort a memo, but it can weigh one passage."""

from dataclasses import dataclass, replace
from statistics import fmean

from verdict_court.evidence.terms import terms
from verdict_court.guards.prose import count_words
from verdict_court.record.acts import Framing
from verdict_court.record.base import Side
from verdict_court.record.exhibits import Passage
from verdict_court.runtime.calling import Step
from verdict_court.runtime.context import TrialContext
from verdict_court.trial.blind import without_preference
from verdict_court.trial.stepwise.asking import Prompt, choose, log_odds, plain
from verdict_court.trial.stepwise.checking import check
from verdict_court.trial.stepwise.matter import Decision, decision_in, polar_in, stand_of

_DECISION_TOKENS = 1_700
_FACT_TOKENS = 300
_MOST_REASONS = 40
_MOST_FACTS = 5
"""A small model calls a claim false on any text that is beside the point, so it gets only the best hits."""
_HEADING_WORDS = 6
_NEUTRAL_BELOW = 0.4
_RESTATES_ABOVE = 0.6
_SYSTEM = "Say whether the fact is a reason for the plan, a reason against it, or irrelevant."
_EXAMPLES = tuple(
    (f"Plan: {plan}\nFact: {fact}", label)
    for plan, fact, label in (
        ("buy a new van", "The old van breaks down every week.", "for"),
        ("buy a new van", "The loan would use up our savings.", "against"),
        ("buy a new van", "The office is painted blue.", "irrelevant"),
        ("keep our bank", "Our bank often loses payments.", "against"),
        ("keep our bank", "Other banks charge higher fees.", "for"),
    )
)


@dataclass(frozen=True)
class Leaning:
    passage: Passage
    odds: float
    """Log odds that it favours the proposition, times the chance that it bears on it at all."""
    drawback: bool = False
    """It speaks against a course of action."""

    def toward(self, side: Side) -> float:
        return self.odds if side == "prosecutor" else -self.odds


def is_heading(passage: Passage) -> bool:
    text = passage.text
    bare = count_words(text) <= _HEADING_WORDS and text[-1].isalpha() and ":" not in text
    return passage.locator.endswith("heading") or bare


def _restates(passage: Passage, framing: Framing) -> bool:
    """That a thing is proposed is no reason for it."""
    said = set(terms(passage.text))
    return len(said & set(terms(stand_of(framing, "prosecutor")))) > _RESTATES_ABOVE * len(said)


async def leanings(trial: TrialContext, framing: Framing, asker: Step) -> list[Leaning]:
    """The passages that the asker's own search finds, best first.

    The weighing is neutral and is keyed to research, so roles that share a model pay for it once.
    """
    decision = decision_in(framing)
    tokens = min(_DECISION_TOKENS if decision else _FACT_TOKENS, trial.settings.evidence_tokens)
    found = without_preference(
        trial, trial.tools(asker.role, asker.agent).search([framing.proposition], tokens)
    )
    weighed, polar = [], polar_in(framing)
    reasons = [p for p in found if not is_heading(p) and not (decision and _restates(p, framing))]
    for passage in (reasons or found)[: _MOST_REASONS if decision else _MOST_FACTS]:
        step = replace(asker, key=f"research/{passage.id}")
        if decision:
            weighed.append(await _as_a_reason(trial, step, decision, passage))
        else:
            statement = polar.statement if polar else stand_of(framing, "prosecutor")
            chances = await check(trial, step, [passage], statement)
            odds = log_odds(chances, "true", "false") * (1 - chances["unknown"])
            weighed.append(Leaning(passage, -odds if polar and polar.turned else odds))
    return weighed


async def _as_a_reason(trial: TrialContext, step: Step, decision: Decision, passage: Passage) -> Leaning:
    prompt = Prompt(f"Plan: {decision.course}\nFact: {plain([passage])}", _SYSTEM, _EXAMPLES, shown=[passage])
    chances = await choose(trial, step, prompt, ("for", "against", "irrelevant"))
    odds = log_odds(chances, "for", "against") * (1 - chances["irrelevant"])
    return Leaning(passage, -odds if decision.turned else odds, drawback=odds < 0)


def favouring(weighed: list[Leaning], side: Side) -> list[Leaning]:
    """Strongest first.

    The model takes a trouble that the proposal would cure for a reason against it. Writers keep the real
    drawbacks together, so a drawback ranks higher when its neighbours lean the same way.
    """
    by_place = {_place(leaning.passage): leaning.toward(side) for leaning in weighed}

    def strength(leaning: Leaning) -> float:
        exhibit, number = _place(leaning.passage)
        around = fmean(by_place.get((exhibit, number + step), 0) for step in (-2, -1, 1, 2))
        return leaning.toward(side) + (around if leaning.drawback else 0)

    own = [leaning for leaning in weighed if leaning.toward(side) >= _NEUTRAL_BELOW]
    return sorted(own, key=strength, reverse=True)


def _place(passage: Passage) -> tuple[str, int]:
    return passage.exhibit_id, int(passage.id.partition(".")[2])
