"""The share dialog, beside the page that its link opens."""

from playwright.sync_api import expect

from tests.browser.courtroom import audit, button, findings, ruling, view


def test_the_dialog_shows_the_links_page_and_the_owner_chooses_what_is_on_it(page, court, open_page):
    trial = court.trial(context="Our buyer is Quillfeather, who offers $731,500.")["decision"]["id"]
    page.goto(f"/trials/{trial}")
    button(page, "Share").click()
    dialog, stranger = page.get_by_role("dialog"), open_page()
    preview = dialog.get_by_role("region", name="Preview")
    expect(dialog).to_contain_text("A paraphrase can still pass")
    expect(ruling(preview)).to_contain_text("Withheld: it draws on something private")
    button(dialog, "Create a link").click()
    stranger.goto(dialog.get_by_label("Share link").input_value())
    expect(ruling(stranger)).to_have_text(ruling(preview).inner_text(), use_inner_text=True)
    expect(findings(stranger)).to_contain_text("resellers")
    audit(stranger)
    for name in ("Proceedings", "Exhibits", "Ruling"):
        view(preview, name)
        expect(preview.get_by_role("link", name=name, exact=True)).to_have_attribute("aria-current", "page")
        expect(preview).not_to_contain_text("Quillfeather")
    assert page.url.endswith(trial)

    dialog.get_by_label("Hide paragraphs").check()
    row = preview.get_by_role("listitem").filter(has_text="largest resellers").first
    button(row, "Hide").click()
    expect(button(row, "Show")).to_be_visible()
    expect(dialog).to_contain_text("does not have these changes")
    button(dialog, "Update the link").click()
    expect(button(dialog, "Update the link")).to_have_count(0)
    stranger.reload()
    expect(findings(stranger)).to_contain_text("Hidden by the owner")
    assert "resellers" not in stranger.content() and "Quillfeather" not in stranger.content()
    audit(page)

    dialog.get_by_role("switch", name="Include everything").click()
    button(dialog, "Update the link").click()
    expect(button(dialog, "Update the link")).to_have_count(0)
    stranger.reload()
    stranger.get_by_text("Context", exact=True).click()
    expect(stranger.get_by_text("Our buyer is Quillfeather").first).to_be_visible()
    expect(findings(stranger)).to_contain_text("Hidden by the owner")
