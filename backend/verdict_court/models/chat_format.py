"""The chat-completions format, which Groq and the compatible servers share."""

import json
import re
from contextlib import suppress
from typing import Any

import httpx

from verdict_court.models.request import Request, estimate_tokens
from verdict_court.models.server import MALFORMED
from verdict_court.record.calls import Reply
from verdict_court.record.profile import Feature

# OpenAI's reasoning models refuse `max_tokens`, and count their hidden reasoning against its successor.
_REASONING_ROOM = 4_000
_OBJECT_START = re.compile(r'\{\s*"')
_OUT_OF_TOKENS = re.compile(r"max\w*[ _](\w+[ _])?tokens", re.I)


def body_of(request: Request, refused: frozenset[Feature]) -> tuple[dict[str, Any], list[Feature]]:
    """The messages and parameters, and the features that they use."""
    messages = [{"role": message.role, "content": message.content} for message in request.messages]
    body: dict[str, Any] = {"messages": messages}
    optional: dict[Feature, object] = {
        "temperature": request.temperature,
        "max_tokens": request.max_tokens,
        "reasoning_effort": request.reasoning_effort,
    }
    used = [name for name, value in optional.items() if value is not None and name not in refused]
    body |= {name: optional[name] for name in used}
    if "max_tokens" in refused:
        body["max_completion_tokens"] = request.max_tokens + _REASONING_ROOM
    if request.json_schema is None:
        return body, used
    if "json_schema" not in refused:
        strict = {"name": request.schema_name, "strict": True, "schema": request.json_schema}
        body["response_format"] = {"type": "json_schema", "json_schema": strict}
        return body, ["json_schema", *used]
    messages[0]["content"] += (
        f"\n\nReply with one JSON object of this schema:\n{json.dumps(request.json_schema)}"
    )
    if "json_object" not in refused:
        return body | {"response_format": {"type": "json_object"}}, ["json_object", *used]
    return body, used


def _closing_object(text: str) -> str:
    """The JSON object that the text ends with. One that more thought follows was only a draft."""
    text, decoder = text.rstrip().removesuffix("```").rstrip(), json.JSONDecoder(strict=False)
    end = 0
    while start := _OBJECT_START.search(text, end):
        try:
            end = decoder.raw_decode(text, start.start())[1]
        except json.JSONDecodeError as error:
            end = max(error.pos, start.end())
        except RecursionError:
            break
        else:
            if end == len(text):
                return text[start.start() :]
    return ""


def reply_of(request: Request, content: str, reasoning: object, finish_reason: object, usage: Any) -> Reply:
    truncated = finish_reason == "length"
    if not content.strip() and not truncated and isinstance(reasoning, str):
        # LM Studio files a thinking model's whole reply under its reasoning.
        content = _closing_object(reasoning)
    usage = usage or {}
    read = usage.get("prompt_tokens") or request.input_tokens
    cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
    return Reply(
        text=content.encode(errors="replace").decode(),
        # A count that is less than its cached part has left that part out.
        input_tokens=read + cached if cached > read else read,
        output_tokens=usage.get("completion_tokens") or estimate_tokens(ascii(content)),
        truncated=truncated,
        cached_tokens=cached,
    )


def reply_in_refusal(request: Request, response: httpx.Response) -> Reply | None:
    """Groq's `json_validate_failed`: either thinking used up the room, or the reply broke the schema."""
    with suppress(*MALFORMED):
        error = response.json()["error"]
        if error["code"] == "json_validate_failed":
            written = (error.get("failed_generation") or "").strip()
            if not written or ("{" not in written and _OUT_OF_TOKENS.search(written)):
                return reply_of(request, "", None, "length", {"completion_tokens": request.max_tokens})
            unfinished = written.startswith("{") and not written.endswith("}")
            return reply_of(request, written, None, "length" if unfinished else "stop", None)
    return None
