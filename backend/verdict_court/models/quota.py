"""Keeps a model's calls within the tokens and requests a minute that its provider allows."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import httpx

from verdict_court.models.meter import Meter
from verdict_court.models.request import Oversized
from verdict_court.record.profile import ModelProfile

_POLL_SECONDS = 1.0
# The provider's minute starts when a request arrives, a little after ours.
_MINUTE_SECONDS = 61


@dataclass
class Limit:
    """What a provider's headers last said."""

    known: bool = False
    tokens_per_minute: int | None = None


def _stated(response: httpx.Response, unit: str) -> int | None:
    header = response.headers.get(f"x-ratelimit-limit-{unit}", "")
    return (int(header) or None) if header.isdecimal() else None


class Quota:
    """The limit is learnt from the provider's headers, so a paid tier is never held to the free one."""

    def __init__(self, model: str, meter: Meter, profile: ModelProfile, account: Limit | None = None) -> None:
        """`account` is shared by models that have one tier. It stands in until this model has answered."""
        self._model = model
        self._meter = meter
        self._profile = profile
        self._own = Limit()
        self._account = account or self._own
        self._unmetered: deque[tuple[float, int]] = deque(maxlen=50)
        self._line = asyncio.Lock()
        self._opens_at = 0.0
        self.stated_requests: int | None = None
        """A minute, from a header or a refusal."""

    @property
    def limit(self) -> Limit:
        return self._own if self._own.known else self._account

    @property
    def expected(self) -> tuple[int | None, int | None]:
        """Tokens and requests a minute. Until the provider has answered, those of the profile."""
        tokens = self.limit.tokens_per_minute if self.limit.known else self._profile.tokens_per_minute
        return tokens, self._requests_beside(tokens)

    def _requests_beside(self, tokens: int | None) -> int | None:
        """Unless the provider has stated them, the profile's hold on the tier that it describes."""
        same_tier = tokens and tokens <= (self._profile.tokens_per_minute or 0)
        return self.stated_requests or (self._profile.requests_per_minute if same_tier else None)

    async def observe(self, response: httpx.Response) -> None:
        if response.request.method != "POST":
            return
        stated = _stated(response, "tokens")
        if stated or (response.is_success and not self._own.known):
            for limit in (self._own, self._account):
                limit.known, limit.tokens_per_minute = True, stated
        # Groq's header counts the requests of a day.
        if not self._model.startswith("groq:"):
            self.stated_requests = _stated(response, "requests") or self.stated_requests
        while self._unmetered and self._charges(0):
            sent_at, tokens = self._unmetered.popleft()
            if time.monotonic() - sent_at < _MINUTE_SECONDS:
                for name, amount, per_minute in self._charges(tokens):
                    await self._meter.take(name, amount, per_minute, _MINUTE_SECONDS)

    def _charges(self, tokens: int) -> list[tuple[str, int, int]]:
        most = self.limit.tokens_per_minute
        charges = [(self._model, tokens, most), (f"{self._model}:requests", 1, self._requests_beside(most))]
        return [(name, amount, per_minute) for name, amount, per_minute in charges if per_minute]

    async def admit(self, tokens: int, on_wait: Callable[[float], None]) -> None:
        per_minute = self.limit.tokens_per_minute
        if not self._charges(tokens):
            self._unmetered.append((time.monotonic(), tokens))
            return
        if per_minute and tokens > per_minute:
            raise Oversized(f"{self._model} admits {per_minute:,} tokens a minute, not {tokens:,}.")
        told = self._opens_at > time.monotonic()
        if told:
            on_wait(self._opens_at - time.monotonic())
        # First come, first served: small requests must not starve a large one.
        async with self._line:
            for name, amount, most in self._charges(tokens):
                while wait := await self._meter.take(name, amount, most, _MINUTE_SECONDS):
                    self._opens_at = time.monotonic() + wait
                    if not told:
                        on_wait(wait)
                        told = True
                    await asyncio.sleep(min(wait, _POLL_SECONDS))
            self._opens_at = 0
