"""What an appeal changed: claims, testimony, the ruling, and the passages behind the difference."""

from collections.abc import Sequence
from itertools import product

from verdict_court.analysis.dependencies import passages_of
from verdict_court.analysis.wording import likeness
from verdict_court.record import events as ev
from verdict_court.record.acts import Claim
from verdict_court.record.appeal import Appeal, Changes, ClaimChange
from verdict_court.record.base import SIDES
from verdict_court.record.exhibits import exhibit_of
from verdict_court.record.guidance import Hearing
from verdict_court.record.result import fold, hearing_of

_SAME_CLAIM = 0.5


def _kinship(before: Claim, after: Claim) -> float:
    """The mean likeness of their words and of their passages. Assumptions have only words."""
    words = likeness(before.statement, after.statement)
    first, second = set(passages_of(before)), set(passages_of(after))
    return (words + len(first & second) / len(first | second)) / 2 if first or second else words


def _pairs(before: Sequence[Claim], after: Sequence[Claim]) -> dict[str, str]:
    """For each claim that was kept, its id in the first trial. The closest pairs are matched first."""
    matched: dict[str, str] = {}
    for old, new in sorted(product(before, after), key=lambda pair: -_kinship(*pair)):
        # `P2.1` and `P3.1` are about different options.
        same_option = old.id.rpartition(".")[0] == new.id.rpartition(".")[0]
        if same_option and _kinship(old, new) >= _SAME_CLAIM and old.id not in matched.values():
            matched.setdefault(new.id, old.id)
    return matched


def _claim_changes(appeal: Appeal, hearing: Hearing) -> list[ClaimChange]:
    found_before = {report.claim_id: report.verdict_on_claim for report in appeal.testimony}
    found_after = {report.claim_id: report.verdict_on_claim for report in hearing.testimony}
    changes = []
    for side in SIDES:
        before = [
            claim for argument in appeal.arguments if argument.agent == side for claim in argument.claims
        ]
        after = hearing.arguments[side].claims
        kept = _pairs(before, after)
        rows: list[tuple[Claim, str | None, str | None]] = [
            (claim, kept.get(claim.id), claim.id) for claim in after
        ]
        rows += [(claim, claim.id, None) for claim in before if claim.id not in kept.values()]
        changes += [
            ClaimChange(
                change="kept" if old and new else "new" if new else "dropped",
                agent=side,
                statement=claim.statement,
                id_before=old,
                id_after=new,
                finding_before=found_before.get(old or ""),
                finding_after=found_after.get(new or ""),
            )
            for claim, old, new in rows
        ]
    return changes


def changes_of(appeal: Appeal, events: Sequence[ev.Event]) -> Changes:
    """`events` must hold the new ruling."""
    result = fold(events)
    verdict = result.verdict
    assert verdict
    first_exhibits = {exhibit.id for exhibit in result.exhibits[: appeal.exhibit_count]}
    uncited = [citation for citation in verdict.citations if citation.passage_id not in appeal.cited]
    new = [citation for citation in uncited if exhibit_of(citation.passage_id) not in first_exhibits]
    other_option = result.proposition != appeal.proposition
    changed = other_option or verdict.ruling != appeal.ruling
    if changed:
        summary = (
            "Another option now leads."
            if other_option
            else f"The ruling went from {appeal.ruling} to {verdict.ruling}."
        )
        summary += (
            " It cites the new material."
            if new
            else " It cites nothing that the appeal brought, so the case is closer than either ruling suggests."
        )
    else:
        summary = (
            f"The ruling stands: {verdict.ruling}. It {'cites' if new else 'does not cite'} the new material."
        )
    return Changes(
        summary=summary,
        proposition_before=appeal.proposition,
        ruling_before=appeal.ruling,
        ruling_after=verdict.ruling,
        probability_before=appeal.probability,
        probability_after=verdict.probability,
        ruling_changed=changed,
        claims=_claim_changes(appeal, hearing_of(events)),
        decisive=new or (uncited if changed else []),
    )
