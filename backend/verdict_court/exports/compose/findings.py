"""The points at issue and what the record says on each: a table that can be used without the rest."""

from verdict_court.account import words
from verdict_court.account.checked import Checked
from verdict_court.account.ruling import Account
from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Block, Table
from verdict_court.record.checks import finding_id
from verdict_court.record.reading import Point
from verdict_court.record.result import Result

IN_FULL = "The findings in full"
_COLUMNS = {"Point at issue": 2.2, "Finding": 4.2, "Status": 1.95, "Source": 1.75}


def _finding(point: Point, checked: Checked | None) -> str:
    doubt = checked.sentences if checked and checked.is_against else None
    return "\n".join(filter(None, [words.finding(point), words.sums(point), doubt]))


def _status(point: Point, checked: Checked | None) -> str:
    by = f"Checked by {point.checked_by}" if point.checked_by else checked.label if checked else None
    return "\n".join(filter(None, [words.status(point), None if point.is_doubted else by]))


def what_was_checked(result: Result, account: Account) -> list[Block]:
    """Findings that were checked alike are named together."""
    alike: dict[str, list[str]] = {}
    for at in range(len(result.points)):
        if checked := account.checks.get(finding_id(at)):
            alike.setdefault(checked.sentences, []).append(str(at + 1))
    lines = (f"Finding{'s' * (len(rows) > 1)} {words.listed(rows)}: {told}" for told, rows in alike.items())
    return say.section("How the findings were checked", say.bullets(lines))


def _line(number: int, point: Point, exhibit: str | None) -> str:
    """Never cut short, since the end of a finding may be its exception."""
    if point.is_doubted or not point.citations:
        doubt = ": its source does not bear the finding out" * point.is_doubted
        return f"{point.question} {words.status(point)}{doubt}. (Finding {number})"
    mark = "Conflicting: " * (point.status == "conflicting")
    place = "; ".join(words.places(point.citations, exhibit))
    unchecked = "; unchecked" * (point.check == "unchecked")
    return f"{point.question} {mark}{words.finding(point)} (Finding {number}; {place}{unchecked})"


def in_brief(result: Result, most: int) -> list[Block]:
    """For a memo that has no room for the table. Those that are not plainly answered are the last to give way."""
    points, exhibit = result.points, words.sole_exhibit(result.points)
    pressing = sorted(
        range(len(points)), key=lambda at: points[at].status == "answered" and not points[at].is_doubted
    )
    lines = [_line(at + 1, points[at], exhibit) for at in sorted(pressing[:most])]
    shown = f"{most} of the {len(points)} findings. " * (0 < most < len(points))
    return say.section("Findings", say.bullets(lines), say.note(f"{shown}“{IN_FULL}” follows the memo."))


def findings(result: Result, account: Account, title: str = "Findings") -> list[Block]:
    """A trial under the first rules has none, and nor has one that ended before its reading did."""
    points, coverage = result.points, result.coverage
    if not points:
        return []
    exhibit = words.sole_exhibit(points)
    checks = [account.checks.get(finding_id(at)) for at in range(len(points))]
    table = Table(
        header=list(_COLUMNS),
        widths=list(_COLUMNS.values()),
        rows=[
            [
                f"{number}. {point.question}",
                _finding(point, checked),
                _status(point, checked),
                ";\n".join(words.where(point.citations, exhibit)),
            ]
            for number, (point, checked) in enumerate(zip(points, checks, strict=True), 1)
        ],
        warnings=[
            number for number, point in enumerate(points) if point.status == "not_read" or point.is_doubted
        ],
    )
    read = words.behind_findings(result)
    lead = [read if coverage.whole else None, words.about_sources(exhibit)]
    return say.section(
        title,
        say.paragraph(words.who_asks(result.asker)),
        None if coverage.whole else say.warning(read),
        say.note(" ".join(filter(None, lead))) if any(lead) else None,
        table,
    )
