"""Proposes a change to a directive or a skill, and adopts it only if it measures better and a person agrees."""

import asyncio
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from verdict_court.cli.evaluate import DEFAULT_RUN, show_progress
from verdict_court.cli.terminal import inert, load_settings
from verdict_court.record.errors import BadInput

if TYPE_CHECKING:
    from verdict_court.settings import Settings


def improve(
    run: Annotated[Path, typer.Argument(help="The folder of a finished `verdict eval`.")] = DEFAULT_RUN,
    target: Annotated[str | None, typer.Option(help="What to change, such as domains/legal.")] = None,
    rollback: Annotated[
        str | None, typer.Option(help="Undo the last change to this domain or skill.")
    ] = None,
    history: Annotated[bool, typer.Option("--history", help="List the adopted changes.")] = False,
) -> None:
    """Propose a change to the guidance from an eval's misses, and measure it on unseen cases."""
    from verdict_court.evals.improve import versions

    if sum(map(bool, (target, rollback, history))) > 1:
        raise BadInput("Give only one of --target, --rollback and --history.")
    settings = load_settings()
    if history:
        lines = [
            f"{item.adopted_at:%Y-%m-%d} {item.target} {item.before} -> {item.after}: {item.gain}"
            for item in versions.history(settings.verdict_data_dir)
        ]
        print(inert("\n".join(lines)) or "No change has been adopted.")
    elif rollback:
        undone = versions.roll_back(settings.verdict_data_dir, rollback)
        print(f"{undone.target} is back at version {undone.before}.")
    else:
        _propose(settings, run, target)


def _propose(settings: "Settings", run: Path, target: str | None) -> None:
    from verdict_court.evals.improve.experiment import close_proposal, experiment
    from verdict_court.evals.improve.versions import adopt
    from verdict_court.evals.text import comparison

    finding = asyncio.run(experiment(settings, run, target, show_progress))
    before, after = finding.before, finding.after
    lines = [
        f"The model's reason: {' '.join(finding.proposal.reason.split())}",
        finding.diff,
        "\n".join(comparison([before, after])),
        f"Gain: {finding.gain}.\nCost: {after.median_tokens - before.median_tokens:+,.0f} tokens a trial; "
        f"${after.cost_usd:.4f} for these trials against ${before.cost_usd:.4f}, where the price is known.",
    ]
    print(inert("\n\n".join(lines)))
    if finding.objections:
        print(f"Not adopted. {' '.join(finding.objections)}")
    elif typer.confirm("Adopt this change?", default=False):
        adopted = adopt(settings.verdict_data_dir, finding.proposal, finding.gain)
        print(
            f"{adopted.target} is now {adopted.after}. To undo: verdict improve --rollback {adopted.target}"
        )
    else:
        print("Not adopted.")
    close_proposal(run)
