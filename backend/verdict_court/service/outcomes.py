"""Outcomes, and what an owner's outcomes say about the court."""

import asyncio
from collections.abc import Sequence
from operator import attrgetter

from verdict_court.analysis.calibration import advocate_scores, correction_for, forecast_scores, model_scores
from verdict_court.record.base import SIDES, grouped, now
from verdict_court.record.errors import Conflict
from verdict_court.record.outcomes import Calibration, Correction, Forecast, Outcome
from verdict_court.record.result import fold, hearing_of
from verdict_court.service.services import Services
from verdict_court.store.trials import TrialRow

_LATEST_HEARINGS = 500


async def record_outcome(services: Services, row: TrialRow, held: bool, note: str | None) -> Outcome:
    if fold(await services.events(row.id)).verdict is None:
        raise Conflict("The trial has no ruling to record an outcome for.")
    outcome = Outcome(
        session_id=row.id,
        proposition_held=held,
        note=services.mask(note or "").strip() or None,
        recorded_at=now(),
    )
    await services.stores.outcomes.put(outcome)
    return outcome


def _by(name: str, forecasts: Sequence[Forecast]) -> list[tuple[str, list[Forecast]]]:
    return sorted(grouped(forecasts, attrgetter(name)).items())


async def calibration_of(services: Services, owner: str) -> Calibration:
    forecasts = await services.stores.outcomes.forecasts(owner)
    heard = await services.stores.outcomes.hearings(owner, _LATEST_HEARINGS)

    def score() -> Calibration:
        hearings = list(map(hearing_of, heard))
        return Calibration(
            overall=forecast_scores(forecasts),
            by_domain={name: forecast_scores(group) for name, group in _by("domain", forecasts)},
            by_model={name: model_scores(group) for name, group in _by("model", forecasts)},
            advocates={side: advocate_scores(hearings, side) for side in SIDES},
        )

    return await asyncio.to_thread(score)


async def corrections_of(services: Services, owner: str) -> dict[str, Correction]:
    """By model, those that have proved to help."""
    by_model = _by("model", await services.stores.outcomes.forecasts(owner))
    fitted = {name: (await asyncio.to_thread(correction_for, tuple(group)))[0] for name, group in by_model}
    return {name: correction for name, correction in fitted.items() if correction}
