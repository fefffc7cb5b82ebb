"""Act 3: the judge examines both arguments, then witnesses testify while each side answers."""

from collections.abc import Awaitable, Callable
from typing import Literal

from langgraph.runtime import Runtime
from langgraph.types import Send

from verdict_court.harness.act import submit
from verdict_court.harness.calling import Step
from verdict_court.proceeding.sitting import Sitting
from verdict_court.proceeding.state import AnswerView, ExaminerView, TrialState, WitnessView
from verdict_court.record import events as ev
from verdict_court.record.acts import Testimony
from verdict_court.record.errors import Mistrial
from verdict_court.record.guidance import Hearing


async def examine(state: ExaminerView, runtime: Runtime[Sitting]) -> TrialState:
    for failure in state["failures"]:
        raise Mistrial(**dict(failure))
    sitting = runtime.context
    court = sitting.court
    court.ledger.append(ev.StepStarted(event_type="judge_start", key="judge_start", agent="judge"))
    hearing = Hearing(arguments={argument.agent: argument for argument in state["arguments"]})
    method = await sitting.method("examiner")
    examination = await method.examine(court, state["brief"], hearing, sitting.chambers.witnesses)
    content = f"Contested claims: {len(examination.contested)}."
    court.ledger.append(
        ev.ExaminationComplete(key="examination", agent="judge", content=content, data=examination)
    )
    await court.ledger.flush()
    return {"examination": examination}


def summon(state: TrialState) -> list[Send] | Literal["gate"]:
    """`input_schema` does not filter a `Send`, so each payload holds only what its node may see."""
    brief, examination = state["brief"], state["examination"]
    claims = {claim.id: claim for argument in state["arguments"] for claim in argument.claims}
    sends = [
        Send("witness", WitnessView(brief=brief, summons=summons, claim=claims[summons.claim_id]))
        for summons in examination.contested
    ]
    sends += [
        Send("answer", AnswerView(brief=brief, argument=argument, question=question))
        for argument in state["arguments"]
        if (question := examination.questions.get(argument.agent))
    ]
    return sends or "gate"


async def witness(state: WitnessView, runtime: Runtime[Sitting]) -> TrialState:
    sitting, summons, claim = runtime.context, state["summons"], state["claim"]
    court, agent, key = sitting.court, f"witness_{summons.witness_type}", f"testimony:{claim.id}"
    court.ledger.append(
        ev.WitnessSpawned(key=f"summons:{claim.id}", agent=agent, content=summons.issue, data=summons)
    )

    async def hear() -> None:
        kind = next((kind for kind in sitting.chambers.witnesses if kind.name == summons.witness_type), None)
        if kind is None:
            raise Mistrial(
                "configuration", "This kind of witness is no longer installed.", "Install it again."
            )
        if court.casefile.passages:
            testimony = await (await sitting.method("witness")).testify(
                court, state["brief"], kind, summons, claim
            )
        else:
            unchecked = Testimony(
                claim_id=claim.id,
                witness_type=kind.name,
                verdict_on_claim="inconclusive",
                resolution="There are no exhibits to check this claim against.",
                citations=[],
                confidence=None,
            )
            testimony = submit(court, Step(key=key, role="witness", agent=agent), unchecked, [])
        court.ledger.append(
            ev.WitnessComplete(key=key, agent=agent, content=testimony.resolution, data=testimony)
        )

    return await _or_leave_a_gap(
        sitting, hear, key, agent, f"No witness could check claim {claim.id}.", claim.id
    )


async def answer(state: AnswerView, runtime: Runtime[Sitting]) -> TrialState:
    sitting, side = runtime.context, state["argument"].agent
    key = f"answer:{side}"

    async def hear() -> None:
        method = await sitting.method("advocate")
        given = await method.answer(sitting.court, state["brief"], state["argument"], state["question"])
        sitting.court.ledger.append(ev.AnswerComplete(key=key, agent=side, content=given.answer, data=given))

    return await _or_leave_a_gap(sitting, hear, key, side, f"The {side} did not answer the judge's question.")


async def _or_leave_a_gap(
    sitting: Sitting,
    hear: Callable[[], Awaitable[None]],
    key: str,
    agent: str,
    gap: str,
    claim_id: str | None = None,
) -> TrialState:
    ledger, failures = sitting.court.ledger, []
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
