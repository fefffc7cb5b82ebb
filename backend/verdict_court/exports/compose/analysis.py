"""What code reads off the hearing: how the ruling could change, and the scores."""

from collections.abc import Iterator

from verdict_court.account import words
from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Block
from verdict_court.record.analysis import Analysis, PlanCoverage, Quality, Stability
from verdict_court.record.result import Result


def what_would_change(result: Result) -> list[Block]:
    if result.analysis is None:
        return []
    next_check, *others = words.doubts(result.analysis)
    return say.section("What would change this ruling", say.paragraph(next_check), say.bullets(others))


def _graded(name: str, quality: Quality) -> list[str]:
    counts = [dimension.basis for dimension in quality.dimensions if dimension.score is not None]
    return [name, "\n".join(counts) or "Nothing to count.", quality.grade]


def _stability(stability: Stability) -> Iterator[str]:
    yield (
        f"Weighted by the check and the witnesses, the claims score {stability.evidence_score:.2f} for the "
        "proposition, where 0.50 is even. The votes play no part in this."
    )
    yield (
        f"The score is {stability.label}: with the weights disturbed {stability.runs:,} times, it mostly stayed "
        f"between {stability.low:.2f} and {stability.high:.2f}, and the same side led in "
        f"{round(stability.holds * stability.runs):,} of the runs."
    )
    if stability.pivotal_witnesses:
        yield f"The lead would change without the witness on {' or '.join(stability.pivotal_witnesses)}."


def _structure(analysis: Analysis) -> Iterator[str]:
    for side, graph in analysis.argument_graphs.items():
        for node in graph.nodes:
            if node.carries:
                yield f"In {say.CASES[side].lower()}, {', '.join(node.carries)} would fall with {node.claim_id}."
    for ground in analysis.common_ground:
        yield f"Both sides stand on {ground.passage_id}: {', '.join(ground.claim_ids)}."


def _coverage(coverage: PlanCoverage) -> Iterator[str]:
    if total := len(coverage.answered) + len(coverage.unanswered):
        left = f" It leaves {', '.join(coverage.unanswered)} unanswered." if coverage.unanswered else ""
        yield (
            f"The plan answers {len(coverage.answered)} of {words.counted(total, 'objection')}, and follows up "
            f"{len(coverage.followed_up)} with an action or a tripwire.{left}"
        )


def scores(result: Result) -> list[Block]:
    analysis = result.analysis
    if analysis is None:
        return []
    rows = [_graded(say.CASES[side], quality) for side, quality in analysis.argument_quality.items()]
    rows.append(_graded("The research", analysis.research_quality))
    findings = [*_stability(analysis.verdict_stability), *_structure(analysis)]
    findings += _coverage(result.synthesis.coverage) if result.synthesis else []
    comparison = result.comparison
    about = f" They are about “{words.option_name(result, comparison.leading)}”." if comparison else ""
    return say.section(
        "Counts and grades",
        say.note(f"Code counted these. A grade or a score is a heuristic, and no probability.{about}"),
        say.table({"Part": 1.3, "What was counted": 4.2, "Grade": 0.6}.items(), rows),
        say.bullets(findings),
    )
