"""A result, for a person at a terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from verdict_court.cli.terminal import inert
from verdict_court.record.acts import Claim
from verdict_court.record.comparison import Standing
from verdict_court.record.result import Result

_FINDINGS = {True: ", sustained", False: ", overruled", None: ""}


def _claim(claim: Claim) -> str:
    basis = ", ".join(citation.passage_id for citation in claim.citations) or "assumption"
    unsourced = f", unsourced: {', '.join(claim.unsourced_figures)}" if claim.unsourced_figures else ""
    return f"{claim.id}. {claim.statement} [{basis}{unsourced}{_FINDINGS[claim.verified]}]"


def _ratings(standing: Standing) -> str:
    return f" ({'; '.join(f'{cell.criterion}: {cell.rating}' for cell in standing.cells)})"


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
        section("Take care", verdict.caveats, "yellow")
        section("Conditions", verdict.conditions)
        section("To find out", verdict.missing)
        section("Dissent", verdict.dissent)
    for argument in result.arguments:
        struck = [
            f"{claim.id}. STRUCK: {claim.statement} ({claim.reason})" for claim in argument.struck_claims
        ]
        section(
            "For" if argument.agent == "prosecutor" else "Against", [*map(_claim, argument.claims), *struck]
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
    cited = [
        citation for argument in result.arguments for claim in argument.claims for citation in claim.citations
    ]
    passages = {
        citation.passage_id: citation for citation in [*cited, *(verdict.citations if verdict else ())]
    }
    section(
        "Passages", (f"[{name}] {c.exhibit}, {c.locator}: “{c.quote}”" for name, c in passages.items()), "dim"
    )
    section("Advice", result.advice)
    section(
        "Gaps",
        [*result.errors, *(f"Struck: {item.text} ({item.reason})" for item in result.struck)],
        "yellow",
    )
    if failure := result.failure:
        resume = f"To resume: verdict ask --resume {result.decision.id}"
        section(
            f"Mistrial ({failure.kind.replace('_', ' ')})", [failure.cause, failure.remedy, resume], "red"
        )
    usage = result.usage
    cost = "price unknown" if usage.unpriced_calls else f"${usage.cost_usd:.4f}"
    section(f"Trial {result.decision.id}", [f"{usage.calls} calls, {usage.tokens:,} tokens, {cost}"], "dim")
