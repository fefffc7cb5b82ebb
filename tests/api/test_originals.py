"""An uploaded file is kept for its owner alone, and goes when its exhibit does."""

import io
import json
from datetime import timedelta
from urllib.parse import unquote

import pytest
from PIL import Image
from sqlalchemy import func, select

from tests.support.court import MEMO, Client
from tests.support.documents import make_pdf, new_pdf
from tests.support.loopback import eventually
from verdict_court.record.base import now
from verdict_court.service.parsing import ExhibitText
from verdict_court.store import exhibits as exhibit_store
from verdict_court.store.tables import originals

SECRET = "hunter2swordfish"
NOTES = f"{MEMO}\nThe password is {SECRET}.\n".encode()


def uploaded(court, name, data):
    return court.upload(name, data).raise_for_status().json()["exhibit_id"]


def trial_on(court, *exhibit_ids):
    return court.trial(documents=None, exhibit_ids=exhibit_ids)["decision"]["id"]


def another_user(court):
    return Client(court.url, court.run(court.services.stores.keys.create("other")))


def originals_kept(court):
    count = select(func.count()).select_from(originals)
    return court.run(court.services.stores.database.read(lambda connection: connection.scalar(count)))


def test_the_original_is_its_owners_alone_and_leaves_the_files_with_its_last_trial(court, model, tmp_path):
    name = 'Umowa "zażółć" 股票; x.html'
    exhibit = uploaded(court, name, NOTES)
    trial = trial_on(court, exhibit)
    token = court.ok("POST", f"/{trial}/share", json={"include_private": True})["share_token"]
    file = court.get(f"/{trial}/exhibits/E1/file")

    assert (file.content, file.headers["content-type"]) == (NOTES, "application/octet-stream")
    kind, _, given = file.headers["content-disposition"].partition("; filename*=UTF-8''")
    assert kind.startswith("attachment;") and unquote(given) == name
    assert another_user(court).get(f"/{trial}/exhibits/E1/file").status_code == 404
    assert Client(court.url).get(f"/{trial}/exhibits/E1/file").status_code == 401
    paths = ["record", "result", "exhibits/E1", "export/json", "export/markdown?include_private=true"]
    shown = [court.get(f"/{trial}/{path}").raise_for_status().text for path in paths]
    shown += [court.get(f"/shared/{token}").text, json.dumps(court.events(trial))]
    assert not any(SECRET in text for text in [*shown, *(request.text for request in model.requests)])

    appeal = court.ok("POST", f"/{trial}/appeal", json={"grounds": "Churn has fallen."})["session_id"]
    court.wait(appeal)
    court.ok("DELETE", f"/{trial}")
    assert court.get(f"/{appeal}/exhibits/E1/file").content == NOTES
    court.ok("DELETE", f"/{appeal}")
    files = list((tmp_path / "data").glob("*.db*"))
    eventually(lambda: not any(SECRET.encode() in path.read_bytes() for path in files), 30, "The erasure")


def test_an_exhibit_with_no_file_is_downloaded_as_its_passages(court):
    trial = court.start()
    file = court.get(f"/{trial}/exhibits/E1/file")

    assert "memo.txt%20%28passages%29.txt" in file.headers["content-disposition"]
    assert all(line in file.text for line in MEMO.splitlines())
    assert court.ok("GET", f"/{trial}/exhibits/E1")["has_original"] is False
    for path in ("exhibits/E2/file", "exhibits/x/file", "passages/E1.1/picture", "passages/E1/picture"):
        assert court.get(f"/{trial}/{path}").status_code == 404


def test_the_picture_marks_the_passage_where_it_stands_on_its_page(court):
    pdf = new_pdf()
    for page in ("first", "second"):
        pdf.add_page()
        pdf.text(20, 40, f"The {page} page begins with the rent, which is $6,000 a month.")
        pdf.text(20, 220, f"The {page} page ends with the deposit, which is $18,000.")
    trial = trial_on(court, uploaded(court, "lease.pdf", bytes(pdf.output())))
    shown = court.ok("GET", f"/{trial}/exhibits/E1")
    assert ExhibitText.model_validate(shown).model_dump(mode="json") == shown
    [last] = [passage for passage in shown["passages"] if "second page ends" in passage["text"]]
    route = f"/{trial}/passages/{last['id']}/picture"
    answer = court.get(route)
    picture = Image.open(io.BytesIO(answer.content))
    _, top, _, bottom = picture.convert("HSV").getchannel("S").getbbox()

    assert (answer.headers["content-type"], picture.format) == ("image/png", "PNG")
    assert [mark["page"] for mark in last["marks"]] == [2]
    assert 213 / pdf.h < top / picture.height < 219 / pdf.h < bottom / picture.height < 225 / pdf.h
    assert "not on page 1" in court.get(f"{route}?page=1").json()["detail"]
    assert court.get(f"/{trial}/passages/E1.999/picture").status_code == 404
    assert another_user(court).get(route).status_code == 404


def test_a_large_tables_rows_reach_the_trial_and_no_browser(court):
    def accounts(swapped):
        fees = [*range(20_000)]
        fees[7_000], fees[9_000] = (9_000, 7_000) if swapped else (7_000, 9_000)
        return "Account,Fee\n" + "".join(f"C{number},{fee}\n" for number, fee in enumerate(fees))

    answers = [court.upload(f"{swapped}.csv", accounts(swapped).encode()) for swapped in (False, True)]
    trial = court.start(documents=None, exhibit_ids=[answer.json()["exhibit_id"] for answer in answers])
    stored = court.run(court.services.stores.exhibits.of_trial(trial))

    assert [len(json.loads(exhibit.document.tables[0].data)) for exhibit in stored] == [20_000, 20_000]
    assert max(len(answer.content) for answer in [*answers, court.get(f"/{trial}/exhibits/E1")]) < 10_000
    assert "C12345" not in court.run(court.services.stores.exhibits.kept(trial, 1)).document


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_uploads_that_no_trial_uses_are_listed_erased_and_expire(database, request, monkeypatch):
    url = request.getfixturevalue("postgres").new_database() if database == "postgres" else ""
    court = request.getfixturevalue("open_court")(**({"VERDICT_DATABASE_URL": url} if url else {}))
    pdf, other = make_pdf([MEMO]), another_user(court)
    spare, stale, used = (uploaded(court, name, NOTES) for name in ("spare.txt", "stale.txt", "used.txt"))
    trial = trial_on(court, used, uploaded(court, "used.pdf", pdf))

    def listed(client=court):
        found = client.ok("GET", "/exhibits")["exhibits"]
        return [(upload["name"], upload["size"], bool(upload["expires_at"])) for upload in found]

    in_use = [("used.pdf", len(pdf), False), ("used.txt", len(NOTES), False)]
    assert listed() == [("stale.txt", len(NOTES), True), ("spare.txt", len(NOTES), True), *in_use]
    assert listed(other) == [] and other.delete(f"/exhibits/{spare}").status_code == 404
    assert court.delete(f"/exhibits/{used}").status_code == 409
    assert [court.delete(f"/exhibits/{spare}").status_code for _ in range(2)] == [200, 404]

    monkeypatch.setattr(exhibit_store, "now", lambda: now() + timedelta(days=6))
    assert len(listed()) == 3
    monkeypatch.setattr(exhibit_store, "now", lambda: now() + timedelta(days=8))
    assert listed() == in_use and originals_kept(court) == 2
    refusal = court.post("/start", json={"question": "Should we sign?", "exhibit_ids": [stale]})
    assert "Upload the file again" in refusal.json()["detail"]
    assert court.get(f"/{trial}/exhibits/E2/file").content == pdf
    court.ok("DELETE", f"/{trial}")
    assert originals_kept(court) == 0


def test_a_worker_expires_uploads_that_nobody_asks_about(court, open_court, monkeypatch):
    uploaded(court, "spare.txt", NOTES)
    monkeypatch.setattr(exhibit_store, "now", lambda: now() + timedelta(days=8))
    assert originals_kept(court) == 1
    open_court()

    eventually(lambda: originals_kept(court) == 0, 30, "The expiry")
