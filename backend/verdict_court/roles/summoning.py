"""What code adds to the judge's choice of witnesses."""

from collections.abc import Sequence

from verdict_court.analysis.dependencies import load_bearing
from verdict_court.guards.procedure import MAX_WITNESSES
from verdict_court.harness.court import Court
from verdict_court.record.acts import Summons
from verdict_court.record.guidance import Hearing

_PRECEDENT = "precedent"


def with_precedent(
    court: Court, hearing: Hearing, contested: Sequence[Summons], kinds: Sequence[str]
) -> list[Summons]:
    """Only the precedent witness reads earlier trials, so it is called if their owner has filed them."""
    filed = any(exhibit.origin == _PRECEDENT for exhibit in court.case.exhibits)
    if (
        not filed
        or _PRECEDENT not in kinds
        or any(summons.witness_type == _PRECEDENT for summons in contested)
    ):
        return list(contested)
    kept, load = list(contested[: MAX_WITNESSES - 1]), load_bearing(hearing)
    free = [claim.id for claim in hearing.claims if all(summons.claim_id != claim.id for summons in kept)]
    if not free:
        kept, free = kept[:-1], [kept[-1].claim_id]
    issue = "Do the outcomes of earlier trials bear this claim out?"
    return [*kept, Summons(claim_id=max(free, key=load.__getitem__), witness_type=_PRECEDENT, issue=issue)]
