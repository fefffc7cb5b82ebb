"""Several options on one record: their order, the table by criterion, and each option's hearing."""

from verdict_court.account import words
from verdict_court.account.ruling import Account
from verdict_court.exports.compose import hearing
from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Block, Entry
from verdict_court.record.comparison import Cell, Comparison, Ranking
from verdict_court.record.result import Result


def _cell(cell: Cell) -> str:
    opinion = "" if cell.citations or cell.rating in ("unknown", "disputed") else "(uncited)"
    return f"{cell.rating.capitalize()}\n{say.ids(cell.citations) or opinion}"


def standings(comparison: Comparison) -> list[str]:
    places = [standing.place for standing in comparison.standings]
    return [
        f"{standing.place}{', tied' * (places.count(standing.place) > 1)}: {standing.name}"
        for standing in comparison.standings
    ]


def by_criterion(result: Result) -> list[Block]:
    comparison = result.comparison
    if comparison is None:
        return []
    columns = [
        ("Criterion", 1.6),
        *((standing.name, 1) for standing in comparison.standings),
    ]
    rows = [
        [name[:1].upper() + name[1:], *(_cell(standing.cells[number]) for standing in comparison.standings)]
        for number, name in enumerate(comparison.criteria)
    ]
    return say.section("The options by criterion", say.table(columns, rows))


def hearings(result: Result, account: Account) -> list[Block]:
    blocks = []
    for heard in result.options:
        blocks += say.section(
            f"“{heard.name}”, against doing nothing",
            say.paragraph(heard.proposition),
            *(
                block
                for argument in words.arguments_of(heard)
                for block in hearing.side(result, account, argument, heard.answers, level=2)
            ),
            *say.section(
                "Testimony", *(hearing.testimony(result, report) for report in heard.witness_reports), level=2
            ),
        )
    return blocks


def _ranking(result: Result, number: int, ranking: Ranking) -> Entry:
    tiers = ([f"“{words.option_name(result, option)}”" for option in tier] for tier in ranking.tiers)
    order = ", then ".join(map(" tied with ".join, tiers))
    shown = "as filed" if ranking.order == "for_first" else "in reverse"
    notes = [
        f"{ranking.model}, reading the options {shown}.",
        *say.grounds(ranking.relies_on, ranking.citations),
    ]
    return Entry(label=f"Vote {number}", text=f"{order}. {ranking.reasoning}", notes=[" ".join(notes)])


def rankings(result: Result, comparison: Comparison) -> list[Block]:
    return say.section(
        "Votes",
        say.note("An option ranks above another only if more than half of the votes put it there."),
        *(_ranking(result, number, ranking) for number, ranking in enumerate(comparison.rankings, 1)),
    )
