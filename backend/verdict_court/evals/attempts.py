"""What each system made of each case, kept on disk so that a run can go on where it stopped."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from verdict_court.evals.cases import Answer, Pair, TrialCase, mirrored
from verdict_court.record.base import Frozen

Grade = Literal["right", "opposite", "undecided", "overreach", "mistrial"]


class Span(Frozen):
    """A state of a trial, a decision taken in it, or an effect of that decision."""

    kind: Literal["state", "decision", "effect"]
    text: str
    children: list["Span"] = []


class Attempt(Frozen):
    answer: Answer | None
    """Null after a mistrial. A check's `supported` is yes."""
    probability: float | None = None
    """Of yes."""
    tokens: int
    cost_usd: float
    seconds: float
    """Spent in model calls that were in flight."""
    failure: str | None = None
    trial_id: str | None = None
    opposite: str | None = None
    """The statement that the court set against the proposition."""
    reasoning: str = ""
    order_flipped: bool = False
    quotes: list[str] = []
    says_none: bool = False
    """Its answer rests on the documents lacking something."""
    models: list[str] = []
    versions: dict[str, str] = {}
    trace: list[Span] = []

    def grade(self, truth: Answer) -> Grade:
        if self.answer is None:
            return "mistrial"
        if self.answer == truth:
            return "right"
        if self.answer == mirrored(truth):
            return "opposite"
        return "undecided" if self.answer == "unknown" else "overreach"


class Tried(Frozen):
    case: TrialCase
    court: Attempt
    one_call: Attempt | None = None
    voting: Attempt | None = None
    control: Attempt | None = None
    """The court, without the documents."""
    guess: Attempt | None = None
    """One call, without the documents. It shows what the model knows of the case already."""
    turned: Attempt | None = None
    """The court, asked the opposite way."""

    @property
    def grade(self) -> Grade:
        return self.court.grade(self.case.answer)


class Checked(Frozen):
    pair: Pair
    check: Attempt

    @property
    def truth(self) -> Answer:
        label = self.pair.label
        return "yes" if label == "supports" else "no" if label == "contradicts" else "unknown"


class Run(Frozen):
    trials: list[Tried]
    pairs: list[Checked]


class _Line(Frozen):
    key: str
    attempt: Attempt


class Journal:
    """A key stands for everything that an attempt depends on, so a stale attempt is never reused."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._attempts: dict[str, Attempt] = {}
        for text in path.read_bytes().splitlines() if path.exists() else []:
            # A run that was killed may have left half a line.
            with suppress(ValidationError):
                line = _Line.model_validate_json(text)
                self._attempts[line.key] = line.attempt

    async def once(self, key: str, make: Callable[[], Awaitable[Attempt]]) -> Attempt:
        if key not in self._attempts:
            self._attempts[key] = await make()
            self._append(_Line(key=key, attempt=self._attempts[key]))
        return self._attempts[key]

    def _append(self, line: _Line) -> None:
        with self._path.open("a", encoding="utf-8") as file:
            file.write(f"\n{line.model_dump_json()}")
