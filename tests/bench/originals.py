"""How soon a citation shows its page, and whether large files stall the server."""

import io
import random
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import httpx
import psutil
from PIL import Image

from tests.bench.rig import figure, percentile, server
from tests.browser import chromium
from tests.support.documents import long_report, make_docx, make_pdf, new_pdf, with_part
from tests.support.model import MockModel

_RUNS = 7
_SIZE = 20 * 2**20
# The second frame begins once the first, which holds the picture, has been drawn.
_CLICK_AND_WAIT = """(citation) => new Promise((resolve) => {
    const started = performance.now();
    const look = () => document.querySelector("dialog img:not([hidden])")
        ? requestAnimationFrame(() => resolve(performance.now() - started))
        : requestAnimationFrame(look);
    citation.click();
    look();
})"""


def cpu_seconds(court):
    """The server's own, and that of its parsers."""
    process = psutil.Process(court.pid)
    times = process.cpu_times()
    living = sum(sum(child.cpu_times()[:2]) for child in process.children())
    return times.user + times.system, times.children_user + times.children_system + living


def marked_page():
    if reason := chromium.missing():
        print(f"MISS  The marked page was not measured: {reason}.")
        return [False]
    with MockModel().running() as model, server(model.environment) as court, chromium.launched() as browser:
        uploaded = court.upload("report.pdf", make_pdf(long_report(200, 140))).raise_for_status().json()
        trial = court.trial(documents=None, exhibit_ids=[uploaded["exhibit_id"]])["decision"]["id"]
        page, first, later = browser.new_page(viewport=chromium.WIDE), [], []
        chromium.sign_in(page.context, court.url, court.key)
        before = sum(cpu_seconds(court))
        for _ in range(_RUNS):
            page.goto(f"{court.url}/trials/{trial}/proceedings", wait_until="networkidle")
            citations = page.get_by_role("button", name="report.pdf, page")
            for times, citation in ((first, citations.first), (later, citations.last)):
                times.append(citation.evaluate(_CLICK_AND_WAIT) / 1_000)
                page.keyboard.press("Escape")
                page.wait_for_function("() => !history.state")
        cpu = (sum(cpu_seconds(court)) - before) / _RUNS
    return [
        figure(
            f"A 200-page PDF's marked page, at the first click (median of {_RUNS})", median(first), " s", 0.5
        ),
        figure("The slowest of those", max(first), " s"),
        figure("At a later click", median(later), " s", 0.5),
        figure("The server's CPU time for the trial's page and both clicks", cpu, " s"),
    ]


def _large_files():
    """A table at its limit of rows, and three documents with much text and more pictures."""
    chance, pages = random.Random(0), long_report(900, 140)
    rows = (
        f"C{row:06},{chance.randrange(10, 999)},2026-{chance.randrange(1, 13):02}-15,{chance.randbytes(41).hex()}"
        for row in range(199_999)
    )
    pdf, photo = new_pdf(), io.BytesIO()
    for text in pages:
        pdf.add_page()
        pdf.multi_cell(0, 5, text, align="L")
    Image.frombytes("RGB", (2_600, 2_600), chance.randbytes(3 * 2_600**2)).save(
        photo, "PNG", compress_level=0
    )
    pdf.image(photo, w=40)
    html = "".join(f"<p>{text}</p><img src='data:image/png;base64,{'A' * 21_000}'>" for text in pages)
    return {
        "accounts.csv": "\n".join(["Account,Fee,Renews,Reference", *rows]).encode(),
        "report.pdf": bytes(pdf.output()),
        "report.docx": with_part(make_docx(pages), "word/media/photo.bin", [chance.randbytes(_SIZE)]),
        "report.html": html.encode(),
    }


def large_uploads():
    files, waits = _large_files(), []
    assert all(0.95 * _SIZE < len(data) < 1.2 * _SIZE for data in files.values())
    with (
        MockModel().running() as model,
        server(model.environment) as court,
        httpx.Client(base_url=court.url, trust_env=False) as monitor,
        ThreadPoolExecutor(len(files)) as threads,
    ):
        court.http.timeout, before, began = 600, cpu_seconds(court), time.monotonic()
        uploads = [threads.submit(court.upload, name, data) for name, data in files.items()]
        while not all(upload.done() for upload in uploads):
            started = time.perf_counter()
            monitor.get("/health").raise_for_status()
            waits.append((time.perf_counter() - started) * 1_000)
            time.sleep(0.05)
        seconds, after = time.monotonic() - began, cpu_seconds(court)
        for upload in uploads:
            assert upload.result().status_code == 200, upload.result().text
    return [
        figure("/health at p99, while four 20 MB files are read", percentile(waits, 0.99), " ms", 250),
        figure(f"The slowest of those {len(waits)}", max(waits), " ms"),
        figure("Reading all four", seconds, " s"),
        figure("CPU time of the server", after[0] - before[0], " s"),
        figure("CPU time of its parsers", after[1] - before[1], " s"),
    ]
