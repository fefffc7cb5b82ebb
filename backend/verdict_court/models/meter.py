"""Counts use by the minute, across processes when there is a Redis."""

import time

from limits import RateLimitItemPerSecond
from limits.aio.storage import MemoryStorage, RedisStorage
from limits.aio.strategies import MovingWindowRateLimiter
from redis import RedisError

_STEPS = 400


class Meter:
    def __init__(self, redis_url: str | None) -> None:
        self._local = MovingWindowRateLimiter(MemoryStorage())
        self._shared = self._local
        if redis_url:
            storage = RedisStorage(
                f"async+{redis_url}", implementation="redispy", socket_timeout=2, socket_connect_timeout=2
            )
            self._shared = MovingWindowRateLimiter(storage)

    async def take(self, name: str, amount: int, per_minute: int, minute_seconds: int = 60) -> float:
        """Takes the amount and returns 0, or takes nothing and returns the least seconds to wait."""
        # A moving window stores one entry a unit, so large limits are counted in coarser units.
        unit = max(1, per_minute // _STEPS)
        limit = RateLimitItemPerSecond(per_minute // unit, minute_seconds)
        cost = min(-(-amount // unit), limit.amount)
        try:
            return await _take(self._shared, limit, name, cost)
        except RedisError:
            return await _take(self._local, limit, name, cost)


async def _take(
    window: MovingWindowRateLimiter, limit: RateLimitItemPerSecond, name: str, cost: int
) -> float:
    if await window.hit(limit, name, cost=cost):
        return 0
    return max(0.1, (await window.get_window_stats(limit, name)).reset_time - time.time())
