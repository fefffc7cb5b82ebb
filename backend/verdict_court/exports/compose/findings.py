"""The points at issue and what the record says on each: a table that can be used without the rest."""

from verdict_court.exports import words
from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Block, Table
from verdict_court.record.result import Result

_COLUMNS = {"Point at issue": 2.2, "Finding": 4.4, "Status": 1.35, "Source": 1.95}


def findings(result: Result) -> list[Block]:
    """A trial under the first rules has none, and nor has one that ended before its reading did."""
    points, coverage = result.points, result.coverage
    if not points:
        return []
    exhibit = words.sole_exhibit(points)
    table = Table(
        header=list(_COLUMNS),
        widths=list(_COLUMNS.values()),
        rows=[
            [
                point.question,
                words.finding(point),
                words.STATUSES[point.status],
                ";\n".join(words.where(point.citations, exhibit)),
            ]
            for point in points
        ],
        warnings=[number for number, point in enumerate(points) if point.status == "not_read"],
    )
    read = words.behind_findings(result)
    lead = [read if coverage.whole else None, words.about_sources(exhibit)]
    return say.section(
        "Findings",
        say.paragraph(words.who_asks(result.asker)),
        None if coverage.whole else say.warning(read),
        say.note(" ".join(filter(None, lead))) if any(lead) else None,
        table,
    )
