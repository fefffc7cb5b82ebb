"""Each stated limit is refused with its name, by a server that may take little more memory than it started with."""

from itertools import repeat
from socket import create_connection

import psutil
import pytest

from tests.support.court import QUESTION, Process
from tests.support.documents import make_docx, make_pdf, with_part

MEGABYTE = 2**20
HEADROOM = 250 * MEGABYTE


def filing(**fields):
    return {"url": "/start", "json": {"question": QUESTION} | fields}


def upload(name, data):
    return {"url": "/exhibits", "files": {"file": (name, data)}}


def endless(url, content_type, opening):
    """A gigabyte that does not say how long it is."""

    def chunks():
        yield opening
        yield from repeat(b"word " * 200_000, 1_000)

    return {"url": url, "content": chunks(), "headers": {"Content-Type": content_type}}


def requests_past_a_limit():
    def text(characters):
        return {"name": "a.txt", "text": "word " * (characters // 5)}

    file_part = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n'
    yield "5 characters", filing(question="Why?")
    yield "5 characters", filing(question="  Why?  ")
    yield "2,000 characters", filing(question="?" * 2_001)
    yield "50,000 characters", filing(context="x" * 50_001)
    yield "20 items", filing(documents=[text(50)] * 21)
    yield "20 items", filing(documents=[text(5)] * 200_000)
    yield "20 files", filing(documents=[text(50)] * 11, exhibit_ids=list("abcdefghij"))
    yield "5,000,000 characters", filing(documents=[text(2_600_000)] * 2)
    yield "5,000,000 characters", filing(documents=[text(4_000_000)] * 10)
    yield "5,000,000 characters", endless("/start", "application/json", b'{"question": "')
    yield "5,000,000 characters", upload("a.txt", b"word " * 1_200_000)
    yield "25 MB", upload("a.txt", b"w" * (25 * MEGABYTE + 1))
    yield "25 MB", upload("a.txt", b"w" * 60 * MEGABYTE)
    yield "25 MB", endless("/exhibits", "multipart/form-data; boundary=b", file_part)
    yield "1,000", upload("a.pdf", make_pdf(["A page."] * 1_001))
    yield (
        "200 MB",
        upload("a.docx", with_part(make_docx(["Text."]), "word/big.xml", repeat(b" " * MEGABYTE, 201))),
    )
    yield "1 MB", {"url": "/session", "json": {"key": "k" * 2 * MEGABYTE}}


@pytest.mark.skipif(
    not hasattr(psutil.Process, "rlimit"), reason="A running process can be capped only on Linux"
)
def test_each_limit_is_refused_by_name_under_a_memory_cap(model, tmp_path):
    with Process(tmp_path, model.environment) as server:
        client, process = server.ready(), psutil.Process(server.process.pid)
        client.trial()
        cap = process.memory_info().data + HEADROOM
        process.rlimit(psutil.RLIMIT_DATA, (cap, cap))
        for limit, request in requests_past_a_limit():
            before = sum(process.cpu_times()[:2])
            response = client.post(**request)

            assert response.status_code in (413, 422) and limit in response.json()["detail"], (
                limit,
                response.text,
            )
            assert len(response.content) < 500
            # The server's own processor time, which a busy machine does not stretch.
            assert sum(process.cpu_times()[:2]) - before < 5, limit

        assert client.trial("?" * 2_000, context="Sales rose. " * 4_166)["status"] == "complete"


def test_a_filing_that_arrives_slowly_does_not_keep_others_waiting(court):
    with create_connection(("127.0.0.1", court.http.base_url.port)) as slow:
        head = f"POST /api/verdict/start HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {court.key}"
        slow.sendall(f"{head}\r\nContent-Length: 100\r\n\r\n{{".encode())

        assert court.trial()["status"] == "complete"


def test_a_body_that_is_no_filing_gets_a_message(court):
    for body in ("", "{", "[]", "[" * 100_000, '{"question": NaN}', b"\xff\xfe{", "1" * 5_000):
        response = court.post("/start", content=body, headers={"Content-Type": "application/json"})

        assert response.status_code in (400, 422) and isinstance(response.json()["detail"], str), body[:20]
