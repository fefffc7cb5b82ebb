import json

from tests.support import replies
from tests.support.reports import docx_text, pdf_pages
from verdict_court.verifier.verify import prove

DOWNLOADS = ["export/markdown", "export/pdf", "export/docx", "export/json", "record", "proof"]


def test_a_trial_downloads_in_every_format_and_its_record_is_proved(court):
    result = court.trial()
    trial = result["decision"]["id"]
    markdown, pdf, word, as_json, record, proof = (court.get(f"/{trial}/{paper}") for paper in DOWNLOADS)

    for text in (markdown.text, " ".join(pdf_pages(pdf.content)), docx_text(word.content)):
        assert result["verdict"]["reasoning"] in text and result["record_hash"] in text
    assert as_json.json() == record.json()["result"] == result
    assert record.json()["events"] == court.events(trial)
    assert pdf.headers["content-type"] == "application/pdf"
    for response, suffix in zip(
        (markdown, pdf, word, record), ("md", "pdf", "docx", "record.json"), strict=True
    ):
        assert (
            response.headers["content-disposition"] == f'attachment; filename="verdict-{trial[:8]}.{suffix}"'
        )
    assert proof.json()["overall_passed"]
    assert proof.json() == json.loads(prove(record.content).model_dump_json())

    unknown = court.get(f"/{trial}/export/xlsx")
    assert unknown.status_code == 404 and "pdf" in unknown.json()["detail"]


def test_a_trial_that_has_not_ended_has_no_papers_yet(court):
    trial = court.start(review="always")
    court.wait(trial, "awaiting_review")

    assert {court.get(f"/{trial}/{paper}").status_code for paper in DOWNLOADS} == {202}


def test_what_comes_after_the_ruling_is_in_the_report_and_leaves_the_record_alone(court, model):
    trial = court.trial()["decision"]["id"]
    record = court.get(f"/{trial}/record").content
    answer = court.ok("POST", f"/{trial}/followup", json={"question": "What about churn?"})["answer"]
    model.script("vote", lambda request: None if request.passages else replies.vote(request, "opposite"))
    stress = court.ok("POST", f"/{trial}/stress")
    court.ok("POST", f"/{trial}/outcome", json={"proposition_held": False, "note": "Both resellers left."})
    report = court.get(f"/{trial}/export/docx?include_private=true")
    memo, _, rest = docx_text(report.content).partition("\nThe plan\n")

    assert stress["summary"] in memo
    assert "Without memo.txt\nFLIPS: Reject" in rest
    assert answer in rest and "did not hold" in rest and "Both resellers left." in rest
    assert court.get(f"/{trial}/record").content == record


def test_an_installed_package_adds_a_format(court, tmp_path, monkeypatch):
    (tmp_path / "plain_report.py").write_text(
        "from verdict_court.exports.export import Export\n"
        "PROVIDES = [Export('text', ('.txt',), 'text/plain', lambda report: report.title.encode())]"
    )
    info = tmp_path / "plain_report-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: plain-report\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[verdict_court.exports]\ntext = plain_report\n")
    monkeypatch.syspath_prepend(tmp_path)
    decision = court.trial()["decision"]

    assert court.get(f"/{decision['id']}/export/text").text == decision["question"]


def test_papers_are_rate_limited(open_court):
    court = open_court(VERDICT_RATE_LIMIT="1")
    trial = court.trial()["decision"]["id"]

    assert [court.get(f"/{trial}/record").status_code for _ in range(11)] == [200] * 10 + [429]
