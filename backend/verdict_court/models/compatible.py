"""Any OpenAI-compatible server: OpenAI, Ollama, vLLM and the embedded engine."""

from typing import Any

import aiohttp
import httpx

from verdict_court.models.chat_format import messages_and_format
from verdict_court.models.refusals import refusal, unreachable
from verdict_court.models.request import Request, Transient, estimate_tokens
from verdict_court.record.calls import Reply
from verdict_court.record.profile import Feature

# OpenAI's reasoning models refuse `max_tokens`, and count their hidden reasoning against its successor.
_REASONING_ROOM = 4_000


class CompatibleClient:
    _messages_and_format = staticmethod(messages_and_format)

    def __init__(self, model: str, base_url: str, api_key: str | None, http: httpx.AsyncClient) -> None:
        self._model = model
        self._url = f"{base_url}/chat/completions"
        self._headers = {"Authorization": f"Bearer {api_key}"} if api_key else {}
        self._http = http

    async def send(self, request: Request, refused: frozenset[Feature]) -> Reply:
        messages, body, used = self._messages_and_format(request, refused)
        optional: dict[Feature, dict[str, Any]] = {
            "temperature": {"temperature": request.temperature},
            "max_tokens": {"max_tokens": request.max_tokens},
        }
        if request.reasoning_effort:
            optional["reasoning_effort"] = {"reasoning_effort": request.reasoning_effort}
        for feature, parameters in optional.items():
            if feature not in refused:
                body |= parameters
                used.append(feature)
        if "max_tokens" in refused:
            body["max_completion_tokens"] = request.max_tokens + _REASONING_ROOM
        body |= {"model": self._model.partition(":")[2], "messages": messages}
        try:
            response = await self._http.post(self._url, json=body, headers=self._headers)
        except (httpx.RequestError, aiohttp.ClientError) as error:
            raise unreachable(self._model, error) from error
        if not response.is_success:
            raise refusal(self._model, response, used)
        try:
            return _read(request, response.json())
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise Transient(f"{self._model} sent something that is no chat completion.") from error

    async def close(self) -> None:
        await self._http.aclose()


def _read(request: Request, completion: dict[str, Any]) -> Reply:
    choice, usage = completion["choices"][0], completion.get("usage") or {}
    text = choice["message"].get("content") or ""
    return Reply(
        text=text.encode(errors="replace").decode(),
        input_tokens=usage.get("prompt_tokens") or request.input_tokens,
        output_tokens=usage.get("completion_tokens") or estimate_tokens(ascii(text)),
        truncated=choice.get("finish_reason") == "length",
        cached_tokens=(usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0,
    )
