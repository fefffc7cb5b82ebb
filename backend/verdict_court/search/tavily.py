"""Tavily, when there is a key."""

from verdict_court.search.provider import SearchConfig, SearchFailed, SearchProvider, WebResult

MAX_QUERY_CHARS = 400
MAX_RESULTS = 5


def _key(config: SearchConfig) -> str:
    return config.tavily_api_key.get_secret_value().strip() if config.tavily_api_key else ""


def _has_key(config: SearchConfig) -> bool:
    # Without a key the client would quietly call Tavily's public service.
    return bool(_key(config))


async def _search(config: SearchConfig, query: str) -> list[WebResult]:
    from tavily import AsyncTavilyClient, errors

    try:
        async with AsyncTavilyClient(_key(config), api_base_url=config.tavily_base_url) as client:
            answer = await client.search(query[:MAX_QUERY_CHARS], max_results=MAX_RESULTS)
    except errors.InvalidAPIKeyError:
        raise SearchFailed("Tavily refused the key. Check TAVILY_API_KEY.") from None
    except errors.UsageLimitExceededError:
        raise SearchFailed("Web search was throttled by Tavily. Try again in a minute.") from None
    except errors.ForbiddenError:
        raise SearchFailed("Tavily refused the search. Check your plan and its usage limit.") from None
    except errors.BadRequestError:
        raise SearchFailed("Tavily did not accept the query. Try rewording the question.") from None
    return [
        WebResult(title=found.get("title") or "", url=found.get("url") or "", text=found.get("content") or "")
        for found in answer.get("results") or []
    ]


PROVIDES = [SearchProvider("tavily", rank=10, available=_has_key, search=_search)]
