"""The hash chain over a trial's events."""

import hashlib
import json
from collections.abc import Iterable, Mapping

from pydantic import JsonValue

from verdict_court.record.events import Event

GENESIS = "0" * 64
# Past this, JavaScript and jq cannot tell one whole number from the next.
_EXACT_BELOW = 2**53


def _by_value(value: JsonValue) -> JsonValue:
    """Each number in one spelling, since other programs save 1.0 as 1."""
    if isinstance(value, dict):
        return {name: _by_value(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_by_value(item) for item in value]
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    if abs(value) >= _EXACT_BELOW:
        return float(value)
    return int(value) if value % 1 == 0 else value


def digest(previous_hash: str, content: JsonValue) -> str:
    canonical = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256((previous_hash + canonical).encode()).hexdigest()


def link(previous_hash: str, frame: Mapping[str, JsonValue]) -> str:
    """Hashes the JSON as stored, so that a field added in a later release leaves old chains whole."""
    return digest(previous_hash, {name: _by_value(value) for name, value in frame.items() if name != "hash"})


def extend(events: Iterable[Event], count: int = 0, head_hash: str = GENESIS) -> list[Event]:
    """Numbers and hashes the events that follow a record of `count` events."""
    sealed = []
    for seq, event in enumerate(events, count + 1):
        head_hash = link(head_hash, event.model_dump(mode="json") | {"seq": seq})
        sealed.append(event.model_copy(update={"seq": seq, "hash": head_hash}))
    return sealed
