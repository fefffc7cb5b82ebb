import traceback

import pytest
from ddgs.ddgs import DDGS
from ddgs.exceptions import DDGSException

from tests.support.tavily import MockTavily
from verdict_court.search.provider import SearchConfig, SearchFailed, WebResult
from verdict_court.search.web import WebSearch

KEY = "tvly-not-a-real-key"


@pytest.fixture
def tavily():
    with MockTavily() as mock:
        yield mock


def search_of(tavily, **options):
    return WebSearch(SearchConfig(tavily_api_key=KEY, tavily_base_url=tavily.url), **options)


@pytest.mark.parametrize(("key", "name"), [(KEY, "tavily"), (None, "duckduckgo"), (" ", "duckduckgo")])
def test_tavily_is_used_only_with_a_key(key, name):
    assert WebSearch(SearchConfig(tavily_api_key=key)).name == name


async def test_only_distinct_results_that_can_be_cited_are_kept(tavily):
    tavily.answer(
        [
            {"title": None, "url": "https://example.com/a", "content": "Prices rose."},
            {"title": "Same page", "url": "http://example.com/a/#top", "content": "Other words."},
            {"title": "Same words", "url": "https://example.com/b", "content": "Prices rose."},
            {"title": "No address", "content": "Prices fell."},
            {"title": "No web address", "url": "javascript:alert(1)", "content": "Prices held."},
            {"title": "No text", "url": "https://example.com/c", "content": " "},
        ]
    )
    results = await search_of(tavily).search("price " * 100)
    assert results == [
        WebResult(title="https://example.com/a", url="https://example.com/a", text="Prices rose.")
    ]
    assert [len(query) for query in tavily.queries] == [400]
    assert tavily.authorizations == [f"Bearer {KEY}"]


@pytest.mark.parametrize("results", [[], [{"title": "No address", "content": "Prices fell."}]])
async def test_finding_nothing_is_not_called_an_absence_of_evidence(tavily, results):
    tavily.answer(results)
    with pytest.raises(SearchFailed, match="gave nothing or was throttled"):
        await search_of(tavily).search("prices")


@pytest.mark.parametrize(
    ("status", "cause"),
    [(400, "query"), (401, "TAVILY_API_KEY"), (429, "throttled"), (432, "usage limit"), (500, "unusable")],
)
async def test_an_error_names_its_cause_and_never_the_key(tavily, status, cause):
    tavily.fail(status, f"Bad key {KEY}")
    with pytest.raises(SearchFailed, match=cause) as failure:
        await search_of(tavily).search("prices")
    assert KEY not in "".join(traceback.format_exception(failure.value))


async def test_a_silent_provider_is_given_up_on(tavily):
    tavily.answer([], delay=30)
    with pytest.raises(SearchFailed, match="did not answer"):
        await search_of(tavily, timeout_seconds=0.1).search("prices")


async def test_duckduckgo_alone_is_asked(monkeypatch):
    asked = []

    def text(self, query, **options):
        asked.append((query, options["backend"]))
        return [{"title": "Prices", "href": "https://example.com/a", "body": "Prices rose."}]

    monkeypatch.setattr(DDGS, "text", text)
    results = await WebSearch(SearchConfig()).search("prices")
    assert results == [WebResult(title="Prices", url="https://example.com/a", text="Prices rose.")]
    assert asked == [("prices", "duckduckgo")]


async def test_duckduckgos_one_error_is_reported_as_either_cause(monkeypatch):
    def text(self, query, **options):
        raise DDGSException("No results found.")

    monkeypatch.setattr(DDGS, "text", text)
    with pytest.raises(SearchFailed, match="gave nothing or was throttled"):
        await WebSearch(SearchConfig()).search("prices")
