"""Each measure of a run beside its target, with what to do when it is missed."""

from collections.abc import Iterator, Mapping
from typing import Literal

from verdict_court.evals.attempts import Run
from verdict_court.evals.cases import mirrored
from verdict_court.evals.scoring import Row, Share, share
from verdict_court.record.base import Frozen

Direction = Literal["higher", "lower"]
Unit = Literal["share", "score", "tokens", "seconds"]


class Signal(Frozen):
    name: str
    value: float
    unit: Unit
    n: int
    interval: tuple[float, float] | None = None
    target: float
    direction: Direction
    """Which way is better."""
    met: bool
    remedy: str


def _signal(
    name: str, value: float | None, n: int, direction: Direction, target: float, remedy: str, unit: Unit
) -> Iterator[Signal]:
    """Nothing, if it was not measured."""
    if value is not None:
        met = value >= target if direction == "higher" else value <= target
        yield Signal(
            name=name, value=value, unit=unit, n=n, target=target, direction=direction, met=met, remedy=remedy
        )


def _rate(name: str, rate: Share, direction: Direction, target: float, remedy: str) -> Iterator[Signal]:
    for signal in _signal(name, rate.value, rate.n, direction, target, remedy, "share"):
        yield signal.model_copy(update={"interval": rate.interval})


def signals_of(run: Run, rows: Mapping[str, Row]) -> list[Signal]:
    signals = []
    if run.trials:
        signals += [*_rulings(rows), *_steadiness(run, rows["court"]), *_cost(rows["court"])]
    if run.pairs:
        remedy = "Set a stronger model in VERDICT_MODEL_WITNESS, and read the cited passages yourself."
        signals += _rate("check accuracy", rows["check"].right, "higher", 0.6, remedy)
    return signals


def _rulings(rows: Mapping[str, Row]) -> Iterator[Signal]:
    court, stronger = rows["court"], "set a stronger model in VERDICT_MODEL_JUDGE"
    baselines = [rows[name].right.value or 0 for name in ("one call", "voting") if name in rows]
    remedy = "The court is less often right than plain asking or chance. Read the traces for the first wrong decision."
    yield from _rate("accuracy", court.right, "higher", max(baselines, default=1 / 3), remedy)
    yield from _rate(
        "opposite rulings", court.opposite, "lower", 0.15, f"Read their traces first, then {stronger}."
    )
    remedy = f"Check that the deciding passages were read (VERDICT_EVIDENCE_TOKENS), or {stronger}."
    hedged = Share(count=court.decided.n - court.decided.count, n=court.decided.n)
    yield from _rate("yes-or-no cases left undecided", hedged, "lower", 2 / 3, remedy)
    remedy = "The probabilities are worse than always saying 0.5. Do not rely on a ruling's confidence."
    yield from _signal("Brier score", court.brier, court.decided.n, "lower", 0.25, remedy, "score")
    yield from _rate("mistrials", court.mistrials, "lower", 0, "Apply the remedy in each one's trace.")


def _steadiness(run: Run, court: Row) -> Iterator[Signal]:
    ruled = [tried for tried in run.trials if tried.court.answer]
    remedy = "The order of the sides moves the judge. Add a second model with VERDICT_PANEL."
    yield from _rate("order flips", share(tried.court.order_flipped for tried in ruled), "lower", 0.1, remedy)
    flips = share(
        tried.turned.answer != mirrored(tried.court.answer)
        for tried in run.trials
        if tried.court.answer and tried.turned and tried.turned.answer
    )
    remedy = "The wording moves the ruling. Stress a ruling before you act on it."
    yield from _rate("framing flips", flips, "lower", 0.2, remedy)
    remedy = (
        "Rulings rest on the wrong passages. Raise VERDICT_EVIDENCE_TOKENS, or use the documents' own terms."
    )
    yield from _rate("citations that hit the gold evidence", court.gold_cited, "higher", 0.7, remedy)
    controlled = [(tried, tried.control) for tried in run.trials if tried.control]
    blind = share(control.grade(tried.case.answer) == "right" for tried, control in controlled)
    informed = share(tried.grade == "right" for tried, _ in controlled)
    remedy = "The court does better without documents. It may know these cases: measure on your own."
    yield from _rate("accuracy without documents", blind, "lower", informed.value or 0, remedy)


def _cost(court: Row) -> Iterator[Signal]:
    n = court.right.n
    remedy = "Lower VERDICT_EVIDENCE_TOKENS, or use a smaller panel."
    yield from _signal("median tokens", court.median_tokens, n, "lower", 30_000, remedy, "tokens")
    yield from _signal(
        "median seconds", court.median_seconds, n, "lower", 240, "Choose a faster model.", "seconds"
    )
