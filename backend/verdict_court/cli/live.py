"""A trial's progress, on stderr."""

import time
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn
from rich.text import Text

from verdict_court.cli.terminal import inert
from verdict_court.record import events as ev

_ACTS = {
    "research_start": "Investigation",
    "prosecutor_thinking": "Debate",
    "judge_start": "Cross-examination",
    "verdict_start": "Ruling",
    "synthesis_start": "Synthesis",
}
_PLAIN_PROGRESS_SECONDS = 10


def _line(event: ev.Event) -> tuple[str, str] | None:
    match event:
        case ev.StepStarted() if event.event_type in _ACTS and event.option in (None, 1):
            return _ACTS[event.event_type], "bold"
        case ev.PropositionFramed():
            return f"  Proposition: {event.content}", ""
        case ev.ArgumentComplete(data=argument):
            about = f" on option {event.option}" if event.option else ""
            return f"  The {argument.agent} rests{about}. Claims: {len(argument.claims)}.", ""
        case ev.WitnessComplete(data=report):
            return (
                f"  The {report.witness_type} witness finds {report.claim_id} {report.verdict_on_claim}.",
                "",
            )
        case ev.VoteCast(data=vote):
            return f"  A vote, {vote.order.replace('_', ' ')}: {vote.choice}.", ""
        case ev.RankingCast():
            return "  The judge has ranked the options in one order.", ""
        case ev.ToolCalled(data=ev.ToolCall(outside=True)):
            return f"  {event.content}", "dim"
        case ev.ObjectionRaised():
            return f"  Objection to the {event.agent}: {event.content}", "yellow"
        case ev.Warned() | ev.Waiting() | ev.TextStruck():
            return f"  {event.content}", "yellow"
        case ev.ModelSelected() | ev.ExaminationComplete():
            return f"  {event.content}", "dim"
    return None


class LiveView:
    def __init__(self) -> None:
        self._console = Console(stderr=True, soft_wrap=True)
        self._bar = Progress(
            TextColumn("  {task.description}", markup=False),
            BarColumn(),
            DownloadColumn(),
            console=self._console,
            transient=True,
            redirect_stdout=False,
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task("")
        self._started = time.monotonic()
        self._last_plain = -_PLAIN_PROGRESS_SECONDS - 1.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._stop_bar()

    def show(self, event: ev.Event) -> None:
        if isinstance(event, ev.ModelLoading):
            self._show_download(event.data)
        elif line := _line(event):
            self._stop_bar()
            self._print(*line)

    def _stop_bar(self) -> None:
        if self._bar.live.is_started:
            self._bar.stop()

    def _print(self, text: str, style: str) -> None:
        self._console.print(
            Text.assemble((f"{time.monotonic() - self._started:5.0f}s ", "dim"), (inert(text), style))
        )

    def _show_download(self, download: ev.Download) -> None:
        step = f"{download.step.capitalize()} {download.model}"
        self._bar.start()
        self._bar.update(
            self._task, description=step, completed=download.done_bytes, total=download.total_bytes or None
        )
        elapsed = time.monotonic() - self._started
        if not self._console.is_terminal and elapsed - self._last_plain >= _PLAIN_PROGRESS_SECONDS:
            self._last_plain = elapsed
            self._print(
                f"  {step}: {download.done_bytes / 1e6:,.0f} of {download.total_bytes / 1e6:,.0f} MB", "dim"
            )
