"""What code decides from the record so far. The verifier calls the same functions."""

from collections.abc import Sequence

from verdict_court.record import events as ev
from verdict_court.record.acts import GateDecision, Verdict, Vote
from verdict_court.record.comparison import Comparison
from verdict_court.record.guidance import Hearing
from verdict_court.record.result import about, case_of, coverage_of, hearing_of, points_of, ruled_on
from verdict_court.ruling.ballots import ROUNDS, ballots_of
from verdict_court.ruling.gate import decide
from verdict_court.ruling.ranking import compare, votes_of
from verdict_court.ruling.tally import majority, tally


def gate_of(events: Sequence[ev.Event]) -> GateDecision:
    """In a comparison, the least assured option decides."""
    case = case_of(events)
    threshold = next(e.data.domain.review_threshold for e in events if isinstance(e, ev.GuidanceTaken))
    decisions = [decide(hearing_of(about(events, option)), threshold, case.review) for option in case.matters]
    return min(decisions, key=lambda decision: decision.assurance)


def comparison_of(events: Sequence[ev.Event]) -> Comparison:
    framing = next(event.data for event in events if isinstance(event, ev.PropositionFramed))
    cast = {event.key: event.data for event in events if isinstance(event, ev.RankingCast)}
    rankings = [cast[f"ranking:{ballot.number}"] for ballot in ballots_of(events, 0)]
    return compare(case_of(events).options, framing, rankings)


def _fallen(hearing: Hearing) -> list[str]:
    struck = [claim for argument in hearing.arguments.values() for claim in argument.struck_claims]
    fates = {
        "A witness overruled": [claim.id for claim in hearing.claims if claim.verified is False],
        "The reviewer struck": [claim.id for claim in struck if claim.struck_by == "reviewer"],
        "The check of the record struck": [claim.id for claim in struck if claim.struck_by == "check"],
    }
    notes = [f"{fate} {', '.join(ids)}, and the votes were told." for fate, ids in fates.items() if ids]
    remarks = {
        "These claims went on as assumptions, since their passages do not show them": [
            c.id for c in hearing.claims if c.not_shown_by
        ],
        "The check found against these claims, and no witness settled them": [
            c.id for c in hearing.claims if c.is_disputed and c.verified is None
        ],
        "These claims could not be checked against their passages": [
            c.id for c in hearing.claims if c.citations and c.check == "unchecked"
        ],
    }
    notes += [f"{remark}: {', '.join(ids)}." for remark, ids in remarks.items() if ids]
    return notes + [
        f"No claim of the {side} stands."
        for side, argument in hearing.arguments.items()
        if all(claim.verified is False for claim in argument.claims)
    ]


def caveats(events: Sequence[ev.Event]) -> list[str]:
    small = dict.fromkeys(e.data.model for e in events if isinstance(e, ev.ModelSelected) and e.data.small)
    notes = [
        f"A small model ({model.partition(':')[2]}) made this ruling. Check its passages before you rely on it."
        for model in small
    ]
    if unheard := hearing_of(events).unheard:
        notes.append(f"These contested claims went unchecked, as their witness failed: {', '.join(unheard)}.")
    coverage = coverage_of(events)
    if not coverage.whole:
        unread = (
            f" Not read: {'; '.join(place.rstrip('.') for place in coverage.unread)}."
            if coverage.unread
            else ""
        )
        notes.append(
            f"The court read {coverage.passages_read:,} of {coverage.passages_total:,} passages.{unread}"
        )
    notes += _fallen(hearing_of(ruled_on(events)))
    return notes


def _counted(events: Sequence[ev.Event]) -> list[Vote]:
    cast = {event.key: event.data for event in events if isinstance(event, ev.VoteCast)}
    votes: list[Vote] = []
    for round_number in range(ROUNDS):
        keys = (f"vote:{ballot.number}" for ballot in ballots_of(events, round_number))
        votes += [cast[key] for key in keys if key in cast]
        if majority(votes):
            break
    return votes


def verdict_of(events: Sequence[ev.Event]) -> Verdict:
    comparison = next((event.data for event in events if isinstance(event, ev.ComparisonComplete)), None)
    points = points_of(events)
    votes = votes_of(comparison) if comparison else _counted(events)
    return tally(case_of(events).decision.id, votes, hearing_of(ruled_on(events)), caveats(events), points)
