"""Vote: the gate, a person's review, and blind votes in both orders."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

from langgraph.runtime import Runtime
from langgraph.types import interrupt
from pydantic import Field

from verdict_court.analysis.changes import changes_of
from verdict_court.analysis.overview import analyse
from verdict_court.domains.alternatives import is_either_or
from verdict_court.guards.arithmetic import written_out
from verdict_court.guards.prose import count_words
from verdict_court.record import events as ev
from verdict_court.record.acts import Choice, Vote
from verdict_court.record.base import Score
from verdict_court.record.calls import Call
from verdict_court.record.events import VoteCast
from verdict_court.record.guidance import Ballot, Brief, Hearing
from verdict_court.record.result import hearing_of
from verdict_court.ruling.ballots import ROUNDS, ballots_of, chance_meant, choice_meant
from verdict_court.ruling.decide import comparison_of, gate_of, verdict_of
from verdict_court.ruling.tally import majority
from verdict_court.runtime.act import LIKELY, Act, perform
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Draft, Id, Label, detail
from verdict_court.trial.blind import IN_PART, Blindfold, blind_note, judges_view
from verdict_court.trial.brief import brief_of
from verdict_court.trial.compare import take_rankings
from verdict_court.trial.findings import report_on_exhibits
from verdict_court.trial.prompts import (
    CALCULATION,
    Calculation,
    cite,
    drawn_on,
    facts_at,
    guidance_for,
    meant,
    tidy_end,
    working_on_record,
)
from verdict_court.trial.state import GateView, JudgeView, TrialState, stop_on_failure

VOTE = """\
You are the judge. The passages outweigh both sides. Give no weight to what the asker wishes for, to an overruled \
claim, or to the order in which things are shown. Vote for the statement that is right for the asker. Find the fact \
that decides it, and do not count points. That the sides disagree is no reason to hedge. """
# A small model takes each further rule for a thing to write about.
_SHORT_VOTE = "You are the judge. Give no weight to what the asker wishes for."
# Left to run on, a small model never reaches its choice.
_LONGEST = {"reasoning": 1_000, "conclusion": 250}
_WITH_RECORD = "Choose neither only if a fact that the decision turns on is missing."
_WITHOUT_RECORD = "There are no documents, so judge by the reasoning, and list what to find out."
_CONDITIONS = "usually empty; a checkable thing that must hold first, without which you would vote otherwise"
_MISSING = "facts that could change the vote and that the record does not hold"


class VoteDraft(Draft):
    calculation: Calculation = detail("", CALCULATION)
    reasoning: str = Field(
        description="at most {long_words} words for the asker, on the facts, not the sides"
    )
    choice: Annotated[Literal["one", "two", "insufficient"], Label] = Field(
        description="one, two, or insufficient for neither"
    )
    probability: Score = Field(
        description="0 to 1: the chance that the chosen statement (if none, one) is right"
    )
    relies_on: list[Id] = Field(description="the claims that decide it")
    passage_ids: list[Id] = Field(description="the passages that decide it")
    conditions: list[str] = Field(description=_CONDITIONS)
    missing: list[str] = Field(description=_MISSING)


class ShortVoteDraft(Draft):
    """Shown two statements, a small model repeats the first, or finds that they conflict. So it gets a question."""

    reasoning: str = Field(description="think it through first, step by step, in up to 120 words")
    conclusion: str = Field("", description="what follows, in one full sentence that answers the question")
    choice: Annotated[Literal["yes", "no", "unknown"], Label] = Field(
        description="yes, no, or unknown if a fact that it turns on is missing"
    )
    # Asked for a probability, it gives that of a yes.
    confidence: Score = Field(description="0.5 to 0.9: how sure you are of your choice")
    relies_on: list[Id] = Field(description="the claims that decide it")
    missing: list[str] = Field(description=_MISSING)
    conditions: list[str] = Field(description=_CONDITIONS)


def _reveal(blindfold: Blindfold, meanings: Sequence[Choice], text: str) -> str:
    for pattern, meaning in zip(("one|1", "two|2"), meanings, strict=True):
        text = re.sub(rf"\b[Ss]tatement (?:{pattern})\b", f"the {meaning}", text, flags=re.IGNORECASE)
    return blindfold.reveal(text)


def _meanings(ballot: Ballot) -> list[Choice]:
    return [choice_meant(label, ballot.order) for label in ("one", "two")]


def _vote_from(
    trial: TrialContext, ballot: Ballot, blindfold: Blindfold, draft: VoteDraft | ShortVoteDraft, call: Call
) -> Vote:
    meanings = _meanings(ballot)
    reveal, choice = partial(_reveal, blindfold, meanings), choice_meant(draft.choice, ballot.order)
    if isinstance(draft, ShortVoteDraft):
        reasoning = tidy_end(draft.reasoning, _LONGEST["reasoning"])
        conclusion = tidy_end(draft.conclusion, _LONGEST["conclusion"])
        # A bare "Yes" would answer a question that the reader has not seen.
        if count_words(conclusion) > 1 and conclusion not in reasoning:
            reasoning += f" {conclusion}"
        calculation, chance = written_out(reasoning), draft.confidence
        cited = drawn_on(reasoning, facts_at(trial, call))
    else:
        reasoning, calculation = draft.reasoning, draft.calculation
        chance, cited = draft.probability, draft.passage_ids
    return Vote(
        model=call.model,
        order=ballot.order,
        choice=choice,
        probability=round(chance_meant(draft.choice, chance, ballot.order), 4),
        reasoning=reveal(reasoning),
        relies_on=[blindfold.claim_id(label) for label in dict.fromkeys(draft.relies_on)],
        citations=cite(trial, cited),
        conditions=[reveal(condition) for condition in meant(draft.conditions)],
        missing=[reveal(fact) for fact in meant(draft.missing)],
        **working_on_record(trial, call, calculation, " ".join([reasoning, *draft.conditions])),
    )


async def vote(trial: TrialContext, brief: Brief, hearing: Hearing, ballot: Ballot) -> Vote:
    profile = await trial.profile("judge", ballot.model)
    view = judges_view(trial, brief, profile, [hearing])
    blindfold = Blindfold(hearing, ballot.sides, view.passages)
    note, framing = blind_note(hearing.note, [blindfold]), brief.framing
    voting: partial[Act[VoteDraft | ShortVoteDraft, Vote]] = partial(
        Act,
        key=f"vote:{ballot.number}",
        role="judge",
        agent="judge",
        model=ballot.model,
        output=Vote,
        build=partial(_vote_from, trial, ballot, blindfold),
        # Its choice may rest on the wrong result of a sum.
        needs_repair=lambda given: bool(given.computed),
    )
    if profile.short_replies:
        lines = [note, _SHORT_VOTE, _WITHOUT_RECORD * (not view.passages)]
        # A no to one of two options is a yes to the other.
        meaning = f"No means: {framing.opposite}\n" * is_either_or(trial.case.decision.question)
        act = voting(
            # It goes by what it read last, so that must be the passages.
            view=replace(view, before=blindfold.in_brief(), findings=""),
            task="\n".join(filter(None, lines)),
            closing=f"{meaning}Question: {framing.yes_or_no}",
            draft=ShortVoteDraft,
            choices={"relies_on": blindfold.passed, "confidence": LIKELY},
            most={"relies_on": 2, "missing": 1, "conditions": 1},
            longest_when_short=_LONGEST,
            max_tokens=600,
            # Both sides often make the same claims, and then only warmth keeps a vote from copying the first.
            temperature=0.1 if ballot == ballots_of(trial.log.events, 0)[0] else 0.5,
        )
    else:
        doubt = (_WITH_RECORD if view.passages else _WITHOUT_RECORD) + ("" if view.whole else IN_PART)
        one, two = (getattr(framing, meaning) for meaning in _meanings(ballot))
        lines = [guidance_for(brief, "judge", profile).strip(), blindfold.show(), note, VOTE + doubt]
        act = voting(
            view=view,
            task="\n".join(filter(None, lines)),
            closing=f"Statement one (Side A): {one}\nStatement two (Side B): {two}",
            draft=VoteDraft,
            choices={"relies_on": blindfold.standing},
            most={"missing": 3},
            max_tokens=500,
            temperature=0.1 if ballot.care == "careful" else 0.4,
        )
    return await perform(trial, act)


async def take_votes(trial: TrialContext, brief: Brief, hearing: Hearing) -> list[Vote]:
    async def cast(ballot: Ballot) -> Vote:
        given = await vote(trial, brief, hearing, ballot)
        trial.log.append(
            VoteCast(key=f"vote:{ballot.number}", agent="judge", content=given.reasoning, data=given)
        )
        return given

    votes: list[Vote] = []
    for round_number in range(ROUNDS):
        votes += await all_settled(*map(cast, ballots_of(trial.log.events, round_number)))
        if majority(votes):
            break
    return votes


async def gate_node(state: GateView, runtime: Runtime[TrialContext]) -> TrialState:
    stop_on_failure(state["failures"])
    log = runtime.context.log
    # Advocates and witnesses may have fetched exhibits since the investigation.
    report_on_exhibits(runtime.context)
    decision = gate_of(log.events)
    log.append(
        ev.GateDecided(event_type="gate", key="gate", content=" ".join(decision.reasons), data=decision)
    )
    await log.flush()
    return {"gate": log.all(ev.GateDecided)[0].data}


def after_gate(state: TrialState) -> Literal["review", "votes"]:
    return "review" if state["gate"].route == "review" else "votes"


async def review_node(state: JudgeView, runtime: Runtime[TrialContext]) -> TrialState:
    log = runtime.context.log
    # The review is stored in the record before the graph is resumed, and this node then starts over.
    if not log.all(ev.ReviewSubmitted):
        content = "The trial waits for your review."
        log.append(
            ev.GateDecided(
                event_type="review_requested", key="review_requested", content=content, data=state["gate"]
            )
        )
        await log.flush()
        interrupt("review")
    return {}


async def votes_node(state: JudgeView, runtime: Runtime[TrialContext]) -> TrialState:
    trial = runtime.context
    log = trial.log
    if not log.all(ev.VerdictComplete):
        log.append(ev.StepStarted(event_type="verdict_start", key="verdict_start", agent="judge"))
        if trial.case.options:
            await take_rankings(trial, state["brief"])
            log.append(ev.ComparisonComplete(key="comparison", agent="judge", data=comparison_of(log.events)))
        else:
            await take_votes(trial, state["brief"], hearing_of(log.events))
        verdict = verdict_of(log.events)
        log.append(ev.VerdictComplete(key="verdict", agent="judge", content=verdict.reasoning, data=verdict))
    log.append(ev.AnalysisComplete(key="analysis", data=analyse(log.events)))
    if trial.case.appeal:
        changes = changes_of(trial.case.appeal, log.events)
        log.append(ev.AppealCompared(key="appeal", content=changes.summary, data=changes))
    await log.flush()
    return {"verdict": log.all(ev.VerdictComplete)[0].data, "brief": brief_of(trial)}


def after_votes(state: TrialState, runtime: Runtime[TrialContext]) -> Literal["synthesis", "__end__"]:
    return "__end__" if runtime.context.case.stop_at_ruling else "synthesis"
