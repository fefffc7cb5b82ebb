from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.support.court import OPERATOR_KEYS

expect.set_options(timeout=30_000)


# Playwright keeps an event loop running, so it must be gone before another module's async tests.
@pytest.fixture(scope="module")
def browser():
    if reason := chromium.missing():
        pytest.skip(reason)
    with chromium.launched() as launched:
        yield launched


@pytest.fixture
def open_page(browser):
    """Opens a fresh profile. The test fails on a request to another host, or on an error in the console.

    With a `base_url`, the operator is signed in there unless `signed_in` is false.
    A test that provokes an error names it in `page.expected_errors`.
    """
    problems = []

    def opened(signed_in=True, **options):
        context = exits.enter_context(browser.new_context(**{"viewport": chromium.WIDE} | options))
        if signed_in and (url := options.get("base_url")):
            chromium.sign_in(context, url, OPERATOR_KEYS[url])
        page = context.new_page()
        page.expected_errors = []

        def on_console(message):
            if message.type == "error" and not any(part in message.text for part in page.expected_errors):
                problems.append(f"{message.text} at {message.location['url']}")

        def on_request(request):
            if urlsplit(request.url.removeprefix("blob:")).hostname != "127.0.0.1":
                problems.append(f"A request to {request.url}")

        page.on("console", on_console)
        page.on("request", on_request)
        page.on("pageerror", lambda error: problems.append(str(error)))
        return page

    with ExitStack() as exits:
        yield opened
    assert problems == []


@pytest.fixture
def page(court, open_page):
    """`court` is set up first, so that the page closes before its server does."""
    return open_page(base_url=court.url)
