"""A result, for a person at a terminal."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from verdict_court.cli.terminal import STATUS_STYLES, inert
from verdict_court.exports import words
from verdict_court.record.acts import Claim
from verdict_court.record.comparison import Standing
from verdict_court.record.errors import WITH_ANOTHER_MODEL
from verdict_court.record.reading import Point
from verdict_court.record.result import Result

_FINDINGS = {True: ", sustained", False: ", overruled", None: ""}


def _claim(result: Result, claim: Claim) -> str:
    grounds = [*(citation.passage_id for citation in claim.citations), words.absence(result, claim)]
    basis = ", ".join(filter(None, grounds)) or "assumption"
    unsourced = f", unsourced: {', '.join(claim.unsourced_figures)}" if claim.unsourced_figures else ""
    return f"{claim.id}. {claim.statement} [{basis}{unsourced}{_FINDINGS[claim.verified]}]"


def _ratings(standing: Standing) -> str:
    return f" ({'; '.join(f'{cell.criterion}: {cell.rating}' for cell in standing.cells)})"


def _findings(points: Sequence[Point]) -> Table:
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
    for point in points:
        finding = Text(inert(words.finding(point)))
        if sources := words.where(point.citations, words.sole_exhibit(points)):
            finding.append(f"\n[{inert('; '.join(sources))}]", "dim")
        status = Text(words.STATUSES[point.status], STATUS_STYLES[point.status])
        table.add_row(Text(inert(point.question)), status, finding)
    return table


def print_result(result: Result) -> None:
    console = Console()

    def section(title: str, lines: Iterable[str | None], style: str = "") -> None:
        if listed := [line for line in lines if line]:
            console.print(Text(f"\n{title}", "bold"))
            for line in listed:
                console.print(Padding(Text(inert(line), style), (0, 0, 0, 2), expand=False))

    if comparison := result.comparison:
        section("Ranking", (f"{item.place}. {item.name}{_ratings(item)}" for item in comparison.standings))
    section("Proposition", [result.proposition])
    if verdict := result.verdict:
        standing = (
            verdict.undecided_because or f"confidence {verdict.confidence:.0%}, uncalibrated"
        ).replace("_", " ")
        section(f"Ruling: {verdict.ruling.upper()} ({standing})", [verdict.reasoning or "No reasons stand."])
        section("Take care", words.caveats(result, verdict), "yellow")
        section(
            "Conditions",
            [words.about_conditions(verdict), *(f"- {text}" for text in words.conditions(verdict))],
        )
    if points := result.points:
        lead = [words.who_asks(result.asker), words.behind_findings(result)]
        section("Findings", [*lead, words.about_sources(words.sole_exhibit(points))])
        console.print(Padding(_findings(points), (0, 0, 0, 1)))
    if verdict:
        section("To find out", verdict.missing)
        section("Dissent", verdict.dissent)
    for argument in result.arguments:
        section(
            "For" if argument.agent == "prosecutor" else "Against",
            [
                *words.about_side(argument, result.review),
                *(_claim(result, claim) for claim in argument.claims),
                *(f"{c.id}. {words.struck(c)} ({words.why_struck(c)})" for c in argument.struck_claims),
            ],
        )
    section(
        "Testimony", (f"{r.claim_id} {r.verdict_on_claim}: {r.resolution}" for r in result.witness_reports)
    )
    if plan := result.synthesis:
        section("Plan", [plan.improved_idea, *plan.recommended_actions])
        section("Answers to the objections", (f"{item.claim_id}: {item.response}" for item in plan.responses))
        section(
            "Tripwires",
            (wire.line for wire in plan.tripwires),
        )
    if analysis := result.analysis:
        doubts = analysis.what_would_change
        open_points = {
            "No witness settled": doubts.unexamined_claims,
            "One source alone": doubts.single_source_facts,
        }
        listed = [
            f"{name}: {', '.join(p.claim_id for p in points)}"
            for name, points in open_points.items()
            if points
        ]
        section(
            "What would change this ruling",
            [*listed, f"Next check: {doubts.next_check}", *analysis.contingencies],
        )
    section(
        "Passages",
        (f"[{c.passage_id}] {c.exhibit}, {c.locator}: “{c.quote}”" for c in words.cited(result)),
        "dim",
    )
    section("Advice", result.advice)
    section(
        "Gaps",
        [*result.errors, *(f"Struck: {item.text} ({item.reason})" for item in result.struck)],
        "yellow",
    )
    if failure := result.failure:
        resume = f"To resume: verdict ask --resume {result.decision.id}"
        if WITH_ANOTHER_MODEL in failure.remedy:
            resume += " (with the current models: add --use-current-models)"
        section(
            f"Mistrial ({failure.kind.replace('_', ' ')})", [failure.cause, failure.remedy, resume], "red"
        )
    usage = result.usage
    cost = "price unknown" if usage.unpriced_calls else f"${usage.cost_usd:.4f}"
    section(f"Trial {result.decision.id}", [f"{usage.calls} calls, {usage.tokens:,} tokens, {cost}"], "dim")
