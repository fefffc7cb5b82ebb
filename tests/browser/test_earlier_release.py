"""What the release with the first rules stored. Its events are replayed as they were written."""

import json
import tarfile

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import ROOT
from tests.browser.courtroom import audit, button, card, claim, findings, ruling, view


@pytest.fixture
def stored(tmp_path):
    """Unpacks that release's databases where the court will open them."""
    folder = tmp_path / "data"
    folder.mkdir()
    with tarfile.open(ROOT / "tests/released/first_rules.tar.xz") as archive:
        for name in ("verdict.db", "checkpoints.db"):
            (folder / name).write_bytes(archive.extractfile(name).read())
        return json.load(archive.extractfile("index.json"))


@pytest.fixture
def court(stored, open_court):
    return open_court()


def test_an_earlier_trial_shows_whole(page, stored):
    for name in ("proceed", "small_steps"):
        for address in (f"/trials/{stored['trials'][name]}", f"/shared/{stored['shares'][name]}"):
            page.goto(address)
            expect(ruling(page)).to_contain_text("Dissent")
            expect(findings(page)).to_have_count(0)
            view(page, "Proceedings")
            expect(card(page, "Research")).to_contain_text("The research package")
            expect(claim(page, "D1")).to_contain_text("Unchecked")
            expect(card(page, "Next steps")).to_be_visible()
            view(page, "Exhibits")
            expect(card(page, "Exhibits")).not_to_contain_text("The court read")

    page.goto(f"/trials/{stored['trials']['small_steps']}/record")
    expect(card(page, "Proof of procedure")).to_contain_text("The checks that were run again passed")
    expect(card(page, "Proof of procedure")).to_contain_text("Not run again")

    # A strike withheld nothing then, so the page must not say that it did.
    page.goto(f"/trials/{stored['trials']['reviewed']}/proceedings")
    expect(page.get_by_role("region", name="Debate")).to_contain_text("Struck by the reviewer")
    expect(page.get_by_role("main")).not_to_contain_text("withheld")
    page.goto(f"/trials/{stored['trials']['one_condition']}/proceedings")
    expect(card(page, "The votes")).to_contain_text("Both resellers renew their contracts in writing.")


def test_a_trial_that_cannot_go_on_offers_a_linked_new_one(page, stored):
    first = stored["trials"]["small_steps_paused"]
    page.goto(f"/trials/{first}")
    expect(button(page, "Start a new trial")).to_be_visible()
    expect(button(page, "Resume")).to_have_count(0)
    audit(page)
    button(page, "Start a new trial").click()
    expect(findings(page)).to_contain_text("Answered")
    page.get_by_role("link", name="New trial of an earlier case").click()
    page.wait_for_url(f"**/trials/{first}")
    expect(claim(page, "P1")).to_be_visible()
