"""Act 3: the judge examines both arguments, then witnesses testify while each side answers."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Literal

from langgraph.runtime import Runtime
from langgraph.types import Send

from verdict_court.harness.act import submit
from verdict_court.harness.calling import Step
from verdict_court.harness.court import Court
from verdict_court.harness.settling import all_settled
from verdict_court.proceeding.sitting import Sitting
from verdict_court.proceeding.state import AnswerView, ExaminerView, Plea, TrialState, WitnessView
from verdict_court.record import events as ev
from verdict_court.record.acts import Argument, Examination, Testimony
from verdict_court.record.base import Side
from verdict_court.record.errors import Mistrial
from verdict_court.record.guidance import Brief, Hearing
from verdict_court.roles import remote_witness
from verdict_court.roles.consulting import consult


def _arguments(pleas: Sequence[Plea], matter: Brief) -> dict[Side, Argument]:
    return {plea.argument.agent: plea.argument for plea in pleas if plea.option == matter.option}


async def examine(state: ExaminerView, runtime: Runtime[Sitting]) -> TrialState:
    for failure in state["failures"]:
        raise Mistrial(**dict(failure))
    sitting = runtime.context
    sitting.court.ledger.append(ev.StepStarted(event_type="judge_start", key="judge_start", agent="judge"))
    method = await sitting.method("examiner")

    async def cross_examine(matter: Brief) -> Examination:
        court, hearing = (
            sitting.court.about(matter.option),
            Hearing(arguments=_arguments(state["pleas"], matter)),
        )
        examination = await method.examine(court, matter, hearing, sitting.chambers.witnesses)
        content = f"Contested claims: {len(examination.contested)}."
        court.ledger.append(
            ev.ExaminationComplete(key="examination", agent="judge", content=content, data=examination)
        )
        return examination

    examinations = await all_settled(*map(cross_examine, state["brief"].matters))
    await sitting.court.ledger.flush()
    return {"examinations": examinations}


def summon(state: TrialState) -> list[Send] | Literal["gate"]:
    """`input_schema` does not filter a `Send`, so each payload holds only what its node may see."""
    sends = []
    for brief, examination in zip(state["brief"].matters, state["examinations"], strict=True):
        arguments = _arguments(state["pleas"], brief)
        claims = {claim.id: claim for argument in arguments.values() for claim in argument.claims}
        sends += [
            Send("witness", WitnessView(brief=brief, summons=summons, claim=claims[summons.claim_id]))
            for summons in examination.contested
        ]
        sends += [
            Send("answer", AnswerView(brief=brief, argument=arguments[side], question=question))
            for side, question in examination.questions.items()
        ]
    return sends or "gate"


async def _testimony(sitting: Sitting, court: Court, state: WitnessView, step: Step) -> Testimony:
    brief, summons, claim = state["brief"], state["summons"], state["claim"]
    kind = next((kind for kind in sitting.chambers.witnesses if kind.name == summons.witness_type), None)
    if kind is None:
        raise Mistrial("configuration", "This kind of witness is no longer installed.", "Install it again.")
    lookup = replace(step, key=f"consult:{step.agent}:{claim.id}")
    await consult(court, sitting.chambers.sources, lookup, f"To check: {claim.statement}", kind.outside_tools)
    if not court.casefile.passages:
        unchecked = Testimony(
            claim_id=claim.id,
            witness_type=kind.name,
            verdict_on_claim="inconclusive",
            resolution="There are no exhibits to check this claim against.",
            citations=[],
            confidence=None,
        )
        return submit(court, step, unchecked, [])
    if kind.expert:
        return await remote_witness.testify(court, brief, kind, kind.expert, summons, claim)
    return await (await sitting.method("witness")).testify(court, brief, kind, summons, claim)


async def witness(state: WitnessView, runtime: Runtime[Sitting]) -> TrialState:
    court, summons = runtime.context.court.about(state["brief"].option), state["summons"]
    step = Step(key=f"testimony:{summons.claim_id}", role="witness", agent=f"witness_{summons.witness_type}")
    court.ledger.append(
        ev.WitnessSpawned(
            key=f"summons:{summons.claim_id}", agent=step.agent, content=summons.issue, data=summons
        )
    )

    async def hear() -> None:
        given = await _testimony(runtime.context, court, state, step)
        court.ledger.append(
            ev.WitnessComplete(key=step.key, agent=step.agent, content=given.resolution, data=given)
        )

    gap = f"No witness could check claim {summons.claim_id}."
    return await _or_leave_a_gap(court, hear, step.key, step.agent, gap, summons.claim_id)


async def answer(state: AnswerView, runtime: Runtime[Sitting]) -> TrialState:
    side = state["argument"].agent
    court, key = runtime.context.court.about(state["brief"].option).for_side(side), f"answer:{side}"

    async def hear() -> None:
        method = await runtime.context.method("advocate")
        given = await method.answer(court, state["brief"], state["argument"], state["question"])
        court.ledger.append(ev.AnswerComplete(key=key, agent=side, content=given.answer, data=given))

    return await _or_leave_a_gap(court, hear, key, side, f"The {side} did not answer the judge's question.")


async def _or_leave_a_gap(
    court: Court,
    hear: Callable[[], Awaitable[None]],
    key: str,
    agent: str,
    gap: str,
    claim_id: str | None = None,
) -> TrialState:
    ledger, failures = court.ledger, []
    if not ledger.find(f"gap:{key}", ev.Warned):
        try:
            await hear()
        except Mistrial as error:
            if error.failure.kind == "quota":
                # The votes would fail too, and a resumed trial can still hear this.
                failures.append(error.failure)
            else:
                remedy = (
                    error.failure.remedy.replace(", then resume", "")
                    if error.failure.kind != "bad_output"
                    else ""
                )
                message = f"{gap} {error.failure.cause} {remedy}".strip()
                notice = ev.Notice(kind="gap", message=message, claim_id=claim_id)
                ledger.append(ev.Warned(key=f"gap:{key}", agent=agent, content=message, data=notice))
    await ledger.flush()
    return {"failures": failures}
