"""What is asked of a model, and the ways in which the asking can fail."""

import json
from typing import Protocol

from pydantic import JsonValue

from verdict_court.record.base import Frozen
from verdict_court.record.calls import Message, Reply
from verdict_court.record.profile import Feature


def estimate_tokens(text: str) -> int:
    """Errs high for English, and holds for other scripts, whose characters take more bytes."""
    return int(len(text.encode()) / 3.6) + 1


class Request(Frozen):
    messages: list[Message]
    max_tokens: int
    temperature: float
    reasoning_effort: str | None = None
    schema_name: str = "reply"
    json_schema: dict[str, JsonValue] | None = None

    @property
    def input_tokens(self) -> int:
        schema = json.dumps(self.json_schema) if self.json_schema else ""
        return estimate_tokens(schema + "".join(message.content for message in self.messages)) + 20


class Client(Protocol):
    async def send(self, request: Request, refused: frozenset[Feature]) -> Reply:
        """One attempt, using none of the features that the server has refused."""

    async def close(self) -> None: ...


class Transient(Exception):
    """The same request may succeed later."""

    def __init__(self, cause: str, retry_after: float | None = None, maybe_billed: bool = False) -> None:
        super().__init__(cause)
        self.retry_after = retry_after
        self.maybe_billed = maybe_billed


class Throttled(Transient):
    """The provider is well, and asks us to wait."""


class Oversized(Exception):
    """The request can never fit. Only a smaller one can succeed."""


class Unsupported(Exception):
    """The server refuses a feature that the request can do without."""

    def __init__(self, feature: Feature) -> None:
        super().__init__(f"The server does not accept {feature}.")
        self.feature = feature
