"""Vote: the gate, a person's review, and blind votes in both orders."""

import re
from typing import Annotated, Literal

from langgraph.runtime import Runtime
from langgraph.types import interrupt
from pydantic import Field

from verdict_court.analysis.changes import changes_of
from verdict_court.analysis.overview import analyse
from verdict_court.guards.prose import split_sentences
from verdict_court.record import events as ev
from verdict_court.record.acts import FACT_MISSING, Choice, Vote
from verdict_court.record.base import Score
from verdict_court.record.calls import Call
from verdict_court.record.events import VoteCast
from verdict_court.record.guidance import Ballot, Brief, Hearing
from verdict_court.record.result import hearing_of
from verdict_court.ruling.ballots import ROUNDS, ballots_of
from verdict_court.ruling.decide import comparison_of, gate_of, verdict_of
from verdict_court.ruling.tally import majority
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.casefile import size
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Draft, Id, Label, Unreadable, detail
from verdict_court.runtime.view import View, own_words
from verdict_court.trial.blind import IN_PART, Blindfold, blind_note, judges_view
from verdict_court.trial.brief import brief_of
from verdict_court.trial.compare import take_rankings
from verdict_court.trial.findings import report_on_exhibits
from verdict_court.trial.prompts import (
    CALCULATION,
    Calculation,
    cite,
    guidance_for,
    meant,
    working_on_record,
)
from verdict_court.trial.state import GateView, JudgeView, TrialState, stop_on_failure

VOTE = """\
You are the judge. The passages outweigh both sides. Give no weight to what the asker wishes for, to an overruled \
claim, or to the order in which things are shown. Vote for the statement that is right for the asker. Find the fact \
that decides it, and do not count points. That the sides disagree is no reason to hedge. """
# A small model takes each further rule for a thing to write about.
_SHORT_VOTE = "You are the judge. Give no weight to what the asker wishes for, or to an overruled claim. "
_AGAIN = "The findings, claims and answers above may be wrong. These are the documents' own words, and they decide:"
_AGAIN_TOKENS = 300
_MOST_CHARS = 600
_FIRST_REASON = "reasoning: up to 40 words. Which statement is the better advice, or the true one?"
_WITH_RECORD = "Choose neither only if a fact that the decision turns on is missing."
_WITHOUT_RECORD = "There are no documents, so judge by the reasoning, and list what to find out."
_LABELS = ["one", "two", "insufficient"]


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
    conditions: list[str] = Field(
        description="usually empty; a checkable thing that must hold first, without which you would vote otherwise"
    )
    missing: list[str] = Field(
        description="facts that could change the vote and that the record does not hold"
    )


class ShortVoteDraft(VoteDraft):
    """A small model reasons rightly and then takes the wrong label, so it chooses the statement's own words."""

    # The server stops it there. Left to run on, a small model never reaches its choice.
    reasoning: str = Field(json_schema_extra={"maxLength": _MOST_CHARS})
    choice: str = Field(description="the statement that follows from your reasoning, copied")  # type: ignore[assignment]


def _whole_sentences(reasoning: str) -> str:
    """Reasons that were stopped at their limit lose the sentence that was cut, and any that repeat."""
    *whole, last = split_sentences(reasoning) or [""]
    was_cut = len(reasoning) >= _MOST_CHARS - 1 and last[-1:].isalnum()
    return " ".join(dict.fromkeys(whole)) if was_cut and whole else reasoning


def _record_again(view: View) -> str:
    """A small model goes by what it read last. Given a part of a longer record there, it only recites that."""
    is_short = view.whole and 0 < sum(map(size, view.passages)) <= _AGAIN_TOKENS
    return f"{_AGAIN}\n{own_words(view.passages)}" if is_short else ""


async def vote(trial: TrialContext, brief: Brief, hearing: Hearing, ballot: Ballot) -> Vote:
    profile = await trial.profile("judge", ballot.model)
    view = judges_view(trial, brief, profile, [hearing])
    blindfold = Blindfold(hearing, ballot.sides, view.passages)
    meanings: list[Choice] = ["proposition" if side == "prosecutor" else "opposite" for side in ballot.sides]
    one, two = (getattr(brief.framing, meaning) for meaning in meanings)
    offered = [one, two, FACT_MISSING] if profile.short_replies else _LABELS
    meant_by: list[Choice] = [*meanings, "insufficient"]
    choices = dict(zip([*offered, *_LABELS], 2 * meant_by, strict=True))

    def reveal(text: str) -> str:
        for pattern, meaning in zip(("one|1", "two|2"), meanings, strict=True):
            text = re.sub(rf"\b[Ss]tatement (?:{pattern})\b", f"the {meaning}", text, flags=re.IGNORECASE)
        return blindfold.reveal(text)

    def build(draft: VoteDraft, call: Call) -> Vote:
        if draft.choice not in choices:
            raise Unreadable("choice must be one of the two statements, word for word.")
        chance_of_one = 1 - draft.probability if choices[draft.choice] == meanings[1] else draft.probability
        return Vote(
            model=call.model,
            order=ballot.order,
            choice=choices[draft.choice],
            probability=round(chance_of_one if meanings[0] == "proposition" else 1 - chance_of_one, 4),
            reasoning=reveal(_whole_sentences(draft.reasoning) if profile.short_replies else draft.reasoning),
            relies_on=[blindfold.claim_id(label) for label in dict.fromkeys(draft.relies_on)],
            citations=cite(trial, draft.passage_ids),
            conditions=[reveal(condition) for condition in meant(draft.conditions)],
            missing=[reveal(fact) for fact in meant(draft.missing)],
            **working_on_record(
                trial, call, draft.calculation, " ".join([draft.reasoning, *draft.conditions])
            ),
        )

    is_first_round = ballot in ballots_of(trial.log.events, 0)
    doubt = (_WITH_RECORD if view.passages else _WITHOUT_RECORD) + ("" if view.whole else IN_PART)
    lines = [
        guidance_for(brief, "judge", profile).strip(),
        blindfold.show(as_sides=not profile.short_replies),
        blind_note(hearing.note, [blindfold]),
        (_SHORT_VOTE if profile.short_replies else VOTE) + doubt,
    ]
    of_a, of_b = ("", "") if profile.short_replies else (" (Side A)", " (Side B)")
    statements = f"Statement one{of_a}: {one}\nStatement two{of_b}: {two}"
    act: Act[VoteDraft, Vote] = Act(
        key=f"vote:{ballot.number}",
        role="judge",
        agent="judge",
        model=ballot.model,
        view=view,
        task="\n".join(filter(None, lines)),
        closing="\n".join([_record_again(view), statements, _FIRST_REASON]).strip()
        if profile.short_replies
        else statements,
        draft=ShortVoteDraft if profile.short_replies else VoteDraft,
        choices={"relies_on": blindfold.standing, "choice": offered},
        most={"missing": 1, "conditions": 1} if profile.short_replies else {"missing": 3},
        output=Vote,
        build=build,
        max_tokens=300 if profile.short_replies else 500,
        # Warm, a small model wanders off its own reasons. Only a second round needs to differ from the first.
        temperature=0.1 if ballot.care == "careful" or (profile.short_replies and is_first_round) else 0.4,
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
