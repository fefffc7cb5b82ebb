"""Sorts a provider's error by what must happen next."""

import re
from collections.abc import Collection

import httpx

from verdict_court.models.request import Oversized, Throttled, Transient, Unsupported
from verdict_court.record.errors import Mistrial
from verdict_court.record.profile import Feature

_LONGEST_WAIT = 120
_TOO_LARGE = re.compile(
    r"request too large|context[_ ](length|window|size)|maximum context|too many tokens|reduce the length",
    re.I,
)
_DAILY = re.compile(r"per day|\b[TR]PD\b|daily", re.IGNORECASE)
_KEYS = {"groq": "GROQ_API_KEY", "openai": "OPENAI_API_KEY"}
_ADDRESSES = {"groq": "GROQ_API_BASE", "openai": "OPENAI_BASE_URL"}


def _message(response: httpx.Response) -> str:
    try:
        message = response.json()["error"]["message"]
    except (ValueError, KeyError, TypeError):
        message = response.text
    return " ".join(str(message).split())[:400]


def _retry_after(response: httpx.Response) -> float | None:
    header = response.headers.get("retry-after", "")
    return float(header) if re.fullmatch(r"\d+(\.\d+)?", header) else None


def refusal(model: str, response: httpx.Response, used: Collection[Feature]) -> Exception:
    status, body, wait = response.status_code, response.text, _retry_after(response)
    provider = model.partition(":")[0]
    cause = f"{model} answered {status}: {_message(response)}"
    if status == 413 or (status in (400, 422, 429) and _TOO_LARGE.search(body)):
        return Oversized(cause)
    if status in (401, 403):
        remedy = f"Check {_KEYS.get(provider, 'the key')} and that it may use this model, then resume."
        return Mistrial("auth", cause, remedy, model)
    if status == 402 or "insufficient_quota" in body:
        return Mistrial("billing", cause, "Add credit with the provider, then resume.", model)
    if status == 404 or "model_not_found" in body or "model_decommissioned" in body:
        remedy = (
            "Name a model that the provider serves in VERDICT_MODEL or VERDICT_MODEL_<ROLE>, "
            f"check {_ADDRESSES.get(provider, 'its address')}, then resume."
        )
        return Mistrial("model_not_found", cause, remedy, model)
    if status == 429:
        if (wait or 0) > _LONGEST_WAIT or _DAILY.search(body):
            remedy = "Resume when the quota is renewed, or raise it with the provider."
            return Mistrial("quota", cause, remedy, model)
        return Throttled(cause, wait)
    if status >= 498 or status in (408, 409):
        return Transient(cause, min(wait, _LONGEST_WAIT) if wait else None)
    if status in (400, 422):
        named = [feature for feature in used if feature in body]
        formats = [feature for feature in used if feature.startswith("json_")]
        if suspects := named or formats:
            return Unsupported(suspects[0])
    return Mistrial("configuration", cause, "Check the model's name and address, then resume.", model)


def unreachable(model: str, error: BaseException | None) -> Transient:
    if isinstance(error, httpx.ReadTimeout):
        return Transient(f"{model} did not answer in time.", maybe_billed=True)
    return Transient(f"{model} could not be reached ({type(error).__name__}).")
