"""DuckDuckGo, which needs no key."""

import asyncio

from verdict_court.search.provider import NOTHING_FOUND, SearchConfig, SearchFailed, SearchProvider, WebResult

MAX_RESULTS = 5


def _ask(query: str) -> list[WebResult]:
    from ddgs import DDGS
    from ddgs.exceptions import DDGSException

    try:
        # The default backend would send the user's question to several other engines too.
        results = DDGS().text(query, max_results=MAX_RESULTS, backend="duckduckgo")
    except DDGSException:
        # One exception stands for both throttling and no results.
        raise SearchFailed(NOTHING_FOUND) from None
    return [
        WebResult(title=found.get("title") or "", url=found.get("href") or "", text=found.get("body") or "")
        for found in results
    ]


async def _search(config: SearchConfig, query: str) -> list[WebResult]:
    return await asyncio.to_thread(_ask, query)


PROVIDES = [SearchProvider("duckduckgo", rank=100, available=lambda config: True, search=_search)]
