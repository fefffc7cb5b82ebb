"""What an appeal changed: claims, testimony, the ruling, and the passages behind the difference."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from verdict_court.analysis.dependencies import passages_of
from verdict_court.analysis.wording import likeness
from verdict_court.record import events as ev
from verdict_court.record.acts import Claim, StruckClaim
from verdict_court.record.appeal import Appeal, Changes, ClaimChange, Strike
from verdict_court.record.base import SIDES, Side
from verdict_court.record.comparison import DO_NOTHING
from verdict_court.record.exhibits import exhibit_of
from verdict_court.record.guidance import Hearing
from verdict_court.record.result import Result, case_of, fold, hearing_of

_SAME_CLAIM = 0.5


def _kinship(before: Claim, after: Claim) -> float:
    """The mean likeness of their words and of their passages. Assumptions have only words."""
    # `P2.1` and `P3.1` are about different options.
    if before.id.rpartition(".")[0] != after.id.rpartition(".")[0]:
        return 0
    words = likeness(before.statement, after.statement)
    first, second = set(passages_of(before)), set(passages_of(after))
    return (words + len(first & second) / len(first | second)) / 2 if first and second else words


def _pairs(before: Sequence[Claim], after: Sequence[Claim]) -> dict[str, Claim]:
    """By its id, the earlier claim that a claim repeats. The closest pairs are matched first."""
    matched: dict[str, Claim] = {}
    for old, new in sorted(product(before, after), key=lambda pair: -_kinship(*pair)):
        if _kinship(old, new) >= _SAME_CLAIM and old not in matched.values():
            matched.setdefault(new.id, old)
    return matched


def _strike(claim: Claim | None) -> Strike | None:
    return claim.struck_by if isinstance(claim, StruckClaim) and claim.struck_by != "guard" else None


def _before(appeal: Appeal, side: Side) -> list[Claim]:
    return [claim for argument in appeal.arguments if argument.agent == side for claim in argument.entered]


def struck_so_far(appeal: Appeal | None) -> dict[Side, list[Claim]]:
    """By reviewers, in all the trials that led to this appeal."""
    return {
        side: [
            *appeal.struck_earlier.get(side, []),
            *(claim for claim in _before(appeal, side) if _strike(claim) == "reviewer"),
        ]
        for side in SIDES
        if appeal
    }


def claim_changes(appeal: Appeal, hearing: Hearing) -> Iterator[ClaimChange]:
    found_before = {report.claim_id: report.verdict_on_claim for report in appeal.testimony}
    found_after = {report.claim_id: report.verdict_on_claim for report in hearing.testimony}
    for side in SIDES:
        before = _before(appeal, side)
        after = hearing.arguments[side].entered if side in hearing.arguments else []
        kept, revived = _pairs(before, after), _pairs(appeal.struck_earlier.get(side, []), after)
        rows: list[tuple[Claim, Claim | None, Claim | None]] = [(c, kept.get(c.id), c) for c in after]
        rows += [(claim, claim, None) for claim in before if claim not in kept.values()]
        for claim, old, new in rows:
            struck = _strike(old) or ("earlier_reviewer" if new and new.id in revived else None)
            yield ClaimChange(
                change="dropped" if not new else "returned" if struck else "kept" if old else "new",
                agent=side,
                statement=claim.statement,
                statement_before=old.statement if old and old.statement != claim.statement else None,
                id_before=old.id if old else None,
                id_after=new.id if new else None,
                finding_before=found_before.get(old.id) if old else None,
                finding_after=found_after.get(new.id) if new else None,
                struck_before=struck,
                struck_after=_strike(new),
            )


def back_after_a_strike(claims: Sequence[ClaimChange]) -> str:
    """Names those that a reviewer struck and that now stand. Empty if there are none."""
    ids = [
        claim.id_after
        for claim in claims
        if claim.id_after
        and claim.struck_before in ("reviewer", "earlier_reviewer")
        and not claim.struck_after
    ]
    if not ids:
        return ""
    repeats = "repeat claims" if len(ids) > 1 else "repeats a claim"
    return f"{', '.join(ids)} {repeats} that a reviewer struck before this appeal."


def _strikes(claims: Sequence[ClaimChange]) -> str:
    if back := back_after_a_strike(claims):
        return f"{back} A strike does not carry over, so the votes read what was struck."
    if count := sum(claim.struck_before == "reviewer" for claim in claims):
        struck = "1 claim" if count == 1 else f"{count} claims"
        return f"The first trial's reviewer struck {struck}, which no standing claim here resembles."
    return ""


def _first_before(appeal: Appeal, names: Mapping[str, str]) -> list[str]:
    """An appeal that the first release filed names nobody, but its ruling tells all except who was tied."""
    if appeal.ranked_first or appeal.ruling == "undecided":
        return appeal.ranked_first
    return [DO_NOTHING if appeal.ruling == "reject" else names.get(appeal.proposition, appeal.proposition)]


def _named(first: Sequence[str]) -> str:
    quoted = " and ".join(f"“{name}”" for name in first)
    return quoted if len(first) == 1 else f"a tie between {quoted}" if first else "a tie"


def changes_of(appeal: Appeal, events: Sequence[ev.Event]) -> Changes:
    """`events` must hold the new ruling."""
    result = fold(events)
    verdict = result.verdict
    assert verdict
    first_exhibits = {exhibit.id for exhibit in result.exhibits[: appeal.exhibit_count]}
    uncited = [citation for citation in verdict.citations if citation.passage_id not in appeal.cited]
    new = [citation for citation in uncited if exhibit_of(citation.passage_id) not in first_exhibits]
    before: list[str] = []
    after: list[str] = []
    if result.comparison:
        before = _first_before(appeal, {heard.proposition: heard.name for heard in result.options})
        after = result.comparison.ranked_first
        # From one tie to another, nothing has been decided.
        changed = before != after and 1 in (len(before), len(after))
        told = f"First place went from {_named(before)} to {_named(after)}."
        if len(after) == 1 and not changed:
            told = f"{_named(after)} still ranks first."
        elif not changed:
            told = f"There is still no winner, but {_named(after)}."
    else:
        changed = verdict.ruling != appeal.ruling
        went = f"went from {appeal.ruling} to" if changed else "stands:"
        told = f"The ruling {went} {verdict.ruling}."
    cites = f"The votes {'cite' if new else 'do not cite'} the new material."
    if changed and not new:
        cites = "The votes cite nothing that the appeal brought, so the case is closer than either ruling suggests."
    claims = list(claim_changes(appeal, hearing_of(events)))
    return Changes(
        summary=" ".join(filter(None, [told, cites, _strikes(claims)])),
        proposition_before=appeal.proposition,
        ruling_before=appeal.ruling,
        ruling_after=verdict.ruling,
        probability_before=appeal.probability,
        probability_after=verdict.probability,
        ranked_first_before=before,
        ranked_first_after=after,
        ruling_changed=changed,
        claims=claims,
        decisive=new or (uncited if changed else []),
    )


def retold(events: Sequence[ev.Event]) -> Result:
    """The Result for a reader. The first release sealed changes that named no winner and no strike."""
    result, appeal = fold(events), case_of(events).appeal
    if not (appeal and result.appeal and result.appeal.changes):
        return result
    report = result.appeal.model_copy(update={"changes": changes_of(appeal, events)})
    return result.model_copy(update={"appeal": report})
