"""The hash chain over a trial's events."""

import hashlib
import json
from collections.abc import Iterable, Mapping

from pydantic import JsonValue

from verdict_court.record.events import Event

GENESIS = "0" * 64


def link(previous_hash: str, frame: Mapping[str, JsonValue]) -> str:
    """Hashes the JSON as stored, so that a field added in a later release leaves old chains whole."""
    content = {name: value for name, value in frame.items() if name != "hash"}
    canonical = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256((previous_hash + canonical).encode()).hexdigest()


def extend(events: Iterable[Event], count: int = 0, head_hash: str = GENESIS) -> list[Event]:
    """Numbers and hashes the events that follow a record of `count` events."""
    sealed = []
    for seq, event in enumerate(events, count + 1):
        head_hash = link(head_hash, event.model_dump(mode="json") | {"seq": seq})
        sealed.append(event.model_copy(update={"seq": seq, "hash": head_hash}))
    return sealed
