"""What is asked of a model, and the ways in which the asking can fail."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from pydantic import JsonValue

from verdict_court.record.calls import Message, Reply
from verdict_court.record.profile import Feature


def estimate_tokens(text: str) -> int:
    """Errs high for English, and holds for other scripts, whose characters take more bytes."""
    return int(len(text.encode()) / 3.6) + 1


@dataclass(frozen=True, kw_only=True)
class Request:
    messages: list[Message]
    max_tokens: int
    temperature: float
    reasoning_effort: str | None = None
    schema_name: str = "reply"
    json_schema: dict[str, JsonValue] | None = None

    @cached_property
    def text(self) -> str:
        return "".join(message.content for message in self.messages)

    @cached_property
    def schema_text(self) -> str:
        return json.dumps(self.json_schema) if self.json_schema else ""

    @cached_property
    def digits(self) -> int:
        encoded = self.text.encode()
        return len(encoded) - len(encoded.translate(None, b"0123456789"))

    @cached_property
    def text_tokens(self) -> int:
        return estimate_tokens(self.text)

    @cached_property
    def input_tokens(self) -> int:
        """Before anything is known of the model. `Model.tokens_in` knows better."""
        return estimate_tokens(self.schema_text + self.text) + 20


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

    def __init__(self, cause: str, retry_after: float | None, requests_per_minute: int | None) -> None:
        super().__init__(cause, retry_after)
        self.requests_per_minute = requests_per_minute


class Oversized(Exception):
    """The request can never fit. Only a smaller one can succeed."""


class Wasted(Exception):
    """The reply was paid for, and cannot be used."""

    def __init__(self, cause: str, reply: Reply) -> None:
        super().__init__(cause)
        self.reply = reply


class PromptCut(Wasted, Oversized):
    """The server answered as if all were well, having dropped the start of the prompt."""


class OutOfRoom(Wasted):
    """Thinking took the room that the answer needed."""


class Unsupported(Exception):
    """The server refuses a feature that the request can do without."""

    def __init__(self, feature: Feature) -> None:
        super().__init__(f"The server does not accept {feature}.")
        self.feature = feature
