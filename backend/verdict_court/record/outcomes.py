"""How decisions turned out, and how well the court's probabilities foretold it."""

from datetime import datetime
from typing import Literal

from verdict_court.record.base import Frozen, Score, Side


class Outcome(Frozen):
    session_id: str
    """Of the trial on which it was recorded. It holds for that trial's appeals too."""
    proposition_held: bool
    note: str | None
    recorded_at: datetime


class Forecast(Frozen):
    probability: Score
    held: bool
    domain: str
    model: str


class Bin(Frozen):
    low: Score
    high: Score
    n: int
    mean_probability: Score
    share_held: Score


class Scores(Frozen):
    n: int
    brier: Score | None
    """0 is perfect, and always saying 0.5 scores 0.25. Null with no outcomes."""
    ece: Score | None
    bins: list[Bin]
    """The reliability chart. Empty bins are left out."""


class Correction(Frozen):
    """A map from the court's probability to a better one, fitted to one owner's outcomes for one model."""

    method: Literal["platt", "isotonic"]
    outcomes: int
    points: list[tuple[float, float]]
    """Joined by straight lines."""
    brier_before: Score
    brier_after: Score
    """On outcomes that the fit had not seen."""


class ModelScores(Scores):
    correction: Correction | None
    note: str
    """Why a correction is, or is not yet, in force."""


class AdvocateScores(Frozen):
    """A witness is a model too, so this says nothing about whether rulings were right."""

    sustained: int
    overruled: int
    inconclusive: int
    scores: Scores
    """The advocate's confidence in a claim, against whether the witness sustained it."""


class Calibration(Frozen):
    overall: Scores
    by_domain: dict[str, Scores]
    by_model: dict[str, ModelScores]
    advocates: dict[Side, AdvocateScores]
