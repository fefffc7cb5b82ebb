"""Several options on one record: their order, the table by criterion, and each option's hearing."""

from verdict_court.exports.compose import hearing
from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Block, Entry
from verdict_court.record.comparison import NOTHING, Cell, Comparison, Ranking, Standing
from verdict_court.record.result import Result


def _short(option: int) -> str:
    return "doing nothing" if option == NOTHING else f"option {option}"


def _named(standing: Standing) -> str:
    return standing.name if standing.option == NOTHING else f"Option {standing.option}: {standing.name}"


def outcome(comparison: Comparison) -> tuple[str, str]:
    """The headline, and the options that it speaks of."""
    first = [standing for standing in comparison.standings if standing.place == 1]
    if len(first) > 1:
        return "Undecided: a tie for first place", "\n".join(map(_named, first))
    option = first[0].option
    statement = comparison.proposition if option == comparison.leading else comparison.opposite
    return f"{_short(option).capitalize()} ranks first", statement


def _cell(cell: Cell) -> str:
    opinion = "" if cell.citations or cell.rating in ("unknown", "disputed") else "(uncited)"
    return f"{cell.rating.capitalize()}\n{say.ids(cell.citations) or opinion}"


def standings(result: Result) -> list[Block]:
    if result.comparison is None:
        return []
    places = [standing.place for standing in result.comparison.standings]
    rows = [
        [f"{standing.place}{', tied' if places.count(standing.place) > 1 else ''}", _named(standing)]
        for standing in result.comparison.standings
    ]
    return say.section("The options", say.table({"Place": 1, "Option": 5.5}.items(), rows))


def by_criterion(result: Result) -> list[Block]:
    comparison = result.comparison
    if comparison is None:
        return []
    columns = [
        ("Criterion", 1.6),
        *((_short(standing.option).capitalize(), 1) for standing in comparison.standings),
    ]
    rows = [
        [name[:1].upper() + name[1:], *(_cell(standing.cells[number]) for standing in comparison.standings)]
        for number, name in enumerate(comparison.criteria)
    ]
    return say.section("The options by criterion", say.table(columns, rows))


def hearings(result: Result) -> list[Block]:
    blocks = []
    for heard in result.options:
        arguments = filter(None, [heard.prosecutor_argument, heard.defense_argument])
        blocks += say.section(
            f"Option {heard.option}, against doing nothing",
            say.paragraph(heard.proposition),
            *(
                block
                for argument in arguments
                for block in hearing.side(result, argument, heard.answers, level=2)
            ),
            *say.section(
                "Testimony", *(hearing.testimony(result, report) for report in heard.witness_reports), level=2
            ),
        )
    return blocks


def _ranking(number: int, ranking: Ranking) -> Entry:
    order = ", then ".join(" tied with ".join(map(_short, tier)) for tier in ranking.tiers)
    shown = "as filed" if ranking.order == "for_first" else "in reverse"
    notes = [
        f"{ranking.model}, reading the options {shown}.",
        *say.grounds(ranking.relies_on, ranking.citations),
    ]
    return Entry(
        label=f"Vote {number}", text=f"{order.capitalize()}. {ranking.reasoning}", notes=[" ".join(notes)]
    )


def rankings(comparison: Comparison) -> list[Block]:
    return say.section(
        "Votes",
        say.note("An option ranks above another only if more than half of the votes put it there."),
        *(_ranking(number, ranking) for number, ranking in enumerate(comparison.rankings, 1)),
    )
