"""What is left of an output once the parts that repair could not cure are struck."""

from collections.abc import Sequence
from typing import TypeVar

from verdict_court.guards.prose import OUTPUTS, without
from verdict_court.record.acts import Argument, StruckClaim
from verdict_court.record.base import Frozen
from verdict_court.record.events import Fault

Output = TypeVar("Output", bound=Frozen)


def reasons(faults: Sequence[Fault]) -> str:
    return " ".join(dict.fromkeys(fault.message for fault in faults))


def strike(output: Output, faults: Sequence[Fault]) -> Output:
    if not isinstance(output, OUTPUTS):
        return output
    output = without(output, {fault.sentence for fault in faults if fault.sentence})
    if not isinstance(output, Argument):
        return output
    standing, struck = [], list(output.struck_claims)
    for claim in output.claims:
        if against := [fault for fault in faults if fault.claim_id == claim.id]:
            real = [citation for citation in claim.citations if citation.quote]
            reason = reasons(against).replace(f"Claim {claim.id}: ", "")
            struck.append(StruckClaim(**dict(claim) | {"citations": real}, reason=reason))
        else:
            standing.append(claim)
    return output.model_copy(update={"claims": standing, "struck_claims": struck})
