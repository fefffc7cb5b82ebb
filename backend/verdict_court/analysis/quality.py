"""Grades for the research and the arguments. Only what passed its check earns anything.

Each share is of all that was claimed or asked, so a claim that falls, or goes unchecked, never leaves the count.
"""

from collections.abc import Collection, Sequence
from statistics import fmean

from verdict_court.analysis.dependencies import as_argued, passages_of
from verdict_court.guards.figures import figures_in
from verdict_court.record.acts import Argument, Claim, StruckClaim, Testimony
from verdict_court.record.analysis import Dimension, Grade, Quality
from verdict_court.record.exhibits import ExhibitSummary, exhibit_of
from verdict_court.record.reading import Coverage, Point

_GRADES: tuple[tuple[float, Grade], ...] = ((0.85, "A"), (0.7, "B"), (0.55, "C"), (0.4, "D"), (0, "F"))
# A page that is only a picture has no passages, so how much it holds is unknown.
_AT_MOST_IF_PART_IS_UNREAD = 0.8


def share_read(coverage: Coverage) -> float:
    share = coverage.passages_read / coverage.passages_total if coverage.passages_total else 1
    return share if coverage.whole else min(share, _AT_MOST_IF_PART_IS_UNREAD)


def _share(name: str, counted: Sequence[object], basis: str) -> Dimension:
    hits = sum(map(bool, counted))
    score = round(hits / len(counted), 4) if counted else None
    return Dimension(name=name, score=score, basis=f"{hits} of {len(counted)} {basis}.")


def _graded(coverage: Coverage, checked: Dimension, *others: Dimension) -> Quality:
    """Good form cannot lift a score above the share that was `checked`."""
    mean = fmean([item.score for item in (checked, *others) if item.score is not None] or [0])
    score = round(min(mean, checked.score or 0) * share_read(coverage), 4)
    read, total = coverage.passages_read, coverage.passages_total
    illegible = ", and part of the record could not be made out" * (read == total and not coverage.whole)
    reading = Dimension(
        name="reading",
        score=round(share_read(coverage), 4) if total else None,
        basis=f"{read:,} of {total:,} passages were read{illegible}.",
    )
    grade = next(grade for least, grade in _GRADES if score >= least)
    return Quality(dimensions=[checked, *others, reading], score=score, grade=grade)


def _has_figure(text: str) -> bool:
    return any(not figure.counting_word for figure in figures_in(text))


def research_quality(
    points: Sequence[Point], exhibits: Sequence[ExhibitSummary], coverage: Coverage
) -> Quality:
    def is_supported(point: Point) -> bool:
        return point.check == "supported" and point.status != "not_read"

    sought = [point for point in points if point.status != "not_found"]
    used = {
        name
        for point in filter(is_supported, points)
        for cited in point.citations
        for name in (exhibit_of(cited.passage_id), *(cited.query.exhibits if cited.query else ()))
    }
    return _graded(
        coverage,
        _share(
            "completeness",
            [is_supported(point) or point.status == "not_found" for point in points],
            "points have a supported finding, or were looked for everywhere",
        ),
        _share("sourcing", list(map(is_supported, sought)), "findings are supported by their passages"),
        _share(
            "specificity",
            [is_supported(point) and _has_figure(point.finding) for point in sought],
            "findings are supported and give a figure",
        ),
        _share(
            "breadth",
            [e.id in used for e in exhibits if e.origin not in ("precedent", "query")],
            "exhibits stand behind a supported finding",
        ),
    )


def came_through(claim: Claim, unheard: Collection[str]) -> bool:
    """A check or a witness that failed counts as if it had gone against the claim."""
    if isinstance(claim, StruckClaim) or claim.verified is False or claim.id in unheard or claim.not_shown_by:
        return False
    return claim.basis == "assumption" or claim.check == "supported"


def is_sound(claim: Claim, unheard: Collection[str]) -> bool:
    return claim.basis == "cited" and came_through(claim, unheard)


def argument_quality(
    argument: Argument, coverage: Coverage, testimony: Sequence[Testimony] = (), unheard: Collection[str] = ()
) -> Quality:
    claims = [*argument.claims, *argument.struck_claims]
    sound = {claim.id for claim in claims if is_sound(claim, unheard)}
    seen: set[str] = set()
    independent = set()
    for claim in as_argued(argument).claims:
        if claim.absent or not seen.issuperset(passages_of(claim)):
            independent.add(claim.id)
        seen.update(passages_of(claim))
    heard = {report.claim_id for report in testimony}
    challenged = [claim for claim in claims if claim.id in heard or not came_through(claim, unheard)]
    return _graded(
        coverage,
        _share("grounding", [claim.id in sound for claim in claims], "claims are supported by the record"),
        _share(
            "specificity",
            [claim.id in sound and _has_figure(claim.statement) for claim in claims],
            "claims are supported and give a figure",
        ),
        _share(
            "independence",
            [claim.id in sound & independent for claim in claims],
            "claims are supported by evidence of their own",
        ),
        _share(
            "survival",
            [came_through(claim, unheard) for claim in claims],
            "claims came through every check that was due",
        ),
        _share(
            "testimony",
            [claim.verified and came_through(claim, unheard) for claim in challenged],
            "claims that were contested or failed a check were upheld",
        ),
    )
