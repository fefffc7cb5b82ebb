"""What a search provider is given, and what it gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from pydantic import SecretStr

from verdict_court.record.base import Frozen
from verdict_court.record.errors import VerdictError

NOTHING_FOUND = "Web search gave nothing or was throttled."


class WebResult(Frozen):
    title: str
    url: str
    text: str


class SearchFailed(VerdictError):
    """The message is for the user, so it never repeats a provider's words, which may hold the key."""


class SearchConfig(Frozen):
    tavily_api_key: SecretStr | None = None
    tavily_base_url: str | None = None


@dataclass(frozen=True)
class SearchProvider:
    name: str
    rank: int
    """Of the available providers, the one with the lowest rank is used."""
    available: Callable[[SearchConfig], bool]
    search: Callable[[SearchConfig, str], Awaitable[list[WebResult]]]
