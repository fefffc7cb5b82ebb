"""One model, with what has been learnt about its server."""

import time
from collections.abc import Awaitable, Callable, Set

from purgatory.domain.model import Context as Breaker
from purgatory.domain.model import OpenedState

from verdict_court.models.counting import TokenCounter
from verdict_court.models.line import Line
from verdict_court.models.prices import Price
from verdict_court.models.profiles import with_window
from verdict_court.models.quota import Quota
from verdict_court.models.request import (
    Client,
    Oversized,
    PromptCut,
    Request,
    Throttled,
    Transient,
    Unsupported,
)
from verdict_court.record.calls import Reply
from verdict_court.record.errors import Mistrial
from verdict_court.record.profile import Feature, ModelProfile

_FAILURES_TO_OPEN = 12
_OPEN_SECONDS = 5.0
_BELOW_A_REFUSAL = 0.7
_LEAST_THINKING, _MOST_THINKING = 2_000, 4_000


class Resting(Transient):
    """The circuit breaker is open, so nothing was sent."""


class Model:
    def __init__(
        self,
        name: str,
        profile: ModelProfile,
        client: Client,
        quota: Quota,
        price: Price,
        line: Line,
        small: bool = False,
        ask_for_window: Callable[[], Awaitable[int | None]] | None = None,
    ) -> None:
        """A ruling by a `small` model says so. `ask_for_window` is for a server that knows it only once it runs."""
        self.small = small
        self.name = name
        self._profile = profile
        self.quota = quota
        self.price = price
        self.line = line
        self.thinks = False
        """It has spent a reply's room on thinking, so its profile has more."""
        self._counter = TokenCounter()
        self._client = client
        self._ask_for_window = ask_for_window
        self._served_window: int | None = None
        self._refused: frozenset[Feature] = frozenset(profile.refuses)
        self._breaker = Breaker(
            self.name, _FAILURES_TO_OPEN, _OPEN_SECONDS, exclude=[Throttled, Oversized, Unsupported, Mistrial]
        )

    @property
    def profile(self) -> ModelProfile:
        """With the quota, the window and the room for thinking as they are known now."""
        tokens, requests = self.quota.expected
        profile = self._profile.model_copy(
            update={"tokens_per_minute": tokens, "requests_per_minute": requests}
        )
        if self._served_window:
            profile = with_window(profile, self._served_window)
        elif self._counter.window:
            profile = with_window(profile, min(self._counter.window, profile.window))
        if not self.thinks:
            return profile
        most = profile.request_tokens
        room = min(max(_LEAST_THINKING, most // 4), _MOST_THINKING, most // 2)
        return profile.model_copy(update={"reasoning_tokens": room})

    async def check_window(self) -> None:
        if self._ask_for_window:
            self._served_window = await self._ask_for_window() or self._served_window

    def tokens_in(self, request: Request) -> int:
        """Its prompt, as this model's server is likely to count it."""
        return self._counter.count(request)

    def narrow(self, refused: int, accepted: int) -> None:
        """A request of `refused` tokens was too large, and one of `accepted` was not. The window lies between."""
        if refused <= self.profile.request_tokens:
            window = max(accepted, int(refused * _BELOW_A_REFUSAL))
            self._profile = self._profile.model_copy(update={"window": window})

    @property
    def failing(self) -> bool:
        return self._breaker.state != "closed"

    async def send(self, request: Request, suspected: Set[Feature] = frozenset()) -> Reply:
        """One attempt. The caller holds the line's slot, has been admitted by the quota, and decides about retries.

        `suspected` features are left out, and given up for good only if that helps: a 400 may have any cause.
        """
        try:
            self._breaker.handle_new_request()
        except OpenedState:
            rest = (self._breaker.opened_at or 0) + _OPEN_SECONDS - time.time()
            raise Resting(f"{self.name} keeps failing, so calls to it are paused.", rest) from None
        try:
            reply = await self._ask(request, self._refused | suspected)
        except Exception as error:
            self._breaker.handle_exception(error)
            raise
        finally:
            self._breaker.messages.clear()
        self._breaker.handle_end_request()
        self._refused |= suspected
        await self.check_window()
        # Beside a window that the server has stated, even a count that is too small to learn from shows a cut.
        window = self._served_window
        past_window = window and self.tokens_in(request) > max(window, 1.8 * reply.input_tokens)
        if past_window or self._counter.was_cut(request, reply.input_tokens):
            raise PromptCut(f"{self.name} read only {reply.input_tokens:,} tokens of a longer prompt.", reply)
        return reply

    async def _ask(self, request: Request, refused: frozenset[Feature]) -> Reply:
        try:
            async with self.line.patience():
                return await self._client.send(request, refused)
        except TimeoutError:
            cause = f"{self.name} did not answer in {self.line.seconds:g} s."
            raise Transient(cause, maybe_billed=True) from None
        except Throttled as error:
            self.quota.stated_requests = error.requests_per_minute or self.quota.stated_requests
            raise

    async def close(self) -> None:
        await self._client.close()
