"""Where a hosted model is reached, and what its server says about its models."""

from dataclasses import dataclass, field
from typing import Any

import httpx

_ASKING_SECONDS = 3
_WINDOW_NAMES = ("context_window", "max_model_len", "context_length", "n_ctx")

NO_ANSWER = (httpx.RequestError, httpx.InvalidURL)
MALFORMED = (ValueError, LookupError, TypeError, AttributeError)


@dataclass(frozen=True)
class Server:
    """All that a connection depends on. A model whose server changes is opened again."""

    url: str
    key: str | None = field(default=None, repr=False)
    groq: bool = False
    window: int | None = None
    """The operator's, in place of what the server states."""
    timeout_seconds: float | None = None

    @property
    def api(self) -> str:
        return f"{self.url}/openai/v1" if self.groq else self.url

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.key}"} if self.key else {}


async def ask_for_models(server: Server, http: httpx.AsyncClient, seconds: float) -> httpx.Response:
    return await http.get(f"{server.api}/models", headers=server.headers, timeout=seconds)


async def is_up(server: Server, http: httpx.AsyncClient) -> bool:
    """One that is merely slow counts as up, so that it is not waited for again and again."""
    try:
        await ask_for_models(server, http, _ASKING_SECONDS)
    except NO_ANSWER as error:
        return isinstance(error, httpx.TimeoutException)
    return True


def _window_in(facts: dict[str, Any]) -> int | None:
    return next(
        (facts[name] for name in _WINDOW_NAMES if type(facts.get(name)) is int and facts[name] > 0), None
    )


async def stated_window(server: Server, http: httpx.AsyncClient, model: str) -> int | None:
    """Groq, vLLM, OpenRouter and llama.cpp each give it in their list of models, under a name of their own."""
    try:
        listed = (await ask_for_models(server, http, _ASKING_SECONDS)).json()["data"]
        [entry, *_] = [entry for entry in listed if entry["id"] == model or len(listed) == 1]
        return _window_in(entry | entry.get("meta", {}))
    except (*NO_ANSWER, *MALFORMED):
        return None


async def ollama_windows(server: Server, http: httpx.AsyncClient) -> dict[str, int] | None:
    """The window of each model that Ollama has in memory, or None if the server is not Ollama."""
    try:
        url = f"{server.url.removesuffix('/v1')}/api/ps"
        loaded = (await http.get(url, headers=server.headers, timeout=_ASKING_SECONDS)).json()["models"]
        return {
            entry["name"].removesuffix(":latest"): window for entry in loaded if (window := _window_in(entry))
        }
    except (*NO_ANSWER, *MALFORMED):
        return None
