"""Vote: the gate, a person's review, and blind votes in both orders."""

import re
from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import Annotated, Literal

from langgraph.runtime import Runtime
from langgraph.types import interrupt
from pydantic import Field

from verdict_court.analysis.changes import changes_of
from verdict_court.analysis.overview import analyse
from verdict_court.record import events as ev
from verdict_court.record.acts import Choice, Vote
from verdict_court.record.base import Score
from verdict_court.record.calls import Call
from verdict_court.record.errors import Mistrial
from verdict_court.record.events import RankingCast, VoteCast
from verdict_court.record.exhibits import Passage
from verdict_court.record.guidance import Ballot, Brief, Hearing
from verdict_court.record.result import about, hearing_of
from verdict_court.ruling.ballots import ROUNDS, ballots_of
from verdict_court.ruling.decide import comparison_of, gate_of, verdict_of
from verdict_court.ruling.tally import majority
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Draft, Id, Label
from verdict_court.trial.blind import Blindfold, without_preference
from verdict_court.trial.briefing import brief_of
from verdict_court.trial.choice import method_for
from verdict_court.trial.pointing import cite, cited_ids, show
from verdict_court.trial.prompts import RULES, evidence_order, meant, methods, topic_queries
from verdict_court.trial.read import report_on_exhibits
from verdict_court.trial.state import GateView, JudgeView, TrialState

_LABELS = ("one", "two", "insufficient")

VOTE = f"""\
You are the judge. Vote for the statement that the evidence better supports. Read the passages yourself: they \
outweigh both sides. Give no weight to an overruled claim, or to the order in which things are shown. The sides \
always conflict, which is no reason to hedge. {{doubt}} {{directive}} {{order}}{{methods}}
{RULES.replace("proposition's", "statements'")}"""
_WITH_RECORD = "Choose insufficient only if a fact that the decision turns on is missing."
_WITHOUT_RECORD = "There are no documents, so judge by the reasoning, and list what to find out."


class VoteDraft(Draft):
    reasoning: str = Field(description="at most 90 words for the decision maker, on the facts, not the sides")
    relies_on: list[Id] = Field(description="the claims that decide it")
    passage_ids: list[Id] = Field(description="the passages that decide it")
    choice: Annotated[Literal["one", "two", "insufficient"], Label] = Field(
        description="one, two or insufficient"
    )
    probability: Score = Field(
        description="0 to 1: the chance that the chosen statement (if none, one) is right"
    )
    conditions: list[str] = Field(
        description="usually empty; a checkable thing that must hold first, without which you would vote otherwise"
    )
    missing: list[str] = Field(description="up to 3 facts to find out that could change the vote")


def passages_for(trial: TrialContext, brief: Brief, hearing: Hearing) -> list[Passage]:
    """The sides' passages take turns, so that a cut falls on both alike."""
    cited = zip_longest(*(cited_ids(argument.claims) for argument in hearing.arguments.values()))
    heard = [cited.passage_id for report in hearing.testimony for cited in report.citations]
    heard += [cited.passage_id for answer in hearing.answers for cited in answer.citations]
    first = [*filter(None, chain.from_iterable(cited)), *heard]
    found = trial.tools("judge", "judge").search(topic_queries(brief), trial.settings.evidence_tokens, first)
    return without_preference(trial, found)


async def vote(trial: TrialContext, brief: Brief, hearing: Hearing, ballot: Ballot) -> Vote:
    shown = passages_for(trial, brief, hearing)
    blindfold = Blindfold(hearing, ballot.sides, shown)
    meanings: list[Choice] = ["proposition" if side == "prosecutor" else "opposite" for side in ballot.sides]
    choices: dict[str, Choice] = {"one": meanings[0], "two": meanings[1], "insufficient": "insufficient"}
    one, two = (getattr(brief.framing, meaning) for meaning in meanings)
    note = f"\nA reviewer's note: {hearing.note}" if hearing.note else ""

    def prompt(passages: Sequence[Passage]) -> str:
        statements = f"Statement one (Side A): {one}\nStatement two (Side B): {two}"
        return f"{show(passages)}\n{blindfold.show()}{note}\n{statements}"

    def reveal(text: str) -> str:
        for pattern, meaning in zip(("one|1", "two|2"), meanings, strict=True):
            text = re.sub(rf"\b[Ss]tatement (?:{pattern})\b", f"the {meaning}", text, flags=re.IGNORECASE)
        return blindfold.reveal(text)

    def build(draft: VoteDraft, call: Call) -> Vote:
        tokens = call.reply.label_probabilities
        if tokens:
            chance_of_one = tokens["one"] + tokens["insufficient"] / 2
        else:
            chance_of_one = 1 - draft.probability if draft.choice == "two" else draft.probability
        return Vote(
            model=call.model,
            order=ballot.order,
            choice=choices[draft.choice],
            probability=round(chance_of_one if meanings[0] == "proposition" else 1 - chance_of_one, 4),
            probability_source="tokens" if tokens else "stated",
            reasoning=reveal(draft.reasoning),
            relies_on=[blindfold.claim_id(label) for label in dict.fromkeys(draft.relies_on)],
            citations=cite(trial, draft.passage_ids),
            conditions=[reveal(condition) for condition in meant(draft.conditions)],
            missing=[reveal(fact) for fact in meant(draft.missing)],
        )

    act = Act(
        key=f"vote:{ballot.number}",
        role="judge",
        agent="judge",
        model=ballot.model,
        system=VOTE.format(
            doubt=_WITH_RECORD if shown else _WITHOUT_RECORD,
            directive=brief.guidance.domain.directives.judge,
            order=evidence_order(brief),
            methods=methods(brief, "judge"),
        ),
        prompt=prompt,
        passages=shown,
        draft=VoteDraft,
        choices={"relies_on": blindfold.standing},
        labels=_LABELS,
        label_field="choice",
        output=Vote,
        build=build,
        max_tokens=700,
        temperature=0.1 if ballot.care == "careful" else 0.4,
    )
    return await perform(trial, act)


async def take_votes(trial: TrialContext, brief: Brief, hearing: Hearing) -> list[Vote]:
    async def cast(ballot: Ballot) -> Vote:
        vote = await (await method_for(trial, ballot.model)).vote(trial, brief, hearing, ballot)
        trial.log.append(
            VoteCast(key=f"vote:{ballot.number}", agent="judge", content=vote.reasoning, data=vote)
        )
        return vote

    votes: list[Vote] = []
    for round_number in range(ROUNDS):
        votes += await all_settled(*map(cast, ballots_of(trial.log.events, round_number)))
        if majority(votes):
            break
    return votes


async def take_rankings(trial: TrialContext, brief: Brief) -> None:
    """One round: where the two orders disagree, the options are tied."""
    hearings = [hearing_of(about(trial.log.events, matter.option)) for matter in brief.matters]

    async def cast(ballot: Ballot) -> None:
        ranking = await (await method_for(trial, ballot.model)).rank(trial, brief, hearings, ballot)
        key = f"ranking:{ballot.number}"
        trial.log.append(RankingCast(key=key, agent="judge", content=ranking.reasoning, data=ranking))

    await all_settled(*map(cast, ballots_of(trial.log.events, 0)))


async def gate_node(state: GateView, runtime: Runtime[TrialContext]) -> TrialState:
    for failure in state["failures"]:
        raise Mistrial(**dict(failure))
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
