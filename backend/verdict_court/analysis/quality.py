"""Grades for the research and the arguments. They count form and survival, and cannot judge truth."""

import re
from collections.abc import Sequence
from statistics import fmean

from verdict_court.analysis.dependencies import passages_of
from verdict_court.guards.figures import figures_in
from verdict_court.record.acts import Argument, Research
from verdict_court.record.analysis import Dimension, Grade, Quality
from verdict_court.record.exhibits import ExhibitSummary

_GRADES: tuple[tuple[float, Grade], ...] = ((0.85, "A"), (0.7, "B"), (0.55, "C"), (0.4, "D"), (0, "F"))
_PASSAGE_ID = re.compile(r"\b(E\d+)\.\d+\b")


def _share(name: str, counted: Sequence[object], basis: str) -> Dimension:
    hits = sum(map(bool, counted))
    score = round(hits / len(counted), 4) if counted else None
    return Dimension(name=name, score=score, basis=f"{hits} of {len(counted)} {basis}.")


def _graded(*dimensions: Dimension) -> Quality:
    score = round(fmean([item.score for item in dimensions if item.score is not None] or [0]), 4)
    grade = next(grade for least, grade in _GRADES if score >= least)
    return Quality(dimensions=list(dimensions), score=score, grade=grade)


def _has_figure(text: str) -> bool:
    return any(not figure.counting_word for figure in figures_in(text))


def research_quality(research: Research, exhibits: Sequence[ExhibitSummary]) -> Quality:
    points = research.key_data_points
    used = set(_PASSAGE_ID.findall(research.model_dump_json()))
    return _graded(
        _share("sourcing", list(map(_PASSAGE_ID.search, points)), "data points name their passage"),
        _share("specificity", list(map(_has_figure, points)), "data points give a figure"),
        _share(
            "breadth", [e.id in used for e in exhibits if e.origin != "precedent"], "exhibits are drawn on"
        ),
        _share("completeness", [value for _, value in research], "sections are filled"),
    )


def argument_quality(argument: Argument) -> Quality:
    claims = argument.claims
    cited = [claim for claim in claims if claim.citations]
    seen = [{name for earlier in cited[:at] for name in passages_of(earlier)} for at in range(len(cited))]
    survived = [claim.verified is not False for claim in claims] + [False] * len(argument.struck_claims)
    return _graded(
        _share("grounding", [claim.citations for claim in claims], "claims cite a passage"),
        _share(
            "specificity",
            [claim.citations and _has_figure(claim.statement) for claim in claims],
            "claims give a sourced figure",
        ),
        _share(
            "independence",
            [set(passages_of(claim)) - before for claim, before in zip(cited, seen, strict=True)],
            "cited claims bring a passage of their own",
        ),
        _share("survival", survived, "claims were neither struck nor overruled"),
        _share(
            "testimony",
            [claim.verified for claim in claims if claim.verified is not None],
            "claims that a witness settled were sustained",
        ),
    )
