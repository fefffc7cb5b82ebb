"""A model call, as the record keeps it."""

from typing import Literal

from verdict_court.record.base import Frozen, Role

CUT_OFF = "Verdict hung up before the reply came."
"""The cause of a call that was cancelled. The model did not fail."""


class Message(Frozen):
    role: Literal["system", "user", "assistant"]
    content: str


class Reply(Frozen):
    text: str
    input_tokens: int
    output_tokens: int
    truncated: bool = False
    cached_tokens: int = 0
    """The part of `input_tokens` that the server took from its prefix cache, if it says."""


class Call(Frozen):
    act: str
    attempt: int
    role: Role
    model: str
    messages: list[Message]
    passage_ids: list[str]
    temperature: float
    max_tokens: int
    reply: Reply
    cost_usd: float | None
    """Null when the model's price is unknown."""
    seconds: float


class FailedCall(Frozen):
    act: str
    role: Role
    model: str
    cause: str
    tokens: int
    """What the provider may have spent on it."""
    cost_usd: float | None
    seconds: float


class Usage(Frozen):
    calls: int = 0
    tokens: int = 0
    cost_usd: float = 0
    unpriced_calls: int = 0
    """Calls to models with no known price. They are missing from `cost_usd`."""
