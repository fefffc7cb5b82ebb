"""Witness: each searches the record and finds on one claim, while each side answers."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Annotated, get_args

from langgraph.runtime import Runtime
from pydantic import BeforeValidator, Field

from verdict_court.record import events as ev
from verdict_court.record.acts import Claim, Finding, Summons, Testimony
from verdict_court.record.base import Score
from verdict_court.record.calls import Call
from verdict_court.record.checks import PLAIN_ANSWERS, finding_meant
from verdict_court.record.errors import Mistrial
from verdict_court.record.guidance import Brief
from verdict_court.runtime.act import LEAVE_A_GAP, Act, perform, submit
from verdict_court.runtime.calling import Step
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import Asking, Id
from verdict_court.trial.argue import answer
from verdict_court.trial.brief import search_once_more, view_of
from verdict_court.trial.consult import consult
from verdict_court.trial.prompts import (
    CALCULATION,
    Calculation,
    cite,
    guidance_for,
    ids_of,
    working_on_record,
)
from verdict_court.trial.query import tables_for
from verdict_court.trial.state import AnswerView, TrialState, WitnessView
from verdict_court.witnesses.witness import Witness

TESTIFY = """\
You are a neutral {name} witness. {method} If passages conflict, cite both and say so."""
_IN_PART = " You see a part of the record, so never sustain a claim that something is absent from it."

_Found = Annotated[Finding, BeforeValidator(lambda answer: finding_meant(answer, get_args(Finding)))]


class TestimonyDraft(Asking):
    passage_ids: list[Id] = Field(description="the passages behind your finding")
    calculation: Calculation = Field("", description=CALCULATION)
    resolution: str = Field(description="what the passages show, at most {words} words")
    finding: _Found = Field(
        description="sustained if the passages show the claim, overruled if they contradict it, else inconclusive"
    )
    confidence: Score = Field(description="0 to 1")


class ShortTestimonyDraft(TestimonyDraft):
    finding: _Found = Field(description="whether the claim is true, false, or not stated")


def queries_for(witness: Witness, summons: Summons, claim: Claim) -> list[str]:
    """Searching with the cited text finds the other passages that give the same figure differently."""
    return [f"{claim.statement} {witness.search_words}", summons.issue, claim.evidence]


def testimony_from(
    trial: TrialContext, witness: Witness, claim: Claim, draft: TestimonyDraft, call: Call
) -> Testimony:
    calculation = draft.calculation if "calculator" in witness.tools else ""
    return Testimony(
        claim_id=claim.id,
        witness_type=witness.name,
        verdict_on_claim=draft.finding,
        resolution=draft.resolution,
        citations=cite(trial, draft.passage_ids),
        confidence=draft.confidence,
        **working_on_record(trial, call, calculation, draft.resolution),
    )


async def testify(
    trial: TrialContext, brief: Brief, witness: Witness, summons: Summons, claim: Claim
) -> Testimony:
    agent = f"witness_{witness.name}"
    tools = trial.tools("witness", agent, witness.tools)
    recomputed = "".join(f"\nCalculator: {line}" for line in claim.computed)
    profile = await trial.profile("witness")
    cited = ids_of([*claim.citations, *claim.not_shown_by])
    view = view_of(trial, brief, profile, tools, cited, queries_for(witness, summons, claim), minor=True)
    instructions = TESTIFY.format(name=witness.name, method=witness.method) + ("" if view.whole else _IN_PART)
    basis = ", ".join(cited) or "nothing"

    act = Act(
        key=f"testimony:{claim.id}",
        role="witness",
        agent=agent,
        view=view,
        task=f"{instructions}{guidance_for(brief, 'witness', profile)}\n"
        f"Claim: {claim.statement}\nIt cites: {basis}{recomputed}\nTo settle: {summons.issue}",
        omit=[] if "calculator" in witness.tools else ["calculation"],
        filled=["passage_ids"] if profile.short_replies else [],
        search=partial(search_once_more, trial, tools, profile),
        tables=tables_for(trial, tools, profile),
        draft=ShortTestimonyDraft if profile.short_replies else TestimonyDraft,
        choices={"finding": PLAIN_ANSWERS} if profile.short_replies else {},
        output=Testimony,
        build=partial(testimony_from, trial, witness, claim),
        max_tokens=300,
        temperature=0.1,
    )
    testimony = await perform(trial, act)
    tools.note_calculation(testimony)
    return testimony


async def _testimony(trial: TrialContext, state: WitnessView, step: Step) -> Testimony:
    brief, summons, claim = state["brief"], state["summons"], state["claim"]
    kind = next((kind for kind in trial.witnesses if kind.name == summons.witness_type), None)
    if kind is None:
        raise Mistrial("configuration", "This kind of witness is no longer installed.", "Install it again.")
    lookup = replace(step, key=f"consult:{step.agent}:{claim.id}")
    await consult(trial, lookup, f"To check: {claim.statement}", kind.outside_tools)
    if not trial.casefile.passages:
        unchecked = Testimony(
            claim_id=claim.id,
            witness_type=kind.name,
            verdict_on_claim="inconclusive",
            resolution="There are no exhibits to check this claim against.",
            citations=[],
            confidence=None,
        )
        return submit(trial, step, unchecked, [])
    if kind.expert:
        from verdict_court.trial import remote_witness

        return await remote_witness.testify(trial, brief, kind, kind.expert, summons, claim)
    return await testify(trial, brief, kind, summons, claim)


async def witness_node(state: WitnessView, runtime: Runtime[TrialContext]) -> TrialState:
    trial, summons = runtime.context.about(state["brief"].option), state["summons"]
    step = Step(key=f"testimony:{summons.claim_id}", role="witness", agent=f"witness_{summons.witness_type}")
    trial.log.append(
        ev.WitnessSpawned(
            key=f"summons:{summons.claim_id}", agent=step.agent, content=summons.issue, data=summons
        )
    )

    async def hear() -> None:
        given = await _testimony(trial, state, step)
        trial.log.append(
            ev.WitnessComplete(key=step.key, agent=step.agent, content=given.resolution, data=given)
        )

    gap = f"No witness could check claim {summons.claim_id}."
    own = any(kind.name == summons.witness_type and not kind.expert for kind in trial.witnesses)
    return await _or_leave_a_gap(trial, hear, step.key, step.agent, gap, summons.claim_id, not own)


async def answer_node(state: AnswerView, runtime: Runtime[TrialContext]) -> TrialState:
    side = state["argument"].agent
    trial, key = runtime.context.about(state["brief"].option).for_side(side), f"answer:{side}"

    async def hear() -> None:
        given = await answer(trial, state["brief"], state["argument"], state["question"])
        trial.log.append(ev.AnswerComplete(key=key, agent=side, content=given.answer, data=given))

    return await _or_leave_a_gap(trial, hear, key, side, f"The {side} did not answer the judge's question.")


async def _or_leave_a_gap(
    trial: TrialContext,
    hear: Callable[[], Awaitable[None]],
    key: str,
    agent: str,
    gap: str,
    claim_id: str | None = None,
    optional: bool = False,
) -> TrialState:
    """An `optional` witness is none of the court's own models, so nothing that befalls it stops the trial."""
    log, failures = trial.log, []
    if not log.find(f"gap:{key}", ev.Warned):
        try:
            await hear()
        except Mistrial as error:
            if error.failure.kind not in LEAVE_A_GAP and not optional:
                # Once the cause is mended, a resumed trial can still hear this.
                failures.append(error.failure)
            else:
                remedy = (
                    error.failure.remedy.replace(", then resume", "")
                    if error.failure.kind != "bad_output"
                    else ""
                )
                message = f"{gap} {error.failure.cause} {remedy}".strip()
                notice = ev.Notice(kind="gap", message=message, claim_id=claim_id)
                log.append(ev.Warned(key=f"gap:{key}", agent=agent, content=message, data=notice))
    await log.flush()
    return {"failures": failures}
