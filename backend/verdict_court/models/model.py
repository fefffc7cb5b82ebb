"""One model, with what has been learnt about its server."""

import time
from collections.abc import Callable, Set

from purgatory.domain.model import Context as Breaker
from purgatory.domain.model import OpenedState

from verdict_court.models.quota import Quota
from verdict_court.models.request import (
    Client,
    Oversized,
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


class Resting(Transient):
    """The circuit breaker is open, so nothing was sent."""


class Model:
    def __init__(
        self,
        name: str,
        profile: ModelProfile,
        client: Client,
        quota: Quota,
        price: Callable[[int, int], float | None],
        small: bool = False,
    ) -> None:
        """A ruling by a `small` model says so."""
        self.small = small
        self.name = name
        self._profile = profile
        self.quota = quota
        self.price = price
        self._client = client
        self._refused: frozenset[Feature] = frozenset(profile.refuses)
        self._breaker = Breaker(
            self.name, _FAILURES_TO_OPEN, _OPEN_SECONDS, exclude=[Throttled, Oversized, Unsupported, Mistrial]
        )

    @property
    def profile(self) -> ModelProfile:
        """With the quota as it is known now."""
        tokens, requests = self.quota.expected
        return self._profile.model_copy(update={"tokens_per_minute": tokens, "requests_per_minute": requests})

    def narrow(self, refused: int, accepted: int) -> None:
        """A request of `refused` tokens was too large, and one of `accepted` was not. The window lies between."""
        if refused <= self.profile.request_tokens:
            window = max(accepted, int(refused * _BELOW_A_REFUSAL))
            self._profile = self._profile.model_copy(update={"window": window})

    @property
    def failing(self) -> bool:
        return self._breaker.state != "closed"

    async def send(self, request: Request, suspected: Set[Feature] = frozenset()) -> Reply:
        """One attempt. The caller has been admitted by the quota, and decides about retries.

        `suspected` features are left out, and given up for good only if that helps: a 400 may have any cause.
        """
        try:
            self._breaker.handle_new_request()
        except OpenedState:
            rest = (self._breaker.opened_at or 0) + _OPEN_SECONDS - time.time()
            raise Resting(f"{self.name} keeps failing, so calls to it are paused.", rest) from None
        try:
            reply = await self._client.send(request, self._refused | suspected)
        except Exception as error:
            self._breaker.handle_exception(error)
            raise
        finally:
            self._breaker.messages.clear()
        self._breaker.handle_end_request()
        self._refused |= suspected
        return reply

    async def close(self) -> None:
        await self._client.close()
