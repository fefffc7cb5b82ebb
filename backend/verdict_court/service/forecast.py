"""What a trial that has been filed, and not yet begun, will read and take. For the terminal and MCP."""

from math import ceil

from verdict_court.record.base import Frozen
from verdict_court.record.errors import VerdictError
from verdict_court.service.estimate import Cost, Estimate, estimate
from verdict_court.service.requests import Filing
from verdict_court.service.services import OPERATOR, Services

_MORE_BUDGET = "To read more, raise VERDICT_MAX_TOKENS or VERDICT_MAX_COST_USD."


class Forecast(Frozen):
    estimate: Estimate | None = None
    """Null if a model cannot be used. The trial then ends as a mistrial, with the remedy."""
    partial_reading: str | None = None
    """Set if the record will be read only in part, with what reading more would take."""


def _duration(seconds: int) -> str:
    minutes = ceil(seconds / 60)
    if minutes <= 1:
        return "under a minute"
    return f"about {minutes} minutes" if minutes < 120 else f"about {minutes / 60:.1f} hours"


def takes(cost: Cost) -> str:
    price = f" and ${max(cost.cost_usd, 0.01):.2f}" if cost.cost_usd else ""
    return _duration(cost.seconds) + price


def _reach(found: Estimate) -> str:
    if found.passages_to_read == found.passages_total:
        return "all of it"
    return f"about {found.passages_to_read:,} of {found.passages_total:,} passages"


async def forecast(services: Services, trial_id: str, filed: Filing, read_all: str) -> Forecast:
    """`read_all` is how this entrance asks for the whole record."""
    # The files were read when the trial was filed, and are not read again.
    stored = await services.stores.exhibits.of_trial(trial_id)
    ids = [exhibit.id for exhibit in stored if exhibit.document.origin == "file"]
    filed = filed.model_copy(update={"exhibit_ids": ids, "documents": None})
    try:
        found = await estimate(services, OPERATOR, filed)
    except VerdictError:
        return Forecast()
    if found.passages_to_read == found.passages_total:
        return Forecast(estimate=found)
    notice = (
        f"This trial will probably read only part of the record: {_reach(found)}, the likeliest first. "
        "The ruling will name what was not read."
    )
    if found.full is None:
        return Forecast(estimate=found, partial_reading=f"{notice} {_MORE_BUDGET}")
    # The budget may stop a full reading too, and the offer must not promise more than it brings.
    most = await estimate(services, OPERATOR, filed.model_copy(update={"reading": "full"}))
    offer = f"With {read_all} it would read {_reach(most)}, and take {takes(most)}."
    beyond = f" {_MORE_BUDGET}" if most.passages_to_read < most.passages_total else ""
    return Forecast(estimate=found, partial_reading=f"{notice} {offer}{beyond}")
