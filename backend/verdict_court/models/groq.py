"""Groq, through langchain-groq."""

import groq
import httpx
from langchain_groq import ChatGroq
from pydantic import SecretStr

from verdict_court.models.chat_format import messages_and_format
from verdict_court.models.refusals import refusal, unreachable
from verdict_court.models.request import Request, Transient, estimate_tokens
from verdict_court.record.calls import Reply
from verdict_court.record.profile import Feature


class GroqClient:
    def __init__(self, model: str, base_url: str, api_key: SecretStr, http: httpx.AsyncClient) -> None:
        self._model = model
        self._http = http
        self._chat = ChatGroq(
            model_name=model.partition(":")[2],
            groq_api_key=api_key,
            groq_api_base=base_url,
            http_async_client=http,
            request_timeout=http.timeout.read,
            # Retries belong to the runtime, which records and budgets each one.
            max_retries=0,
            # Inside a graph, LangChain would otherwise stream, which strict schemas forbid.
            disable_streaming=True,
        )

    async def send(self, request: Request, refused: frozenset[Feature]) -> Reply:
        messages, parameters, used = messages_and_format(request, refused)
        if request.reasoning_effort and "reasoning_effort" not in refused:
            parameters["reasoning_effort"] = request.reasoning_effort
            used.append("reasoning_effort")
        try:
            answer = await self._chat.ainvoke(
                messages, max_tokens=request.max_tokens, temperature=request.temperature, **parameters
            )
        except groq.APIStatusError as error:
            if "json_validate_failed" in error.response.text:
                # Reasoning used up the reply's room. It was billed, and a repair gets more.
                return Reply(
                    text="",
                    input_tokens=request.input_tokens,
                    output_tokens=request.max_tokens,
                    truncated=True,
                )
            raise refusal(self._model, error.response, used) from error
        except groq.APIConnectionError as error:
            raise unreachable(self._model, error.__cause__) from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise Transient(f"{self._model} sent something that is no chat completion.") from error
        usage, text = answer.usage_metadata, answer.text.encode(errors="replace").decode()
        return Reply(
            text=text,
            input_tokens=usage["input_tokens"] if usage else request.input_tokens,
            output_tokens=usage["output_tokens"] if usage else estimate_tokens(text),
            truncated=answer.response_metadata.get("finish_reason") == "length",
            cached_tokens=usage.get("input_token_details", {}).get("cache_read", 0) if usage else 0,
        )

    async def close(self) -> None:
        await self._http.aclose()
