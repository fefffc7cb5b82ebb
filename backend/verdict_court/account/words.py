"""Words that every view shares: for figures, the reading, the findings, queries and the fallen claims."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from math import floor

from verdict_court.record.acts import Argument, Claim, FollowUp, Plan, Review, Ruling, StruckClaim, Verdict
from verdict_court.record.analysis import Analysis
from verdict_court.record.calls import Usage
from verdict_court.record.checks import Calculated
from verdict_court.record.comparison import OptionHearing
from verdict_court.record.exhibits import Citation
from verdict_court.record.reading import Coverage, Point, PointStatus
from verdict_court.record.result import Result
from verdict_court.record.tables import Query

RULINGS: Mapping[Ruling, str] = {
    "proceed": "Proceed",
    "conditional": "Proceed, on conditions",
    "reject": "Reject",
    "undecided": "Undecided",
}
STATUSES: Mapping[PointStatus, str] = {
    "answered": "Answered",
    "conflicting": "Conflicting",
    "not_found": "Not found",
    # In capitals, so that even plain text cannot pass it off as "Not found".
    "not_read": "NOT READ",
}
LOOKED_FOR = "looked for in all of the record, and not found"
_STRUCK_BY = {"guard": "STRUCK", "check": "STRUCK by the check of the record", "reviewer": "STRUCK"}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def day(when: date) -> str:
    return f"{when.day} {when:%b %Y}"


def percent(share: float) -> str:
    """A half rounds up, and a doubt never rounds to a certainty."""
    whole = floor(share * 100 + 0.5)
    return f"{min(99, max(1, whole)) if 0 < share < 1 else whole}%"


def arguments_of(heard: OptionHearing | Result) -> list[Argument]:
    return [argument for argument in (heard.prosecutor_argument, heard.defense_argument) if argument]


def all_arguments(result: Result) -> list[Argument]:
    """In a comparison, those about every option."""
    return [argument for heard in result.options for argument in arguments_of(heard)] or result.arguments


def option_name(result: Result, option: int) -> str:
    standings = result.comparison.standings if result.comparison else []
    return next(standing.name for standing in standings if standing.option == option)


def sums(part: Calculated) -> str | None:
    """The first rules kept a calculation without its result."""
    steps = "; ".join(part.computed) or part.calculation
    return f"Computed by code: {steps}." if steps else None


def targets(part: Plan | FollowUp) -> str | None:
    return f"Proposed, and not from the record: {'; '.join(part.targets)}." if part.targets else None


def about_query(query: Query, result: str) -> list[str]:
    """The result itself ends with the rows that were counted, and those that were hidden."""
    typed = ["Words between ‹ and › were typed by a model, and are not from the table."] * ("‹" in result)
    return [f"Asked, in a model's words: {query.asks}", f"Run by code: {query.sql}", *typed]


def _share_read(coverage: Coverage) -> str:
    return f"The court read {coverage.passages_read:,} of {coverage.passages_total:,} passages."


def how_much_was_read(coverage: Coverage) -> str:
    if coverage.whole:
        total = counted(coverage.passages_total, "passage")
        return (
            f"The court read all of the record: {total}."
            if coverage.passages_total
            else "There was no record to read."
        )
    unread = "; ".join(place.rstrip(".") for place in coverage.unread)
    return _share_read(coverage) + (f" Not read: {unread}." if unread else "")


def behind_findings(result: Result) -> str:
    """An exception to an answered point may stand in the pages that were not read."""
    doubt = (
        " What was not read could change any finding." if result.points and not result.coverage.whole else ""
    )
    return how_much_was_read(result.coverage) + doubt


def status(point: Point) -> str:
    if point.is_doubted:
        return "DOUBTED"
    return STATUSES[point.status]


def finding(point: Point) -> str:
    """A guard may have struck all of its words."""
    return point.finding or "No wording of this finding stands. Read its source."


def follow_up_caveat(follow_up: FollowUp) -> str | None:
    if follow_up.coverage is None or follow_up.coverage.whole:
        return None
    return f"This answer rests on part of the record. {how_much_was_read(follow_up.coverage)}"


def who_asks(asker: str) -> str | None:
    return f"Who is asking: {asker}" if asker else None


def sole_exhibit(points: Iterable[Point]) -> str | None:
    """If the findings cite just one, a table names it once and not in each row."""
    names = {citation.exhibit for point in points for citation in point.citations}
    return names.pop() if len(names) == 1 else None


def about_sources(exhibit: str | None) -> str | None:
    return f"Every source below is in {exhibit}." if exhibit else None


def where(citations: Iterable[Citation], understood: str | None = None) -> list[str]:
    """Such as `contract.pdf, page 14 (E2.7, E2.8)`. An exhibit is named where it changes, unless it is `understood`."""
    ids: dict[str, dict[str, list[str]]] = {}
    for citation in citations:
        ids.setdefault(citation.exhibit, {}).setdefault(citation.locator, []).append(citation.passage_id)
    return [
        f"{'' if at or exhibit == understood else f'{exhibit}, '}{locator} ({', '.join(names)})"
        for exhibit, places in ids.items()
        for at, (locator, names) in enumerate(places.items())
    ]


def places(citations: Iterable[Citation], understood: str | None = None) -> list[str]:
    """As `where`, without the passages' ids."""
    return [place.rpartition(" (")[0] for place in where(citations, understood)]


def cited(result: Result) -> list[Citation]:
    """Each passage behind the findings, the ruling, the claims and the checks, once."""
    claims = [claim for argument in result.arguments for claim in argument.claims]
    claims += [c for argument in result.arguments for c in argument.struck_claims if c.struck_by == "check"]
    groups = [
        *(point.citations for point in result.points),
        result.verdict.citations if result.verdict else [],
        *([*claim.citations, *claim.not_shown_by] for claim in claims),
    ]
    return list({citation.passage_id: citation for group in groups for citation in group}.values())


def caveats(result: Result, verdict: Verdict) -> list[str]:
    """The findings come with the pages that were not read, so the ruling's own list of them gives way."""
    return [
        "Part of the record was not read. The findings say which part."
        if result.points and caveat.startswith(_share_read(result.coverage))
        else caveat
        for caveat in verdict.caveats
    ]


def conditions(verdict: Verdict) -> list[str]:
    """The first rules left a minority's conditions out of a plain proceed, so they are taken from the votes."""
    if verdict.conditions or verdict.ruling != "proceed":
        return verdict.conditions
    named = (text for vote in verdict.votes if vote.choice == "proposition" for text in vote.conditions)
    return list(dict.fromkeys(named))


def about_conditions(verdict: Verdict) -> str | None:
    if verdict.ruling == "proceed" and conditions(verdict):
        return "Not every vote named these, and the ruling does not hang on them."
    return None


def absence(result: Result, claim: Claim) -> str | None:
    """For a claim that the record lacks something. It has passed its check once the judge has examined it."""
    return LOOKED_FOR if claim.absent and (result.examination or result.gate) else None


def struck(claim: StruckClaim) -> str:
    return f"{_STRUCK_BY[claim.struck_by]}: {claim.statement}"


def why_struck(claim: StruckClaim) -> str:
    # After a check, the citations are the passages that it went by.
    found = where(claim.citations) if claim.struck_by == "check" else []
    return claim.reason + (f" See {'; '.join(found)}." if found else "")


def withheld_by(argument: Argument, review: Review | None) -> Sequence[str]:
    """The claims whose strike kept this side's opening and answer from the votes."""
    strike = review.strike if review and review.withholds else []
    return [claim.id for claim in argument.struck_claims if claim.id in strike and claim.struck_by != "guard"]


def about_side(argument: Argument, review: Review | None) -> list[str]:
    notes = []
    if all(claim.verified is False for claim in argument.claims):
        notes.append("No claim of this side stands.")
    if strike := withheld_by(argument, review):
        notes.append(
            f"The reviewer struck {', '.join(strike)}, so this side's opening and answer were withheld "
            "from the votes."
        )
    return notes


def doubts(analysis: Analysis) -> list[str]:
    """What would change the ruling, the next check first."""
    found = analysis.what_would_change
    weak = {
        "No witness settled": found.unexamined_claims,
        "A single exhibit stands behind": found.single_source_facts,
    }
    return [
        f"The cheapest next check: {found.next_check}",
        *analysis.contingencies,
        *(f"{why} {', '.join(p.claim_id for p in points)}." for why, points in weak.items() if points),
    ]


def spent(usage: Usage) -> str:
    cost = "price unknown" if usage.unpriced_calls else f"${usage.cost_usd:.4f}"
    return f"{counted(usage.calls, 'call')}, {usage.tokens:,} tokens, {cost}"
