"""A newcomer chooses a model on the page, and mends a mistrial there. Only the mock's address is ever used."""

from playwright.sync_api import expect

from tests.browser.courtroom import audit, button, card, question_field, start
from tests.support.court import QUESTION, running_court
from tests.support.model import Refusal

KEY = "typed-key-0123456789"


def test_a_newcomer_chooses_a_model_and_mends_a_mistrial_with_its_buttons(
    model, open_page, monkeypatch, tmp_path
):
    monkeypatch.setenv("VERDICT_MODELS_DIR", str(tmp_path / "models"))
    monkeypatch.setattr("verdict_court.runtime.sending._SILENT_AFTER_SECONDS", 0.5)
    model.script("*", lambda request: None if KEY in request.headers["authorization"] else Refusal(401))
    model.script("vote", lambda request: Refusal(429, "Daily limit.") if request.model == "mock" else None)
    with running_court() as court:
        page = open_page(base_url=court.url)
        page.goto("/")
        question_field(page).fill(QUESTION)
        told = page.get_by_role("status", name="Estimate")
        expect(told).to_contain_text("GB). On two cores a trial takes about")
        audit(page)
        told.get_by_role("link", name="Choose another model").click()

        page.get_by_label("Another server").check()
        page.get_by_label("Address").fill(model.url)
        page.get_by_label("API key").fill("mistyped-key")
        button(page, "List models").click()
        page.get_by_role("radio", name="mock").check()
        button(page, "Test").click()
        expect(page.get_by_role("alert")).to_contain_text("401")
        page.get_by_label("API key").fill(KEY)
        button(page, "Test").click()
        expect(page.get_by_text("passed the guards")).to_be_visible()
        audit(page)
        button(page, "Save").click()
        expect(page.get_by_role("status", name="In use")).to_contain_text("mock")
        expect(page.get_by_label("API key")).to_have_value("")
        page.get_by_role("link", name="Go to your case").click()

        expect(question_field(page)).to_have_value(QUESTION)
        expect(told).to_be_empty()
        answer = model.hold("research")
        start(page)
        expect(page.get_by_text("has been silent for")).to_contain_text("You can wait, or cancel")
        audit(page)
        answer.set()
        mistrial = page.get_by_role("region", name="Mistrial")
        expect(mistrial).to_contain_text("The model is set on the Settings page")
        audit(page)
        button(mistrial, "Choose another model").click()
        page.get_by_label("Model", exact=True).fill("other")
        button(page, "Save and resume the trial").click()

        expect(card(page, "Next steps")).to_be_visible()
        assert model.asked("plan")[0].model == "other"
        page.close()


def test_the_environment_wins_and_a_mistrial_still_goes_on_with_its_models(model, open_court, open_page):
    model.script("*", lambda request: Refusal(404) if request.model == "gone" else None)
    trial = open_court(VERDICT_MODEL="openai:gone").trial()["decision"]["id"]
    page = open_page(base_url=open_court().url)
    page.goto("/settings")
    expect(page.get_by_text("It sets VERDICT_MODEL, OPENAI_BASE_URL")).to_be_visible()
    audit(page)
    page.goto(f"/trials/{trial}")
    button(page, "Resume with the current models").click()

    expect(card(page, "Next steps")).to_be_visible()
    page.close()
