from playwright.sync_api import expect

from tests.browser.chromium import NARROW, WIDE
from tests.browser.courtroom import audit, claim
from tests.support.accounts import accounts, as_csv


def test_a_cited_row_is_marked_in_its_grid(court, open_page, model):
    def citing_a_row(request):
        [row] = [name for name, text in request.passages.items() if "C0011" in text]
        reply = request.default()
        reply["claims"][0] |= {"statement": "One account is listed.", "passage_ids": [row]}
        return reply

    model.script("argument", citing_a_row)
    upload = court.upload("accounts.csv", as_csv(accounts(20)).replace(b"C0012", b"<b>C12</b>"))
    trial = court.trial(documents=None, exhibit_ids=[upload.json()["exhibit_id"]])["decision"]["id"]

    for viewport in (WIDE, NARROW):
        page = open_page(base_url=court.url, viewport=viewport)
        page.goto(f"/trials/{trial}/proceedings")
        claim(page, "P1").get_by_role("button", name="row 13").click()
        grid = page.get_by_role("region", name="The row in its table")
        expect(grid.locator("tr[aria-current]").get_by_text("C0011")).to_be_in_viewport(ratio=0.99)
        expect(grid.get_by_role("columnheader")).to_have_count(11)
        expect(grid.get_by_role("cell", name="<b>C12</b>")).to_be_visible()
        expect(page.get_by_role("dialog").locator("mark")).to_be_in_viewport(ratio=0.99)
        audit(page)
