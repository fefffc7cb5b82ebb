"""Sorts a provider's error by what must happen next."""

import re
from collections.abc import Collection
from contextlib import aclosing

import httpx

from verdict_court.models.connections import Connections
from verdict_court.models.request import Oversized, Throttled, Transient, Unsupported
from verdict_court.models.server import MALFORMED, NO_ANSWER, Server, ask_for_models
from verdict_court.record.errors import OR_ANOTHER_MODEL, FailureKind, Mistrial
from verdict_court.record.profile import Feature

_LONGEST_WAIT = 120
_LISTING_SECONDS = 15
_SHORTEST_KEY = 8
"""A shorter one is a placeholder, such as `ollama`, and may be an ordinary word of the message."""
_TOO_LARGE = re.compile(
    r"request too large|context[_ ](length|window|size)|maximum context|too many tokens|reduce the length",
    re.I,
)
_DAILY = re.compile(r"per day|\b[TR]PD\b|daily", re.I)
_REQUESTS_A_MINUTE = re.compile(r"\(RPM\): limit ([1-9]\d{0,8})\b", re.I)
_BAD_KEY = re.compile(r"api[ _]?key", re.I)


def _message(response: httpx.Response, key: str | None) -> str:
    try:
        answer = response.json()
        # Gemini wraps its error in a list.
        message = str((answer[0] if isinstance(answer, list) else answer)["error"]["message"])
    except (ValueError, LookupError, TypeError):
        message = response.text
    # Before it is shortened, since half of a key would no longer be known for one.
    if key and len(key) >= _SHORTEST_KEY:
        message = message.replace(key, "[the key]")
    return " ".join(message.encode(errors="replace").decode().replace("\0", "").split())[:400]


def _retry_after(response: httpx.Response) -> float | None:
    header = response.headers.get("retry-after", "")
    return float(header) if re.fullmatch(r"\d+(\.\d+)?", header) else None


def _named(body: str, used: Collection[Feature]) -> Feature | None:
    """Providers write `max_tokens`, `maxTokens` or "Max tokens"."""
    letters = re.sub(r"[ _-]", "", body.casefold())
    for feature in used:
        names = [feature, "response_format"] if feature.startswith("json_") else [feature]
        if any(name.replace("_", "") in letters for name in names):
            return feature
    return None


def refusal(model: str, response: httpx.Response, used: Collection[Feature], key: str | None) -> Exception:
    status, body, wait = response.status_code, response.text, _retry_after(response)
    cause = f"{model} answered {status}: {_message(response, key)}"

    def mistrial(kind: FailureKind, mend: str) -> Mistrial:
        return Mistrial(kind, cause, f"{mend}, then resume. {OR_ANOTHER_MODEL}", model)

    if status == 413 or (status in (400, 422, 429) and _TOO_LARGE.search(body)):
        return Oversized(cause)
    if status in (400, 403, 422) and (feature := _named(body, used)):
        return Unsupported(feature)
    if status in (401, 403) or (status == 400 and _BAD_KEY.search(body)):
        return mistrial("auth", "Give Verdict a key that may use this model")
    if status == 402 or "insufficient_quota" in body:
        return mistrial("billing", "Add credit with the provider")
    if status == 404 or "model_not_found" in body or "model_decommissioned" in body:
        return mistrial("model_not_found", "Put the model on the server, or correct the server's address")
    if status == 429:
        if (wait or 0) > _LONGEST_WAIT or _DAILY.search(body):
            return mistrial("quota", "Wait until the quota is renewed, or raise it with the provider")
        stated = _REQUESTS_A_MINUTE.search(body)
        return Throttled(cause, wait, int(stated[1]) if stated else None)
    if status >= 498 or status in (408, 409):
        return Transient(cause, min(wait, _LONGEST_WAIT) if wait else None)
    if status in (400, 422) and (formats := [feature for feature in used if feature.startswith("json_")]):
        return Unsupported(formats[0])
    return mistrial("configuration", "If the server's address is wrong, correct it")


def unreachable(model: str, error: BaseException | None) -> Transient:
    return Transient(f"{model} could not be reached ({type(error).__name__}).")


def no_completion(model: str) -> Transient:
    return Transient(f"{model} sent something that is no chat completion.")


async def models_in(server: Server) -> list[str]:
    check = "Check that the server runs, and its address."
    try:
        async with aclosing(Connections(server.url)) as http:
            response = await ask_for_models(server, http, _LISTING_SECONDS)
        if response.status_code in (401, 403):
            raise Mistrial("auth", f"The server refused: {_message(response, server.key)}", "Check the key.")
        # Ollama lists no models as null.
        return sorted({entry["id"].removeprefix("models/") for entry in response.json()["data"] or []})
    except NO_ANSWER as error:
        raise Mistrial(
            "unavailable", f"{server.url} could not be reached ({type(error).__name__}).", check
        ) from None
    except MALFORMED:
        raise Mistrial("configuration", f"{server.api}/models is no list of models.", check) from None
