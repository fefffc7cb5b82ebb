"""What would change a ruling, and what its plan must be ready for."""

from collections.abc import Mapping, Sequence

from verdict_court.analysis.dependencies import load_bearing
from verdict_court.record.acts import Claim, Verdict
from verdict_court.record.analysis import OpenPoint, Quality, Stability, WhatWouldChange
from verdict_court.record.base import Side
from verdict_court.record.exhibits import exhibit_of
from verdict_court.record.guidance import Hearing

_WEAK_GRADES = ("D", "F")


def _point(claim: Claim) -> OpenPoint:
    return OpenPoint(claim_id=claim.id, statement=claim.statement, citations=claim.citations)


def _exhibits_behind(claim: Claim, hearing: Hearing) -> set[str]:
    sustaining = [
        r for r in hearing.testimony if r.claim_id == claim.id and r.verdict_on_claim == "sustained"
    ]
    citations = [*claim.citations, *(citation for report in sustaining for citation in report.citations)]
    return {exhibit_of(citation.passage_id) for citation in citations}


def _next_check(verdict: Verdict, unexamined: Sequence[Claim], single_source: Sequence[Claim]) -> str:
    """Reading a passage costs less than finding a second source, and that less than finding a new fact."""
    if verdict.ruling == "undecided" and verdict.missing:
        return verdict.missing[0]
    relied_on = [claim for claim in unexamined if claim.id in verdict.key_claim_ids]
    cited = sorted(
        (claim for claim in relied_on if claim.citations), key=lambda claim: claim.check == "supported"
    )
    if unread := next(iter(cited), None):
        where = f"{unread.citations[0].exhibit} ({unread.citations[0].locator})"
        return f"Read {where} and see whether it bears out {unread.id}, which no witness settled: {unread.statement}"
    if relied_on:
        return f"Find a source for {relied_on[0].id}, which is only assumed: {relied_on[0].statement}"
    if single_source:
        claim = single_source[0]
        return f"Confirm {claim.id} from a source other than {claim.citations[0].exhibit}: {claim.statement}"
    if unexamined:
        return f"Check {unexamined[0].id}, which no witness settled: {unexamined[0].statement}"
    return "Ask someone who disagrees which document the record lacks."


def what_would_change(hearing: Hearing, verdict: Verdict) -> WhatWouldChange:
    load = load_bearing(hearing)
    # A claim with no confidence only says that its side found nothing.
    claims = sorted(
        (claim for claim in hearing.claims if claim.confidence > 0 and claim.verified is not False),
        key=lambda claim: (claim.id not in verdict.key_claim_ids, -load[claim.id]),
    )
    unexamined = [claim for claim in claims if claim.verified is None and not claim.absent]
    relied_on = [claim for claim in claims if claim.id in verdict.key_claim_ids] or claims
    single_source = [c for c in relied_on if c.citations and len(_exhibits_behind(c, hearing)) == 1]
    return WhatWouldChange(
        unexamined_claims=list(map(_point, unexamined)),
        single_source_facts=list(map(_point, single_source)),
        next_check=_next_check(verdict, unexamined, single_source),
    )


def contingencies(
    hearing: Hearing, verdict: Verdict, stability: Stability, grades: Mapping[Side, Quality]
) -> list[str]:
    statements = {claim.id: claim.statement for claim in hearing.claims}
    found = [
        f"One witness's finding on {name} tips the evidence. If it proves wrong, decide again: {statements[name]}"
        for name in stability.pivotal_witnesses
    ]
    if verdict.ruling == "undecided":
        return found
    if stability.agrees_with_ruling is False:
        found.append(
            "The weighted claims lean against the ruling. Take only steps that can be undone at first."
        )
    elif stability.label != "stable":
        found.append("The lead of the weighted claims is not safe. Keep a way back until the first review.")
    winner, loser = (
        (grades["defense"], grades["prosecutor"])
        if verdict.ruling == "reject"
        else (grades["prosecutor"], grades["defense"])
    )
    if winner.grade in _WEAK_GRADES:
        found.append(f"The winning case is graded {winner.grade}. Check its claims before you commit money.")
    if loser.grade in _WEAK_GRADES:
        found.append(
            f"The losing case is graded {loser.grade}. Ask someone who holds that view what it missed."
        )
    return found
