"""One witness, on one claim and one passage."""

from verdict_court.evals.attempts import Attempt
from verdict_court.evals.cases import Answer
from verdict_court.evals.trace import spent
from verdict_court.guards.figures import figures_in
from verdict_court.record.acts import Argument, Finding, Framing, Summons
from verdict_court.record.events import ArgumentComplete
from verdict_court.record.guidance import Brief
from verdict_court.runtime.context import TrialContext
from verdict_court.trial import witness as witnesses
from verdict_court.trial.argue import ClaimDraft, make_claim

_ANSWERS: dict[Finding, Answer] = {"sustained": "yes", "overruled": "no", "inconclusive": "unknown"}


async def testify(trial: TrialContext, statement: str) -> Attempt:
    claim = make_claim(
        trial,
        "prosecutor",
        1,
        ClaimDraft(statement=statement, passage_ids=list(trial.casefile.passages), confidence=0.5),
    )
    argument = Argument(agent="prosecutor", opening="", claims=[claim], confidence=claim.confidence)
    trial.log.append(ArgumentComplete(event_type="prosecutor_complete", data=argument))
    kind = "data" if figures_in(statement) else "fact"
    witness = next(witness for witness in trial.witnesses if witness.name == kind)
    brief = Brief(
        framing=Framing(proposition=statement, opposite=f"Not so: {statement}", domain=trial.case.domain),
        guidance=trial.library.guidance(trial.case.domain),
        output_format=trial.case.output_format,
    )
    summons = Summons(claim_id=claim.id, witness_type=kind, issue="Does the record bear this claim out?")
    testimony = await witnesses.testify(trial, brief, witness, summons, claim)
    return spent(trial.log.events, _ANSWERS[testimony.verdict_on_claim])
