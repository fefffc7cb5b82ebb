"""A trial's progress, on stderr."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn
from rich.text import Text

from verdict_court.account import words
from verdict_court.cli.terminal import STATUS_STYLES, inert
from verdict_court.record import events as ev
from verdict_court.record.acts import Framing
from verdict_court.record.checks import AbsenceCheck, FactCheck
from verdict_court.record.reading import Point, ReadingProgress
from verdict_court.service.forecast import Forecast, takes

_ACTS = {
    "research_start": "Investigation",
    "prosecutor_thinking": "Debate",
    "judge_start": "Cross-examination",
    "verdict_start": "Ruling",
    "synthesis_start": "Synthesis",
}
_PLAIN_PROGRESS_SECONDS = 10
_NARROWEST = 20


class _Line(NamedTuple):
    text: str
    style: str = ""
    depth: int = 1


def _framing(framing: Framing) -> Iterator[_Line]:
    yield _Line(f"Proposition: {framing.proposition}")
    yield _Line(words.who_asks(framing.asker) or "")
    if framing.points:
        yield _Line("Points at issue:")
        yield from (_Line(f"{number}. {point}", depth=2) for number, point in enumerate(framing.points, 1))


def _section(progress: ReadingProgress) -> str:
    """Sections end in any order, so a page's number says nothing of how much is done."""
    numbers = [str(number) for number, found in enumerate(progress.found[:-1], 1) if found]
    marked = f" Marked for point{'s' if numbers[1:] else ''} {', '.join(numbers)}." if numbers else ""
    return f"Read {progress.place}.{marked} So far {progress.passages_read:,} of {progress.passages_total:,} passages."


def _findings(points: Sequence[Point]) -> Iterator[_Line]:
    for number, point in enumerate(points, 1):
        sources = "; ".join(words.where(point.citations))
        style = STATUS_STYLES[point.status]
        yield _Line(f"Finding {number}, {words.STATUSES[point.status]}: {point.question}", style)
        yield _Line(words.finding(point) + (f" [{sources}]" if sources else ""), "dim", 2)


def _absence(check: AbsenceCheck) -> _Line:
    said = f"{check.claim_id} says that the record lacks something."
    if check.status == "not_found":
        return _Line(f"{said} It was {words.LOOKED_FOR}.")
    if check.status == "not_read":
        return _Line(f"{said} That could not be looked for in all of it, so the claim is struck.", "yellow")
    sources = "; ".join(words.where(check.citations))
    return _Line(f"{said} It is there, so the claim is struck: {check.finding} [{sources}]", "yellow")


def _fact(check: FactCheck) -> _Line:
    name = f"Finding {check.subject[1:]}" if check.subject.startswith("F") else check.subject
    if check.status == "unchecked":
        return _Line(f"{name} could not be checked.", "yellow")
    by = "code, word for word" if check.by == "code" else "a model"
    if check.status == "supported":
        return _Line(f"{name} is supported, as checked by {by}.", "dim")
    if not check.reason and not check.is_against:
        # An assumption, which cited nothing.
        return _Line("")
    return _Line(f"{name} is {check.status.replace('_', ' ')}, as checked by {by}. {check.reason}", "yellow")


def _lines(event: ev.Event) -> Iterator[_Line]:
    match event:
        case ev.StepStarted() if event.event_type in _ACTS and event.option in (None, 1):
            yield _Line(_ACTS[event.event_type], "bold", 0)
            if event.event_type == "judge_start":
                yield _Line(
                    "Each claim and finding is checked against its passages while the judge examines."
                )
        case ev.PropositionFramed():
            yield from _framing(event.data)
        case ev.ReadingPlanned(data=plan) if plan.sections:
            yield _Line(f"{words.counted(len(plan.sections), 'section')} to read, the likeliest first.")
        case ev.SectionRead():
            yield _Line(_section(event.data), "dim")
        case ev.ReadingComplete(data=reading):
            yield _Line(words.how_much_was_read(reading.coverage), "" if reading.coverage.whole else "yellow")
        case ev.ResearchComplete():
            yield from _findings(event.data.points)
        case ev.ArgumentComplete(data=argument):
            about = f" on option {event.option}" if event.option else ""
            yield _Line(f"The {argument.agent} rests{about}. Claims: {len(argument.claims)}.")
        case ev.AbsenceChecked():
            yield _absence(event.data)
        case ev.FactChecked():
            yield _fact(event.data)
        case ev.ExhibitAdded(data=exhibit) if query := exhibit.document.query:
            rows = f"{query.rows_counted:,} of {query.rows_total:,} rows"
            yield _Line(f"Query {exhibit.summary.id}, over {rows}: {query.asks}", "dim")
        case ev.WitnessSpawned(data=summons):
            yield _Line(f"The {summons.witness_type} witness is called on {summons.claim_id}.", "dim")
        case ev.WitnessComplete(data=report):
            yield _Line(
                f"The {report.witness_type} witness finds {report.claim_id} {report.verdict_on_claim}."
            )
        case ev.VoteCast(data=vote):
            yield _Line(f"A vote, {vote.order.replace('_', ' ')}: {vote.choice}.")
        case ev.RankingCast():
            yield _Line("The judge has ranked the options in one order.")
        case ev.ObjectionRaised():
            yield _Line(f"Objection to the {event.agent}: {event.content}", "yellow")
        case ev.Warned() | ev.Waiting() | ev.TextStruck():
            yield _Line(event.content, "yellow")
        case ev.ModelSelected() | ev.ExaminationComplete() | ev.ToolCalled(data=ev.ToolCall(outside=True)):
            yield _Line(event.content, "dim")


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

    def announce(self, forecast: Forecast) -> None:
        self._print(_Line(forecast.partial_reading or "", "bold yellow", 0))
        if forecast.estimate:
            self._print(_Line(f"This trial should take {takes(forecast.estimate)}.", "dim", 0))

    def show(self, event: ev.Event) -> None:
        if isinstance(event, ev.ModelLoading):
            self._show_download(event.data)
        for line in _lines(event):
            self._stop_bar()
            self._print(line)

    def _stop_bar(self) -> None:
        if self._bar.live.is_started:
            self._bar.stop()

    def _print(self, line: _Line) -> None:
        # A line break in a model's text could pass for a line of the court's.
        text = Text(" ".join(inert(line.text).split()), line.style)
        if not text:
            return
        console, lead = self._console, f"{time.monotonic() - self._started:5.0f}s {'  ' * line.depth}"
        # A log keeps each line whole, so that it can be searched.
        for part in (
            text.wrap(console, max(_NARROWEST, console.width - len(lead))) if console.is_terminal else [text]
        ):
            console.print(Text.assemble((lead, "dim"), part))
            lead = " " * len(lead)

    def _show_download(self, download: ev.Download) -> None:
        step = f"{download.step.capitalize()} {download.model}"
        self._bar.start()
        self._bar.update(
            self._task, description=step, completed=download.done_bytes, total=download.total_bytes or None
        )
        elapsed = time.monotonic() - self._started
        if not self._console.is_terminal and elapsed - self._last_plain >= _PLAIN_PROGRESS_SECONDS:
            self._last_plain = elapsed
            done = f"{download.done_bytes / 1e6:,.0f} of {download.total_bytes / 1e6:,.0f} MB"
            self._print(_Line(f"{step}: {done}", "dim"))
