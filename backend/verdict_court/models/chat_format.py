"""The chat-completions format, which Groq and the compatible servers share."""

import json
from typing import Any

from verdict_court.models.request import Request
from verdict_court.record.profile import Feature


def messages_and_format(
    request: Request, refused: frozenset[Feature]
) -> tuple[list[dict[str, str]], dict[str, Any], list[Feature]]:
    """The messages, the `response_format` parameter if any, and the feature that it uses."""
    messages = [{"role": message.role, "content": message.content} for message in request.messages]
    if request.json_schema is None:
        return messages, {}, []
    if "json_schema" not in refused:
        strict = {"name": request.schema_name, "strict": True, "schema": request.json_schema}
        return messages, {"response_format": {"type": "json_schema", "json_schema": strict}}, ["json_schema"]
    messages[0]["content"] += (
        f"\n\nReply with one JSON object of this schema:\n{json.dumps(request.json_schema)}"
    )
    if "json_object" not in refused:
        return messages, {"response_format": {"type": "json_object"}}, ["json_object"]
    return messages, {}, []
