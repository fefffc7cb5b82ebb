"""The whole analysis of a ruling, from the record alone."""

from collections.abc import Sequence

import numpy

from verdict_court.analysis.dependencies import common_ground, graph_of
from verdict_court.analysis.doubts import contingencies, what_would_change
from verdict_court.analysis.quality import argument_quality, research_quality
from verdict_court.analysis.stability import stability_of
from verdict_court.record import events as ev
from verdict_court.record.analysis import Analysis, Calibrated
from verdict_court.record.outcomes import Correction
from verdict_court.record.result import case_of, coverage_of, exhibits_of, hearing_of, points_of, ruled_on


def _corrected(probability: float, correction: Correction) -> Calibrated:
    stated, held = zip(*correction.points, strict=True)
    return Calibrated(
        probability=round(float(numpy.interp(probability, stated, held)), 4),
        method=correction.method,
        outcomes=correction.outcomes,
    )


def analyse(events: Sequence[ev.Event]) -> Analysis:
    """`events` must hold the ruling."""
    case, hearing = case_of(events), hearing_of(ruled_on(events))
    verdict = next(event.data for event in events if isinstance(event, ev.VerdictComplete))
    coverage = coverage_of(events)
    grades = {
        side: argument_quality(argument, coverage, hearing.testimony, hearing.unheard)
        for side, argument in hearing.arguments.items()
    }
    stability = stability_of(hearing, verdict.ruling, coverage)
    researched = next(event for event in events if isinstance(event, ev.ResearchComplete))
    correction = case.corrections.get(verdict.judges)
    return Analysis(
        research_quality=research_quality(points_of(events), exhibits_of(events[: researched.seq]), coverage),
        argument_quality=grades,
        argument_graphs={side: graph_of(argument) for side, argument in hearing.arguments.items()},
        common_ground=common_ground(hearing),
        verdict_stability=stability,
        what_would_change=what_would_change(hearing, verdict),
        contingencies=contingencies(hearing, verdict, stability, grades),
        calibrated=correction and _corrected(verdict.probability, correction),
    )
