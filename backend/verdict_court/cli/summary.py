"""A result, for a person at a terminal."""

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from verdict_court.account import words
from verdict_court.account.ruling import Account
from verdict_court.cli.terminal import STATUS_STYLES, inert
from verdict_court.record.acts import Claim
from verdict_court.record.checks import finding_id
from verdict_court.record.comparison import Standing
from verdict_court.record.errors import WITH_ANOTHER_MODEL
from verdict_court.record.exhibits import Citation
from verdict_court.record.reading import Point
from verdict_court.record.result import Result

_FINDINGS = {True: ", sustained", False: ", overruled", None: ""}
_UNDER = "\t"
"""Opens a line that belongs to the one above."""


def _claim(result: Result, account: Account, claim: Claim) -> Iterator[str]:
    grounds = [*(citation.passage_id for citation in claim.citations), words.absence(result, claim)]
    basis = ", ".join(filter(None, grounds)) or "assumption"
    if claim.not_shown_by:
        basis += f", not shown by {', '.join(citation.passage_id for citation in claim.not_shown_by)}"
    unsourced = f", unsourced: {', '.join(claim.unsourced_figures)}" if claim.unsourced_figures else ""
    yield f"{claim.id}. {claim.statement} [{basis}{unsourced}{_FINDINGS[claim.verified]}]"
    checked = account.checks.get(claim.id)
    under = [
        claim.inference and f"So, its side says: {claim.inference}",
        words.sums(claim),
        checked and checked.line,
    ]
    yield from (f"{_UNDER}{line}" for line in under if line)


def _passage(citation: Citation) -> Iterator[str]:
    yield f"[{citation.passage_id}] {citation.exhibit}, {citation.locator}: “{citation.quote}”"
    if citation.query:
        yield from (f"{_UNDER}{line}" for line in words.about_query(citation.query, citation.quote))


def _ratings(standing: Standing) -> str:
    return f" ({'; '.join(f'{cell.criterion}: {cell.rating}' for cell in standing.cells)})"


def _findings(points: Sequence[Point], account: Account) -> Table:
    """The sources stand under their finding, since 80 columns leave no room for a fourth."""
    table = Table(
        Column("Point at issue", ratio=1, overflow="fold"),
        Column("Status", no_wrap=True),
        Column("Finding and source", ratio=2, overflow="fold"),
        box=box.HORIZONTALS,
        show_lines=True,
        expand=True,
        padding=(0, 1, 0, 0),
        pad_edge=False,
    )
    for at, point in enumerate(points):
        finding = Text(inert(words.finding(point)))
        if sources := words.where(point.citations, words.sole_exhibit(points)):
            finding.append(f"\n[{inert('; '.join(sources))}]", "dim")
        style = "bold red" if point.is_doubted else STATUS_STYLES[point.status]
        checked = account.checks.get(finding_id(at))
        for line in filter(None, [words.sums(point), checked.line if checked else None]):
            finding.append(f"\n{inert(line)}", style if point.is_doubted else "dim")
        status = Text(words.status(point), style)
        table.add_row(Text(f"{at + 1}. {inert(point.question)}"), status, finding)
    return table


def print_result(result: Result, account: Account) -> None:
    console = Console()

    def section(title: str, lines: Iterable[str | None], style: str = "") -> None:
        if listed := [line for line in lines if line]:
            console.print(Text(f"\n{inert(title)}", "bold"))
            for line in listed:
                under = line.startswith(_UNDER)
                text = Text(inert(line.removeprefix(_UNDER)), "dim" if under else style)
                console.print(Padding(text, (0, 0, 0, 6 if under else 2), expand=False))

    section("First", (notice.text for notice in account.notices if notice.leads), "bold yellow")
    if comparison := result.comparison:
        section("Ranking", (f"{item.place}. {item.name}{_ratings(item)}" for item in comparison.standings))
    section("Proposition", [account.subject])
    if verdict := result.verdict:
        figures = [figure.line for figure in (*account.counts, account.chance) if figure]
        headline = account.headline if comparison else account.headline.upper()
        section(f"Ruling: {headline}", [verdict.reasoning or "No reasons stand.", *figures])
        section("Take care", (notice.text for notice in account.notices if not notice.leads), "yellow")
        section("Conditions", [account.about_conditions, *(f"- {text}" for text in account.conditions)])
    if points := result.points:
        lead = [words.who_asks(result.asker), words.behind_findings(result)]
        section("Findings", [*lead, words.about_sources(words.sole_exhibit(points))])
        console.print(Padding(_findings(points, account), (0, 0, 0, 1)))
    if verdict:
        section("To find out", verdict.missing)
        section("Dissent", verdict.dissent)
    for argument in result.arguments:
        section(
            "For" if argument.agent == "prosecutor" else "Against",
            [
                *words.about_side(argument, result.review),
                *(line for claim in argument.claims for line in _claim(result, account, claim)),
                *(f"{c.id}. {words.struck(c)} ({words.why_struck(c)})" for c in argument.struck_claims),
            ],
        )
    section(
        "Testimony", (f"{r.claim_id} {r.verdict_on_claim}: {r.resolution}" for r in result.witness_reports)
    )
    if plan := result.synthesis:
        section("Plan", [plan.improved_idea, *plan.recommended_actions, words.targets(plan)])
        section("Answers to the objections", (f"{item.claim_id}: {item.response}" for item in plan.responses))
        section("Tripwires", (wire.line for wire in plan.tripwires))
    if analysis := result.analysis:
        section("What would change this ruling", words.doubts(analysis))
    section(
        "Passages",
        (line for citation in words.cited(result) for line in _passage(citation)),
        "dim",
    )
    section("Advice", result.advice)
    section(
        "Warnings",
        [*account.gaps, *(f"Struck: {item.text} ({item.reason})" for item in result.struck)],
        "yellow",
    )
    if failure := result.failure:
        resume = f"To resume: verdict ask --resume {result.decision.id}"
        if WITH_ANOTHER_MODEL in failure.remedy:
            resume += " (with the current models: add --use-current-models)"
        section(
            f"Mistrial ({failure.kind.replace('_', ' ')})", [failure.cause, failure.remedy, resume], "red"
        )
    section(
        f"Trial {result.decision.id}", [account.day, words.spent(result.usage), *account.adjustments], "dim"
    )
