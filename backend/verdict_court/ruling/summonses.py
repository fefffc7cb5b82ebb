"""The judge examines while the claims are checked, so code fits the examination to what the check found."""

from verdict_court.guards.procedure import MAX_WITNESSES
from verdict_court.record.acts import Examination, Summons
from verdict_court.record.guidance import Hearing

PLAIN_ISSUE = "Does the record bear this claim out?"
"""It gives no hint of what the check found, which a witness would only repeat."""
_PLAIN_QUESTION = "Which passage is the strongest support for your side, and what does it leave open?"


def after_checks(examination: Examination, hearing: Hearing) -> Examination:
    """No witness for a struck claim, one for each disputed claim, and no question that may repeat a struck one."""
    disputed = [
        Summons(claim_id=claim.id, witness_type="fact", issue=PLAIN_ISSUE)
        for claim in hearing.claims
        if claim.is_disputed
    ]
    others = {claim.id for claim in hearing.claims if not claim.is_disputed}
    contested = [*disputed, *(summons for summons in examination.contested if summons.claim_id in others)]
    return Examination(
        contested=contested[: max(MAX_WITNESSES, len(disputed))],
        questions={
            side: _PLAIN_QUESTION if any(c.struck_by == "check" for c in argument.struck_claims) else question
            for side, question in examination.questions.items()
            if (argument := hearing.arguments[side]).claims
        },
    )
