"""Every screen shows what it is for, passes axe, and fits a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.courtroom import audit, view
from tests.support import demo
from tests.support.court import MEMO

TRIALS = {
    "conditional": ["Conditions to meet first", "The landlord caps the service charge"],
    "split": [
        "the votes are split",
        "What would settle it",
        "The choice changed when the sides changed places",
    ],
    "ungrounded": ["Ungrounded", "How the largest customers would respond"],
    "mistrial": ["This is not a ruling"],
    "review": ["The court waits for your review"],
    "comparison": ["The options, ranked", "Findings"],
    "appeal": ["What changed on appeal", "Findings"],
    "contract": ["Conflicting", "Not found", "The court read all of the record"],
    "read in part": ["Not read", "Have all of it read"],
}
VIEWS = {
    "Ruling": "What would change this ruling",
    "Proceedings": "Overruled",
    "Two sides": "A hollow bar is an assumption",
    "Analysis": "With the question asked the opposite way",
    "Exhibits": "price-test.csv",
    "Record": "Every check passed",
    "History": "At a glance",
    "Calibration": "Reliability",
    "Monitor": "Objections by guard",
}


@pytest.fixture
def trials(court, model):
    return demo.seed(court, model)


def check(page, *texts):
    for text in texts:
        expect(page.get_by_role("main")).to_contain_text(text)
    audit(page)


def test_each_kind_of_trial(page, court, trials):
    for kind, texts in TRIALS.items():
        page.goto(f"/trials/{trials[kind]}")
        check(page, *texts)
    for kind in ("comparison", "appeal"):
        link = court.ok("POST", f"/{trials[kind]}/share", json={"include_private": True})
        page.goto(link["share_url"] + "/proceedings")
        check(page, *TRIALS[kind], "Sustained", "The judge asks")


def test_each_view(page, trials):
    page.goto(f"/trials/{trials['proceed']}")
    for name, text in VIEWS.items():
        view(page, name)
        check(page, text)
    page.get_by_role("link", name=trials["proceed"][:8]).click()
    page.get_by_role("switch", name="Trouble only").click()
    expect(page.get_by_role("row").filter(has_text="Model call")).to_have_count(0)
    check(page, "figures_sourced")


def test_text_with_no_spaces_stays_on_the_page(page, court):
    word = "a1b2c3d4e5" * 24
    documents = [
        {"name": f"{word}.txt", "text": f"Revenue grew, says https://example.com/{word} now.\n\n{MEMO}"}
    ]
    trial = court.trial(f"Should we buy {word}?", documents=documents)["decision"]["id"]
    page.set_viewport_size({"width": 375, "height": 740})
    page.goto(f"/trials/{trial}")
    for name in VIEWS:
        view(page, name)
        expect(page.get_by_text("Loading", exact=True)).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 375, name


def test_the_theme_is_remembered(page):
    page.goto("/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(247, 243, 234)")
    page.get_by_role("button", name="Switch to dark").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(22, 18, 14)")
