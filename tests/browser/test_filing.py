import pytest
from playwright.sync_api import expect

from tests.browser.chromium import NARROW
from tests.browser.courtroom import attach, audit, button, card, question_field, ruling, start, view
from tests.support.court import MEMO, QUESTION
from tests.support.documents import make_pdf

AS_TYPED = [
    "Postgres or MongoDB?",
    "我们应该涨价吗？",
    "Run <script>document.title='x'</script> <img src=x> and '; DROP TABLE trials; --?",
    "هل يجب أن نرفع الأسعار؟",
]
SPEECH = """window.SpeechRecognition = class extends EventTarget {
    start() {
        setTimeout(() => {
            this.dispatchEvent(Object.assign(new Event("result"), { results: [[{ transcript: "hire Ana?" }]] }));
            this.dispatchEvent(new Event("end"));
        });
    }
    stop() {}
}"""


def test_any_question_is_shown_as_typed(page):
    page.goto("/")
    for question in AS_TYPED:
        question_field(page).fill(question)
        start(page)
        expect(ruling(page)).to_be_visible()
        expect(page.get_by_role("heading", level=1)).to_have_text(question)
        expect(page).to_have_title(f"{question} · Verdict")
        direction = "rtl" if question.endswith("؟") else "ltr"
        expect(page.get_by_role("heading", level=1)).to_have_css("direction", direction)
        view(page, "New case")
        expect(question_field(page)).to_be_empty()
    view(page, "History")
    expect(page.get_by_role("region", name="Trials").get_by_role("link")).to_have_text(AS_TYPED[::-1])
    page.get_by_label("Search the trials").fill("涨价")
    expect(page.get_by_role("region", name="Trials").get_by_role("link")).to_have_text([AS_TYPED[1]])


def test_a_refusal_names_its_cause_and_keeps_what_was_typed(page, court):
    page.expected_errors.append("status of 422")
    page.goto("/")
    question_field(page).fill("Why")
    page.get_by_label("Context").fill("Cash is tight.")
    attach(page, "memo.txt", MEMO.encode())
    attach(page, "locked.pdf", make_pdf(["Secret."], password="secret"))
    files = page.get_by_role("list", name="Documents").get_by_role("listitem")
    expect(files).to_contain_text(["Read: 6 passages", "password"])

    button(page, "Start the trial").click()
    expect(page.get_by_role("alert")).to_contain_text("locked.pdf was not read")
    audit(page)
    button(page, "Remove locked.pdf").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    button(page, "Start the trial").click()
    expect(page.get_by_role("alert")).to_have_text("The question must have at least 5 characters.")
    expect(question_field(page)).to_have_value("Why")
    expect(files).to_have_count(1)

    page.reload()
    expect(page.get_by_label("Context")).to_have_value("Cash is tight.")
    expect(files).to_contain_text(["Read: 6 passages"])
    assert court.ok("GET", "/sessions/history")["total"] == 0


def test_a_dropped_file_is_read_and_previewed(page):
    page.goto("/")
    dropped = page.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'memo.txt')); return data }",
        MEMO,
    )
    page.locator("input[type=file]").dispatch_event("drop", {"dataTransfer": dropped})
    button(page, "Preview").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(MEMO.strip().split("\n\n"))


def test_an_example_is_filed_with_its_documents_and_the_chosen_audience(page, court):
    page.goto("/")
    expect(page.get_by_role("button", name="Leave a logistics contract")).to_contain_text("on your model")
    expect(page.get_by_role("list", name="Where your text goes")).to_contain_text("go to 127.0.0.1")
    page.get_by_role("switch", name="Search the web").click()
    expect(page.get_by_role("list", name="Where your text goes")).to_contain_text(
        "The question alone goes to"
    )
    page.get_by_role("switch", name="Search the web").click()
    question_field(page).fill("My own words")
    page.get_by_role(
        "button", name="Move orders from PostgreSQL"
    ).click()  # The browser asks, and is told no.
    expect(question_field(page)).to_have_value("My own words")
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Move orders from PostgreSQL").click()
    expect(page.get_by_text("Likely domain")).to_contain_text("Technology")
    page.get_by_label("Investor").check()
    result = court.result(start(page))
    assert result["output_format"] == "investor"
    assert [exhibit["name"] for exhibit in result["exhibits"]][1:] == [
        "migration-proposal.md",
        "spike-report.md",
    ]
    assert result["web_queries"] == []


def test_an_either_or_question_is_offered_a_comparison(page, court):
    page.goto("/")
    question_field(page).fill("Postgres or MongoDB?")
    attach(page, "memo.txt", MEMO.encode())
    button(page, "Name the options to compare").click()
    page.keyboard.type("Postgres")
    page.keyboard.press("Tab")
    page.keyboard.type("MongoDB")
    button(page, "Add an option").click()
    page.keyboard.type("SQLite")
    for _ in range(2):
        page.get_by_role("switch", name="Compare options").click()
    expect(page.get_by_text("Read: 6 passages")).to_be_visible()
    standings = court.result(start(page))["comparison"]["standings"]
    assert {"Postgres", "MongoDB", "SQLite"} < {standing["name"] for standing in standings}
    rows = card(page, "The options, ranked").get_by_role("rowheader")
    expect(rows).to_contain_text([f"{standing['place']} {standing['name']}" for standing in standings])
    expect(page.locator("main header").first).to_contain_text(f"{standings[0]['name']} ranks first")
    more = card(page, "The options, ranked").get_by_text("Scroll sideways for all")
    expect(more).to_have_count(0)
    page.set_viewport_size(NARROW)
    expect(more).to_be_visible()


def test_earlier_trials_become_precedents_when_asked_for(page, court):
    court.trial()
    page.goto("/")
    question_field(page).fill(QUESTION)
    page.get_by_role("switch", name="Use my earlier trials").click()
    start(page)
    view(page, "Exhibits")
    expect(card(page, "Exhibits")).to_contain_text("Earlier trial ·")


@pytest.mark.parametrize("speech", [True, False])
def test_voice_input_is_offered_where_the_browser_has_it(page, speech):
    page.add_init_script(
        SPEECH if speech else "window.SpeechRecognition = window.webkitSpeechRecognition = undefined"
    )
    page.goto("/")
    question_field(page).fill("Should we")
    expect(button(page, "Dictate")).to_have_count(int(speech))
    if speech:
        button(page, "Dictate").click()
        expect(question_field(page)).to_have_value("Should we hire Ana?")
