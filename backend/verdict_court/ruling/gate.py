"""Whether a case goes to the vote, to a careful vote, or to a person first."""

from statistics import fmean

from verdict_court.record.acts import GateDecision
from verdict_court.record.base import ReviewMode
from verdict_court.record.guidance import Hearing

_SPREAD_WEIGHT = 0.3
_NOTABLE_SPREAD = 0.3
_OVERRULED_WEIGHT = 0.15
_CAREFUL_MARGIN = 0.1


def decide(hearing: Hearing, threshold: float, mode: ReviewMode) -> GateDecision:
    """A witness that failed counts as no assurance at all, so a gap never makes a case look surer."""
    decided = [report for report in hearing.testimony if report.verdict_on_claim != "inconclusive"]
    confidences = [report.confidence or 0 for report in decided]
    inconclusive = len(hearing.testimony) - len(decided)
    overruled = sum(report.verdict_on_claim == "overruled" for report in decided)
    weights = [*confidences, *[0.5] * inconclusive, *[0] * len(hearing.unheard)]
    # With nothing contested, the claims' own confidence is all there is to go on.
    agreement = fmean(weights or [claim.confidence for claim in hearing.claims] or [0])
    spread = max(confidences) - min(confidences) if confidences else 0
    assurance = round(max(0, agreement - _SPREAD_WEIGHT * spread - _OVERRULED_WEIGHT * overruled), 4)
    notes = {
        "You asked to review this case.": mode == "always",
        f"Assurance {assurance:.2f} is below the domain's threshold of {threshold:.2f}.": assurance
        < threshold,
        f"Claims overruled by a witness: {overruled}.": overruled > 0,
        f"Inconclusive witnesses: {inconclusive}.": inconclusive > 0,
        f"Witnesses who failed: {len(hearing.unheard)}.": bool(hearing.unheard),
        f"The witnesses' confidence differs by {spread:.2f}.": spread >= _NOTABLE_SPREAD,
    }
    review = mode == "always" or (mode == "auto" and assurance < threshold)
    careful = overruled or assurance < threshold + _CAREFUL_MARGIN
    return GateDecision(
        route="review" if review else "careful_vote" if careful else "vote",
        assurance=assurance,
        threshold=threshold,
        reasons=[note for note, applies in notes.items() if applies],
    )
