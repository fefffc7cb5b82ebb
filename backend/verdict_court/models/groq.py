"""Groq, through langchain-groq."""

import groq
import httpx
from langchain_groq import ChatGroq
from pydantic import SecretStr

from verdict_court.models.chat_format import body_of, reply_in_refusal, reply_of
from verdict_court.models.refusals import no_completion, refusal, unreachable
from verdict_court.models.request import Request
from verdict_court.models.server import MALFORMED, Server
from verdict_court.record.calls import Reply
from verdict_court.record.profile import Feature


class GroqClient:
    def __init__(self, model: str, server: Server, http: httpx.AsyncClient) -> None:
        self._model = model
        self._server = server
        self._http = http
        self._chat = ChatGroq(
            model_name=model.partition(":")[2],
            groq_api_key=SecretStr(server.key or ""),
            groq_api_base=server.url,
            http_async_client=http,
            request_timeout=http.timeout,
            # Retries belong to the runtime, which records and budgets each one.
            max_retries=0,
            # Inside a graph, LangChain would otherwise stream, which strict schemas forbid.
            disable_streaming=True,
        )

    async def send(self, request: Request, refused: frozenset[Feature]) -> Reply:
        body, used = body_of(request, refused)
        # LangChain would send values of its own in their place.
        body = {"temperature": groq.omit, "reasoning_effort": groq.omit} | body
        try:
            answer = await self._chat.ainvoke(body.pop("messages"), **body)
            about, reasoning = answer.response_metadata, answer.additional_kwargs.get("reasoning_content")
            return reply_of(
                request, answer.text, reasoning, about.get("finish_reason"), about.get("token_usage")
            )
        except groq.APIStatusError as error:
            if reply := reply_in_refusal(request, error.response):
                return reply
            raise refusal(self._model, error.response, used, self._server.key) from None
        except groq.APIConnectionError as error:
            raise unreachable(self._model, error.__cause__) from error
        except MALFORMED as error:
            raise no_completion(self._model) from error

    async def close(self) -> None:
        await self._http.aclose()
