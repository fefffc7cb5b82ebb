"""A trial's report, from its first page to its last."""

from collections.abc import Sequence

from verdict_court.account.ruling import account_of
from verdict_court.exports import look
from verdict_court.exports.compose import analysis, appeal, comparison, findings, hearing, memo, sources
from verdict_court.exports.compose import wording as say
from verdict_court.exports.compose.followups import FollowUpWork, follow_up_blocks
from verdict_court.exports.report import Report
from verdict_court.record.exhibits import Exhibit
from verdict_court.record.result import Result

_LONGEST_TITLE = 160


def compose(result: Result, exhibits: Sequence[Exhibit], later: FollowUpWork) -> Report:
    question = result.decision.question
    account = account_of(result, later)
    fits = len(question) <= _LONGEST_TITLE
    title = question if fits else "Decision memo"
    report = Report(
        title=title,
        subtitle=f"Verdict · {result.domain.capitalize()} · {account.day}",
        footer=f"Record {result.record_hash}",
        colour=result.colour or look.MUTED,
        blocks=[
            *memo.memo(title, result, account),
            *say.section("The question", say.paragraph(None if fits else question)),
            *comparison.by_criterion(result),
            *appeal.in_full(result, account),
            *memo.plan(result),
            *analysis.what_would_change(result),
            *(
                comparison.hearings(result, account)
                if result.options
                else hearing.one_matter(result, account)
            ),
            *hearing.review(result),
            *(comparison.rankings(result, result.comparison) if result.comparison else hearing.votes(result)),
            *hearing.struck(result, account),
            *findings.what_was_checked(result, account),
            *analysis.scores(result),
            *follow_up_blocks(later),
            *hearing.background(result),
        ],
        result=result,
        account=account,
    )
    passages = {p.id: p for exhibit in exhibits for p in exhibit.readable()}
    closing = [
        *sources.cited_passages(report.texts(), passages),
        *sources.exhibits(result),
        *sources.provenance(result),
    ]
    return report.model_copy(update={"blocks": [*report.blocks, *closing]})
