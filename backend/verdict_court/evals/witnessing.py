"""One witness, on one claim and one passage."""

from verdict_court.evals.attempts import Attempt
from verdict_court.evals.cases import Answer
from verdict_court.evals.trace import spent
from verdict_court.guards.figures import figures_in
from verdict_court.harness.court import Court
from verdict_court.proceeding.sitting import Chambers
from verdict_court.record.acts import Argument, Finding, Framing, Summons
from verdict_court.record.events import ArgumentComplete
from verdict_court.record.guidance import Brief
from verdict_court.roles.choice import method_for
from verdict_court.roles.pointing import make_claim

_ANSWERS: dict[Finding, Answer] = {"sustained": "yes", "overruled": "no", "inconclusive": "unknown"}


async def testify(court: Court, chambers: Chambers, statement: str) -> Attempt:
    claim = make_claim(court, "prosecutor", 1, statement, list(court.casefile.passages), 0.5)
    argument = Argument(agent="prosecutor", opening="", claims=[claim], confidence=claim.confidence)
    court.ledger.append(ArgumentComplete(event_type="prosecutor_complete", data=argument))
    kind = "data" if figures_in(statement) else "fact"
    witness = next(witness for witness in chambers.witnesses if witness.name == kind)
    brief = Brief(
        framing=Framing(proposition=statement, opposite=f"Not so: {statement}", domain=court.case.domain),
        guidance=chambers.library.guidance(court.case.domain),
        output_format=court.case.output_format,
    )
    summons = Summons(claim_id=claim.id, witness_type=kind, issue="Does the record bear this claim out?")
    method = await method_for(court, court.settings.models["witness"])
    testimony = await method.testify(court, brief, witness, summons, claim)
    return spent(court.ledger.events, _ANSWERS[testimony.verdict_on_claim])
