"""Whatever a file does to its parser, it costs that file alone."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil

from tests.support.court import MEMO, Process
from tests.support.documents import make_docx, make_pdf, make_xlsx
from tests.support.loopback import eventually
from tests.support.parsers import misbehave
from verdict_court.cli.terminal import scan_progress
from verdict_court.record import limits
from verdict_court.service import parser_pool


def names(court):
    return [upload["name"] for upload in court.ok("GET", "/exhibits")["exhibits"]]


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def watched(court, name, data):
    options = {"files": {"file": (name, data)}, "headers": {"Accept": "text/event-stream"}}
    with court.http.stream("POST", "/exhibits", **options) as response:
        yield (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:"))


def test_each_bad_file_among_good_ones_is_refused_with_its_cause(court):
    causes = {
        "locked.pdf": (make_pdf([MEMO], password="secret"), "password"),
        "empty.docx": (b"", "is empty"),
        "blank.txt": (b" \n\n ", "no text"),
        "blank.pdf": (make_pdf([""]), "no text"),
        "cut.xlsx": (make_xlsx({"Sheet": [["a", 1]]})[:900], "damaged"),
    }
    files = {"good.pdf": make_pdf([MEMO]), "good.docx": make_docx(["The rent is $6,000."])}
    files |= {name: data for name, (data, _) in causes.items()}
    with ThreadPoolExecutor(2) as threads:
        answers = dict(zip(files, threads.map(court.upload, files, files.values()), strict=True))

    for name, (_, cause) in causes.items():
        assert answers[name].status_code == 422
        assert answers[name].json()["detail"].startswith(name) and cause in answers[name].json()["detail"]
    assert sorted(names(court)) == ["good.docx", "good.pdf"]
    good = [answers[name].json()["exhibit_id"] for name in ("good.pdf", "good.docx")]
    assert court.trial(documents=None, exhibit_ids=good)["verdict"]


def test_a_crash_or_an_overrun_refuses_its_file_while_a_scan_goes_on(court, monkeypatch, tmp_path, caplog):
    misbehave(monkeypatch)

    def refusal(name):
        answer = court.upload(name, b"The salary is private.")
        return answer.status_code, answer.json()["detail"]

    with watched(court, "scan.pdf", bytes(tmp_path)) as events:
        assert next(events) == {"done": 0, "total": 3}
        crash, bug = refusal("crash.pdf"), refusal("bug.pdf")
        with monkeypatch.context() as tighter:
            tighter.setattr(limits, "MAX_PARSER_BYTES", 300 * 2**20)
            greedy = refusal("greedy.pdf")
        for page in (1, 2, 3):
            (tmp_path / f"page-{page}").touch()
            assert next(events) == {"done": page, "total": 3}
        assert next(events)["passages"][0]["text"] == "The rent is $6,000 a month."
    with monkeypatch.context() as tighter:
        tighter.setattr(limits, "MAX_PARSER_SECONDS", 0.2)
        endless = refusal("endless.pdf")

    assert crash[0] == 422 and crash[1].startswith(
        "crash.pdf could not be read: its reader ended with a crash"
    )
    assert bug[0] == 422 and "KeyError" in bug[1] and "salary" not in bug[1] + caplog.text
    assert greedy[0] == 413 and "more memory to read than the limit of 300 MB" in greedy[1]
    assert endless[0] == 413 and "longer to read than the limit of 0.2 s" in endless[1]
    with watched(court, "empty.pdf", b"") as events:
        assert "empty.pdf is empty" in next(events)["detail"]
    assert names(court) == ["scan.txt"]


def test_hanging_up_ends_the_reading_and_keeps_nothing(court, monkeypatch, tmp_path):
    misbehave(monkeypatch)
    with watched(court, "scan.pdf", bytes(tmp_path)) as events:
        next(events)

    eventually(lambda: has_ended(int((tmp_path / "pid").read_text())), 30, "The parser's end")
    assert names(court) == []


def test_small_text_starts_no_process_and_long_text_is_read_the_same_in_one(court):
    parser_pool.end_idle()
    before = set(psutil.Process().children())
    court.trial(exhibit_ids=[court.upload("fees.csv", b"Plan,Fee\nPro,$80\n").json()["exhibit_id"]])
    assert set(psutil.Process().children()) <= before

    text = "\n\n".join(f"Item {number} of the minutes was noted by the board." for number in range(1_200))
    trial = court.start(documents=[{"name": "minutes.txt", "text": f"{text}\n\nThe password is hunter2."}])
    passages = court.ok("GET", f"/{trial}/exhibits/E1")["passages"]
    assert set(psutil.Process().children()) - before
    assert len(passages) == 1_201 and "hunter2" not in passages[-1]["text"]


def test_no_parser_outlives_a_server_that_is_killed(model, tmp_path):
    with Process(tmp_path, model.environment) as server:
        server.ready().upload("memo.pdf", make_pdf([MEMO])).raise_for_status()
        [parser] = psutil.Process(server.process.pid).children()

    eventually(lambda: has_ended(parser.pid), 30, "The parser's end")


def test_damaged_files_are_read_or_refused_by_name(court):
    chance = random.Random(0)
    whole = {"a.pdf": make_pdf([MEMO]), "a.docx": make_docx([MEMO]), "a.xlsx": make_xlsx({"S": [["a", 1]]})}
    for name, data in [*whole.items()] * 8:
        damaged = bytearray(data[: chance.choice([None, chance.randrange(len(data))])])
        for _ in range(chance.randrange(1, 6)):
            damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        answer = court.upload(name, bytes(damaged))

        assert answer.json().get("passages") or answer.json()["detail"].startswith(name)


def test_the_terminal_counts_a_scans_pages(capsys):
    with scan_progress("lease\x1b[2J.pdf") as progress:
        progress(0, 2)
        progress(1, 2)

    assert capsys.readouterr().err.splitlines() == [
        f"lease[2J.pdf: {n} of 2 scanned pages read" for n in (0, 1)
    ]
