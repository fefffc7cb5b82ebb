"""Argue: the prosecutor and the defense are one role, bound twice. Neither sees the other's words."""

from langgraph.runtime import Runtime
from pydantic import Field

from verdict_court.guards.length import MAX_CLAIMS
from verdict_court.record import events as ev
from verdict_court.record.acts import Answer, Argument, Research
from verdict_court.record.base import Score, Side
from verdict_court.record.calls import Call
from verdict_court.record.errors import Mistrial
from verdict_court.record.guidance import Brief
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.calling import Step
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Draft, Id
from verdict_court.trial.blind import without_preference
from verdict_court.trial.choice import method_of
from verdict_court.trial.consult import consult
from verdict_court.trial.pointing import cite, cited_ids, make_claim, show
from verdict_court.trial.prompts import RULES, evidence_order, methods, topic_queries
from verdict_court.trial.state import AdvocateView, Plea, TrialState

_THIN_RECORD_TOKENS = 300
_STANCES = {"prosecutor": "FOR", "defense": "AGAINST"}
_LEANINGS = {
    "prosecutor": "benefit gain growth saving improved demand success allowed may advantage",
    "defense": "risk cost loss decline delay failure penalty problem prohibited not unless",
}

ARGUE = f"""\
You are the {{side}}: you argue {{stance}} the proposition, as strongly as the evidence honestly allows. \
{{directive}} {{order}}{{methods}}
Each figure in a claim must stand in a passage that the claim cites, or be the result of its calculation, \
even a figure from the proposition. A claim with no passage is shown as an assumption. Do not name your role. \
{RULES}"""

ANSWER = f"""\
You are the {{side}}, and have argued {{stance}} the proposition. Answer the judge's question directly, and \
concede what the passages do not support. Do not name your role or any claim's id in the answer. {RULES}"""


class ClaimDraft(Draft):
    passage_ids: list[Id] = Field(description="the passages that show it; empty for an assumption")
    calculation: str = Field(description="empty, or arithmetic on the cited figures, such as (90-60)/60*100")
    statement: str = Field(description="one checkable point and why it matters, at most 40 words")
    builds_on: list[int] = Field([], description="numbers of your earlier claims that it needs, if any")
    confidence: Score = Field(description="0 to 1")


class ArgumentDraft(Draft):
    opening: str = Field(description="your case in at most 50 words")
    claims: list[ClaimDraft] = Field(
        description=f"1 to {MAX_CLAIMS} that help your side, strongest first",
        json_schema_extra={"minItems": 1, "maxItems": MAX_CLAIMS},
    )
    confidence: Score = Field(description="0 to 1: how strong your case really is")


class AnswerDraft(Draft):
    answer: str = Field(description="at most 60 words")
    claim_ids: list[Id] = Field(description="your claims that it builds on")
    passage_ids: list[Id] = Field(description="the passages that show it")


async def argue(trial: TrialContext, brief: Brief, side: Side, research: Research) -> Argument:
    framing, tools = brief.framing, trial.tools("advocate", side)
    stand = framing.proposition if side == "prosecutor" else framing.opposite
    queries = [*topic_queries(brief), f"{' '.join(framing.search_terms) or stand} {_LEANINGS[side]}"]
    package = " ".join(
        [research.summary, research.market_context, "Risks:", "; ".join(research.risk_landscape)]
    )

    def build(draft: ArgumentDraft, call: Call) -> Argument:
        claims = [
            make_claim(
                trial,
                side,
                number,
                claim.statement,
                claim.passage_ids,
                claim.confidence,
                claim.calculation,
                claim.builds_on,
            )
            for number, claim in enumerate(draft.claims, 1)
        ]
        return Argument(agent=side, opening=draft.opening, claims=claims, confidence=draft.confidence)

    act = Act(
        key=f"argument:{side}",
        role="advocate",
        agent=side,
        system=ARGUE.format(
            side=side,
            stance=_STANCES[side],
            directive=getattr(brief.guidance.domain.directives, side),
            order=evidence_order(brief),
            methods=methods(brief, "advocate"),
        ),
        prompt=lambda passages: (
            f"{show(passages)}\nResearch: {package}\nProposition: {framing.proposition}\nYou must show: {stand}"
        ),
        passages=without_preference(trial, tools.search(queries, trial.settings.evidence_tokens)),
        draft=ArgumentDraft,
        output=Argument,
        build=build,
        max_tokens=1_000,
        # With little to go on, a warm advocate fills the gap by inventing.
        temperature=0.2 if trial.casefile.tokens < _THIN_RECORD_TOKENS else 0.6,
    )
    argument = await perform(trial, act)
    for claim in argument.claims:
        if claim.calculation:
            tools.calculate(claim.calculation, claim.citations)
    return argument


async def answer(trial: TrialContext, brief: Brief, argument: Argument, question: str) -> Answer:
    side = argument.agent
    claims = "\n".join(f"{claim.id}: {claim.statement}" for claim in argument.claims)
    room = trial.settings.evidence_tokens // 4
    found = trial.tools("advocate", side).search([question], room, first=cited_ids(argument.claims)[:4])
    act = Act(
        key=f"answer:{side}",
        role="advocate",
        agent=side,
        system=ANSWER.format(side=side, stance=_STANCES[side]),
        prompt=lambda passages: (
            f"{show(passages)}\nProposition: {brief.framing.proposition}\nYour claims:\n{claims}\n"
            f"The judge asks: {question}"
        ),
        passages=without_preference(trial, found),
        draft=AnswerDraft,
        choices={"claim_ids": [claim.id for claim in argument.claims]},
        output=Answer,
        build=lambda draft, call: Answer(
            agent=side,
            question=question,
            answer=draft.answer,
            claim_ids=draft.claim_ids,
            citations=cite(trial, draft.passage_ids),
        ),
        max_tokens=450,
    )
    return await perform(trial, act)


async def prosecutor_node(state: AdvocateView, runtime: Runtime[TrialContext]) -> TrialState:
    return await _advocate("prosecutor", state, runtime.context)


async def defense_node(state: AdvocateView, runtime: Runtime[TrialContext]) -> TrialState:
    return await _advocate("defense", state, runtime.context)


async def _advocate(side: Side, state: AdvocateView, whole: TrialContext) -> TrialState:
    started, done = f"{side}_thinking", f"{side}_complete"

    async def argue(matter: Brief) -> Plea:
        trial = whole.about(matter.option)
        trial.log.append(
            ev.StepStarted.model_validate({"event_type": started, "key": started, "agent": side})
        )
        stand = matter.framing.proposition if side == "prosecutor" else matter.framing.opposite
        step = Step(key=f"consult:{side}", role="advocate", agent=side)
        await consult(trial, trial.sources, step, f"You must show: {stand}")
        method = await method_of(trial, "advocate")
        argument = await method.argue(trial.for_side(side), matter, side, state["research"])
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
        outcome: TrialState = {"pleas": await all_settled(*map(argue, state["brief"].matters))}
    except Mistrial as error:
        outcome = {"failures": [error.failure]}
    await whole.log.flush()
    return outcome
