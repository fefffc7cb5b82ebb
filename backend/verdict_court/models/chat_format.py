"""The chat-completions format, which Groq and the compatible servers share."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from verdict_court.models.request import Feature, Request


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


def label_probabilities(request: Request, tokens: Sequence[Mapping[str, Any]]) -> dict[str, float]:
    """Each label's share of the probability at the token where the label begins."""
    opening = re.compile(rf'"{request.label_field}"\s*:\s*"?$' if request.label_field else r"^\W*$")
    written = ""
    alternatives: Sequence[Mapping[str, Any]] = []
    for token in tokens:
        if opening.search(written[-80:]) and re.search(r"\w", token["token"]):
            alternatives = token.get("top_logprobs") or []
        written += token["token"]
    mass = dict.fromkeys(request.labels, 0.0)
    for alternative in alternatives:
        start = alternative["token"].strip(' \n":').casefold()
        owners = [label for label in request.labels if start and label.casefold().startswith(start)]
        if len(owners) == 1 and alternative["logprob"] is not None:
            mass[owners[0]] += math.exp(alternative["logprob"])
    total = sum(mass.values())
    return {label: share / total for label, share in mass.items()} if total else {}
