"""Argue: the prosecutor and the defense are one role, bound twice. Neither sees the other's words."""

from functools import partial

from langgraph.runtime import Runtime
from pydantic import Field

from verdict_court.guards.figures import unsourced
from verdict_court.guards.guard import Facts
from verdict_court.guards.sourced import own_sources
from verdict_court.record import events as ev
from verdict_court.record.acts import Answer, Argument, Claim
from verdict_court.record.base import Score, Side
from verdict_court.record.calls import Call
from verdict_court.record.errors import Mistrial
from verdict_court.record.guidance import Brief
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.calling import Step
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Asking, Draft, Id, detail
from verdict_court.trial.brief import search_once_more, view_of
from verdict_court.trial.consult import consult
from verdict_court.trial.prompts import (
    CALCULATION,
    FACT_CHARS,
    Calculation,
    cite,
    cited_ids,
    directive_for,
    facts_at,
    guidance_for,
    meant,
    tidy_end,
    with_sources,
    working,
    working_on_record,
)
from verdict_court.trial.query import tables_for
from verdict_court.trial.state import BriefView, Plea, TrialState

_THIN_RECORD_TOKENS = 300
_STANCES = {"prosecutor": "FOR", "defense": "AGAINST"}

ARGUE = """\
You argue one side of a proposition, for the asker's own good, as strongly as the evidence honestly allows. Never \
deny or change what a passage says. Each figure in a claim must stand in a passage that the claim cites, or be the \
result of its calculation. Do not name your role."""

_WITH_REASONS = (
    " Keep each fact apart from what follows from it: the fact will be checked against its passages alone."
)
# A small judge repeats whatever a small advocate makes of a fact, however false.
_FACTS_ONLY = " Give only facts, as the passages state them, and draw no conclusion."

ANSWER = """\
You are the {side}, and have argued {stance} the proposition. Answer the judge's question directly, and concede \
what the passages do not support. Do not name your role or any claim's id in the answer."""


class ClaimDraft(Draft):
    passage_ids: list[Id] = Field(description="the passages that show it; empty for an assumption")
    calculation: Calculation = Field("", description=CALCULATION)
    statement: str = Field(description="the fact in them that helps your side, at most {words} words")
    inference: str = detail("", "what follows from that fact for the asker, at most 30 words")
    absent: str = Field(
        "",
        description="empty, unless it says that the documents hold no such term or fact: then what they lack",
    )
    builds_on: list[int] = detail([], "numbers of your earlier claims that it needs, if any")
    confidence: Score = Field(description="0 to 1")


class ArgumentDraft(Asking):
    opening: str = detail("", "your case in at most 50 words")
    claims: list[ClaimDraft] = Field(
        description="1 to {claims} that help your side, strongest first", json_schema_extra={"minItems": 1}
    )
    confidence: Score = Field(description="0 to 1: how strong your case really is")


class AnswerDraft(Draft):
    passage_ids: list[Id] = Field(description="the passages that show it")
    calculation: Calculation = detail("", CALCULATION)
    answer: str = Field(
        description="what the passages say to it, or that they do not say; up to {words} words"
    )
    claim_ids: list[Id] = detail([], "your claims that it builds on")


def make_claim(trial: TrialContext, side: Side, number: int, draft: ClaimDraft, facts: Facts) -> Claim:
    stem = side[0].upper() + (f"{trial.log.option}." if trial.log.option else "")
    citations = cite(trial, draft.passage_ids)
    sources = own_sources(citations, facts)
    loose = [] if citations else sources.missing(draft.statement)
    return Claim(
        id=f"{stem}{number}",
        statement=draft.statement,
        inference=draft.inference,
        evidence=" ".join(citation.quote for citation in citations if citation.quote),
        basis="cited" if citations else "assumption",
        citations=citations,
        confidence=draft.confidence,
        **working(draft.calculation, f"{draft.statement} {draft.inference}", sources),
        unsourced_figures=[figure.text for figure in loose],
        builds_on=[f"{stem}{earlier}" for earlier in sorted(set(draft.builds_on)) if 0 < earlier < number],
        absent=next(iter(meant([draft.absent])), None) if trial.casefile.record else None,
    )


def _tidied(draft: ClaimDraft, facts: Facts) -> ClaimDraft:
    """A small model also writes sums that its claim makes no use of."""
    statement = tidy_end(draft.statement, FACT_CHARS)
    ids = with_sources(statement, draft.passage_ids, facts)
    is_needed = unsourced(statement, [facts.passages[name].text for name in ids if name in facts.passages])
    calculation = draft.calculation if is_needed else ""
    return draft.model_copy(update={"statement": statement, "passage_ids": ids, "calculation": calculation})


def _stand(brief: Brief, side: Side) -> str:
    return brief.framing.proposition if side == "prosecutor" else brief.framing.opposite


async def argue(trial: TrialContext, brief: Brief, side: Side) -> Argument:
    profile, tools = await trial.profile("advocate"), trial.tools("advocate", side)
    view = view_of(trial, brief, profile, tools, queries=[brief.framing.proposition])

    def build(draft: ArgumentDraft, call: Call) -> Argument:
        facts = facts_at(trial, call)
        drafts = [_tidied(claim, facts) if profile.short_replies else claim for claim in draft.claims]
        said = [claim.statement for claim in drafts]
        claims = [
            make_claim(trial, side, number, claim, facts)
            for number, claim in enumerate(drafts, 1)
            if claim.statement not in said[: number - 1]
        ]
        return Argument(agent=side, opening=draft.opening, claims=claims, confidence=draft.confidence)

    act = Act(
        key=f"argument:{side}",
        role="advocate",
        agent=side,
        view=view,
        task=f"{guidance_for(brief, 'advocate', profile).strip()}\n{ARGUE}"
        f"{_FACTS_ONLY if profile.short_replies and view.passages else _WITH_REASONS}\n"
        f"Proposition: {brief.framing.proposition}",
        closing=f"You are the {side}, and argue {_STANCES[side]} it. {directive_for(brief, side, profile)}\n"
        f"Choose the facts that best support this: {_stand(brief, side)}",
        draft=ArgumentDraft,
        most={"claims": profile.claims},
        longest_when_short={"statement": FACT_CHARS},
        # Where a small model sees everything, so does the witness that it would be checked by.
        omit=["absent"] if profile.short_replies and view.whole else [],
        # Allowed an assumption, a small model invents a fact.
        filled=["passage_ids"] if profile.short_replies else [],
        search=partial(search_once_more, trial, tools, profile),
        tables=tables_for(trial, tools, profile),
        output=Argument,
        build=build,
        max_tokens=150 + (150 if profile.short_replies else 220) * profile.claims,
        # With little to go on, a warm advocate fills the gap by inventing. A small one does so anyway.
        temperature=0.2 if trial.casefile.tokens < _THIN_RECORD_TOKENS or profile.short_replies else 0.6,
    )
    argument = await perform(trial, act)
    for claim in argument.claims:
        tools.note_calculation(claim)
    return argument


async def answer(trial: TrialContext, brief: Brief, argument: Argument, question: str) -> Answer:
    side, profile = argument.agent, await trial.profile("advocate")
    claims = "\n".join(f"{claim.id}: {claim.statement}" for claim in argument.claims)
    tools = trial.tools("advocate", side)
    act = Act(
        key=f"answer:{side}",
        role="advocate",
        agent=side,
        view=view_of(trial, brief, profile, tools, cited_ids(argument.claims), [question], minor=True),
        task=f"{ANSWER.format(side=side, stance=_STANCES[side])}\nProposition: {brief.framing.proposition}\n"
        f"Your claims:\n{claims}\nThe judge asks: {question}",
        draft=AnswerDraft,
        choices={"claim_ids": [claim.id for claim in argument.claims]},
        output=Answer,
        build=lambda draft, call: Answer(
            agent=side,
            question=question,
            answer=draft.answer,
            claim_ids=draft.claim_ids,
            citations=cite(trial, draft.passage_ids),
            **working_on_record(trial, call, draft.calculation, draft.answer),
        ),
        max_tokens=250,
    )
    return await perform(trial, act)


async def prosecutor_node(state: BriefView, runtime: Runtime[TrialContext]) -> TrialState:
    return await _advocate("prosecutor", state, runtime.context)


async def defense_node(state: BriefView, runtime: Runtime[TrialContext]) -> TrialState:
    return await _advocate("defense", state, runtime.context)


async def _advocate(side: Side, state: BriefView, whole: TrialContext) -> TrialState:
    started, done = f"{side}_thinking", f"{side}_complete"

    async def plead(matter: Brief) -> Plea:
        trial = whole.about(matter.option)
        trial.log.append(
            ev.StepStarted.model_validate({"event_type": started, "key": started, "agent": side})
        )
        step = Step(key=f"consult:{side}", role="advocate", agent=side)
        await consult(trial, step, f"You must show: {_stand(matter, side)}")
        argument = await argue(trial.for_side(side), matter, side)
        trial.log.append(
            ev.ArgumentComplete.model_validate(
                {
                    "event_type": done,
                    "key": done,
                    "agent": side,
                    "content": argument.opening,
                    "data": argument,
                }
            )
        )
        return Plea(option=matter.option, argument=argument)

    try:
        outcome: TrialState = {"pleas": await all_settled(*map(plead, state["brief"].matters))}
    except Mistrial as error:
        outcome = {"failures": [error.failure]}
    await whole.log.flush()
    return outcome
