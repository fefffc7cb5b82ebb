"""A witness finds on one claim, and only when one finding is likelier than the others together."""

from verdict_court.record.acts import Claim, Finding, Summons, Testimony
from verdict_court.record.guidance import Brief
from verdict_court.runtime.act import submit
from verdict_court.runtime.calling import Step
from verdict_court.runtime.casefile import within
from verdict_court.runtime.context import TrialContext
from verdict_court.trial.pointing import cite, in_order
from verdict_court.trial.stepwise.asking import part
from verdict_court.trial.stepwise.checking import check
from verdict_court.trial.witness import passages_for
from verdict_court.witnesses.witness import Witness

_TOKENS = 150
_FINDINGS: dict[str, tuple[Finding, str]] = {
    "true": ("sustained", "The cited passages bear the claim out."),
    "false": ("overruled", "The cited passages go against the claim."),
    "unknown": ("inconclusive", "The nearest passages neither clearly show the claim nor contradict it."),
}


async def testify(
    trial: TrialContext, brief: Brief, witness: Witness, summons: Summons, claim: Claim
) -> Testimony:
    step = Step(key=f"testimony:{claim.id}", role="witness", agent=f"witness_{witness.name}")
    found = passages_for(trial, witness, summons, claim)
    shown = in_order(within(found[:3], _TOKENS) or found[:1])
    chances = await check(trial, part(step, "check"), shown, claim.statement)
    label = next((label for label in ("true", "false") if shown and chances[label] > 0.5), "unknown")
    finding, resolution = _FINDINGS[label]
    ids = [passage.id for passage in shown]
    testimony = Testimony(
        claim_id=claim.id,
        witness_type=witness.name,
        verdict_on_claim=finding,
        resolution=resolution,
        citations=cite(trial, ids),
        confidence=round(chances[label], 4),
    )
    return submit(trial, step, testimony, ids)
