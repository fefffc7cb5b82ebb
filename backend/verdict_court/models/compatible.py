"""Any OpenAI-compatible server: OpenAI, Ollama, vLLM and the embedded engine."""

import httpx

from verdict_court.models.chat_format import body_of, reply_in_refusal, reply_of
from verdict_court.models.refusals import no_completion, refusal, unreachable
from verdict_court.models.request import Request
from verdict_court.models.server import MALFORMED, NO_ANSWER, Server
from verdict_court.record.calls import Reply
from verdict_court.record.profile import Feature


class CompatibleClient:
    _body_of = staticmethod(body_of)

    def __init__(self, model: str, server: Server, http: httpx.AsyncClient) -> None:
        self._model = model
        self._server = server
        self._http = http

    async def send(self, request: Request, refused: frozenset[Feature]) -> Reply:
        server, (body, used) = self._server, self._body_of(request, refused)
        body["model"] = self._model.partition(":")[2]
        try:
            response = await self._http.post(
                f"{server.api}/chat/completions", json=body, headers=server.headers
            )
        except NO_ANSWER as error:
            raise unreachable(self._model, error) from error
        if not response.is_success:
            if reply := reply_in_refusal(request, response):
                return reply
            raise refusal(self._model, response, used, server.key)
        try:
            completion = response.json()
            choice = completion["choices"][0]
            message = choice["message"]
            reasoning = message.get("reasoning_content") or message.get("reasoning")
            content = message.get("content") or ""
            return reply_of(request, content, reasoning, choice.get("finish_reason"), completion.get("usage"))
        except MALFORMED as error:
            raise no_completion(self._model) from error

    async def close(self) -> None:
        await self._http.aclose()
