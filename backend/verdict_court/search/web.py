"""Searches the web with the best provider at hand, and keeps only results that can be cited."""

import asyncio
import re

from verdict_court.plugins import discover
from verdict_court.search.provider import NOTHING_FOUND, SearchConfig, SearchFailed, SearchProvider, WebResult

TIMEOUT_SECONDS = 15.0
_WEB_ADDRESS = re.compile(r"https?://[^\s/?#]+\S*", re.IGNORECASE)


class WebSearch:
    def __init__(self, config: SearchConfig, timeout_seconds: float = TIMEOUT_SECONDS) -> None:
        providers = discover("verdict_court.search", SearchProvider)
        available = [provider for provider in providers if provider.available(config)]
        self._provider = min(available, key=lambda provider: provider.rank)
        self._config = config
        self._timeout_seconds = timeout_seconds

    @property
    def name(self) -> str:
        return self._provider.name

    async def search(self, query: str) -> list[WebResult]:
        """At least one result, or `SearchFailed`."""
        try:
            async with asyncio.timeout(self._timeout_seconds):
                results = await self._provider.search(self._config, " ".join(query.split()))
        except SearchFailed:
            raise
        except TimeoutError:
            raise SearchFailed(
                f"Web search ({self.name}) did not answer within {self._timeout_seconds:g} seconds."
            ) from None
        except Exception as error:
            # Providers' errors share no base class, and their text may hold a key.
            raise SearchFailed(
                f"Web search ({self.name}) could not be reached or gave an unusable answer "
                f"({type(error).__name__})."
            ) from None
        if citable := _citable(results):
            return citable
        raise SearchFailed(NOTHING_FOUND)


def _citable(results: list[WebResult]) -> list[WebResult]:
    kept = []
    seen: set[str] = set()
    for result in results:
        url, text = result.url.strip(), result.text.strip()
        page = url.partition("://")[2].partition("#")[0].rstrip("/")
        if _WEB_ADDRESS.fullmatch(url) and text and seen.isdisjoint((page, text)):
            seen.update((page, text))
            kept.append(WebResult(title=" ".join(result.title.split()) or url, url=url, text=text))
    return kept
