"""Signing in, two tabs of one browser, and the Delete dialog."""

from playwright.sync_api import expect

from tests.api.test_erasing import SECRETS, with_precedent
from tests.browser.courtroom import attach, audit, button, question_field, ruling, start
from tests.support.court import MEMO, QUESTION
from tests.support.services import running_nginx
from verdict_court.service.erased_text import ERASED


def sign_in(page, key):
    page.get_by_label("Access key").fill(key)
    button(page, "Sign in").click()


def draft(page):
    question_field(page).fill("Should we dismiss Quillfeather?")
    attach(page, "severance.txt", MEMO.encode())
    expect(page.get_by_text("severance.txt").first).to_be_visible()


def holds_nothing(page):
    kept = page.content() + page.title() + page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    return not any(word in kept for word in ("Quillfeather", "severance", "raise prices"))


def test_behind_nginx_every_tab_drops_what_it_holds_when_its_owner_goes(court, open_page, tmp_path):
    keys = court.services.stores.keys
    ada, bob = (court.run(keys.create(name)) for name in ("ada", "bob"))
    court.app.state.key_of_link["link_secret"] = court.key
    with running_nginx(tmp_path, court.url) as nginx:
        first = open_page(base_url=nginx.url, signed_in=False)
        # An estimate that is on its way as the owner changes names files that the new one does not have.
        first.expected_errors += ["status of 401", "status of 422"]
        second = first.context.new_page()
        first.goto("/#sign-in=link_old")
        expect(first.get_by_role("alert")).to_contain_text("link has ended")
        second.goto("/")
        sign_in(first, ada)
        question_field(second).fill(QUESTION)
        start(second)
        second.get_by_label("Follow-up question").fill("Is Quillfeather to blame?")
        draft(first)
        for tab in (first, second):
            expect(tab.get_by_role("banner")).to_contain_text("Signed in as ada")

        court.run(keys.revoke("ada"))
        for tab in (first, second):
            expect(tab.get_by_label("Access key")).to_be_visible()
            assert holds_nothing(tab)
        sign_in(first, bob)
        expect(question_field(first)).to_have_value("")
        expect(second.get_by_role("heading", name="No such trial")).to_be_visible()
        assert holds_nothing(first) and holds_nothing(second)

        draft(first)
        second.goto("/#sign-in=link_secret")
        for tab in (first, second):
            expect(tab.get_by_role("banner")).to_contain_text("Signed in as operator")
            assert holds_nothing(tab) and tab.url == f"{nginx.url}/"
        draft(first)
        button(second, "Sign out").click()
        expect(first.get_by_label("Access key")).to_be_visible()
        assert holds_nothing(first) and "link_" not in nginx.log.read_text()
        first.context.close()


def test_the_delete_dialog_names_the_trials_that_hold_the_text_and_erases_those_chosen(court, model, page):
    earlier, later = with_precedent(court, model)
    appeal = court.ok("POST", f"/{earlier}/appeal", json={"grounds": "Look at it again."})["session_id"]
    court.wait(appeal)
    page.goto(f"/trials/{earlier}")
    button(page, "Delete").click()
    dialog = page.get_by_role("dialog")

    expect(dialog.get_by_role("link")).to_have_text([QUESTION, "Should we buy the Marrowby warehouse?"])
    dialog.get_by_label("Erase it too: Should we buy").check()
    expect(button(dialog, "Delete 2 trials for good")).to_be_enabled()
    audit(page)
    button(dialog, "Delete 2 trials for good").click()
    page.wait_for_url("**/history")
    assert [row["session_id"] for row in court.ok("GET", "/sessions/history")["sessions"]] == [later]

    page.goto(f"/trials/{later}")
    expect(ruling(page)).to_contain_text(ERASED)
    assert [secret for secret in SECRETS if secret in page.content()] == []
