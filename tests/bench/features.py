"""Each feature through the API, the command and the page, on four sizes of record.

The mock model answers at once, so each figure is Verdict's own time. One part can be run alone:

python -m tests.bench.features [api] [command] [page] [memo] [contract] [book] [table]
"""

import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path

from tests.bench.rig import FILING, figure, server
from tests.bench.tables import SQL, eight_columns
from tests.browser import chromium
from tests.browser.courtroom import button, question_field, start, view
from tests.support.accounts import as_csv
from tests.support.contract import contract_pages
from tests.support.court import QUESTION, verdict
from tests.support.documents import make_pdf
from tests.support.model import MockModel
from verdict_court.settings import Settings

_RECORDS = {
    "memo": ("A memo", "memo.txt", lambda: FILING["documents"][0]["text"].encode()),
    "contract": ("25 pages", "contract.pdf", lambda: make_pdf(contract_pages(25))),
    "book": ("200 pages", "book.pdf", lambda: make_pdf(contract_pages(200))),
    "table": ("100,000 rows", "accounts.csv", lambda: as_csv(eight_columns(100_000))),
}
_OPTIONS = ["a rise for all", "a rise for new customers", "a new premium plan"]
_FOLLOW_UP, _GROUNDS = "What about churn?", "The largest reseller has now renewed."
_EXPORTS = {"json": "JSON", "markdown": "Markdown", "pdf": "PDF", "docx": "Word"}
_RULING, _ENDED = "[aria-label='The ruling']", "Export"
_ALL_SHOWN = """(signs) => signs.every((sign) =>
    sign.startsWith("[") ? document.querySelector(sign) : document.body?.textContent.includes(sign))"""
_WAITED_FOR = ("upload", "trial", "follow-up", "stress", "appeal", "compare")
"""These show their progress, and may take 5 s. The rest answer a click, and may take 1 s."""


class _Watch(dict):
    """Seconds by feature."""

    @contextmanager
    def __call__(self, feature):
        started = time.perf_counter()
        yield
        self[feature] = time.perf_counter() - started


def _api(court, file, watch):
    def heard(path, request):
        trial = court.ok("POST", path, json=request)["session_id"]
        assert court.events(trial)[-1]["data"] == {"status": "complete"}
        return trial

    with watch("upload"):
        uploaded = court.upload(file.name, file.read_bytes()).raise_for_status().json()
    filing = {"question": QUESTION, "exhibit_ids": [uploaded["exhibit_id"]]}
    with watch("estimate"):
        court.ok("POST", "/estimate", json=filing)
    with watch("trial"):
        trial = heard("/start", filing)
    with watch("open the result"):
        result = court.ok("GET", f"/{trial}/result")
    assert result["coverage"]["passages_read"] == result["coverage"]["passages_total"]
    assert (file.suffix == ".csv") == any(exhibit["origin"] == "query" for exhibit in result["exhibits"])
    with watch("follow-up"):
        court.ok("POST", f"/{trial}/followup", json={"question": _FOLLOW_UP})
    with watch("stress"):
        assert court.ok("POST", f"/{trial}/stress")["complete"]
    for export, label in _EXPORTS.items():
        with watch(f"export {label}"):
            court.get(f"/{trial}/export/{export}").raise_for_status()
    with watch("share"):
        court.ok("GET", "/shared/" + court.ok("POST", f"/{trial}/share", json={})["share_token"])
    with watch("record"):
        court.get(f"/{trial}/record").raise_for_status()
    with watch("verify"):
        assert court.ok("GET", f"/{trial}/proof")["overall_passed"]
    with watch("appeal"):
        appeal = heard(f"/{trial}/appeal", {"grounds": _GROUNDS})
    with watch("compare"):
        comparison = heard("/compare", filing | {"options": _OPTIONS})
    for other in (appeal, comparison):
        court.ok("DELETE", f"/{other}")
    with watch("erase"):
        court.ok("DELETE", f"/{trial}")


def _command(model, file, watch):
    """From a cold process. A trial includes reading its file, and an export is what it adds to the trial."""
    files = {
        "trial": "a.json",
        "export Markdown": "a.md",
        "export PDF": "a.pdf",
        "export Word": "a.docx",
        "record": "a.record.json",
    }
    with tempfile.TemporaryDirectory() as folder:
        unset = {setting.upper(): "" for setting in Settings.model_fields}
        # An installed package has its bytecode already.
        own = {"VERDICT_DATA_DIR": f"{folder}/data", "PYTHONDONTWRITEBYTECODE": ""}

        def run(*arguments):
            done = verdict(*arguments, cwd=folder, **unset | own | model.environment)
            assert done.returncode == 0, done.stderr

        with watch("upload"):
            run("exhibit", file)
        started = time.time()
        run("ask", QUESTION, "--file", file, *(f"--export={name}" for name in files.values()))
        written = [started, *(Path(folder, name).stat().st_mtime for name in files.values())]
        watch.update(zip(files, (end - begin for begin, end in pairwise(written)), strict=True))
        with watch("verify"):
            run("verify", files["record"])
        with watch("compare"):
            run("ask", QUESTION, "--file", file, *(f"--option={option}" for option in _OPTIONS))


def _page(browser, court, file, watch):
    def shown(*signs):
        """Looked for in each frame. Playwright's waits for a locator lengthen to half a second."""
        page.wait_for_function(_ALL_SHOWN, arg=list(signs))

    def download(label):
        with page.expect_download() as saved:
            button(page, label).click()
        assert saved.value.path().stat().st_size

    with browser.new_context(viewport=chromium.WIDE, base_url=court.url, reduced_motion="reduce") as profile:
        chromium.sign_in(profile, court.url, court.key)
        page = profile.new_page()
        page.goto("/")
        question_field(page).fill(QUESTION)
        with watch("upload"):
            page.locator("input[type=file]").set_input_files(file)
            shown("Read: ")
        with watch("estimate"):
            # The form first waits 0.6 s for more typing.
            shown("read every passage")
        with watch("trial"):
            start(page)
            shown(_RULING, _ENDED)
        with watch("open the result"):
            page.reload(wait_until="commit")
            shown(_RULING)
        page.get_by_label("Follow-up question").fill(_FOLLOW_UP)
        with watch("follow-up"):
            button(page, "Ask").click()
            shown("The record says this.")
        button(page, "Export").click()
        for label in _EXPORTS.values():
            with watch(f"export {label}"):
                download(label)
        page.keyboard.press("Escape")
        with watch("share"):
            button(page, "Share").click()
            button(page, "Create a link").click()
            shown("[aria-label='Share link']")
        page.keyboard.press("Escape")
        view(page, "Analysis")
        shown("Stress this ruling")
        with watch("stress"):
            button(page, "Stress this ruling").click()
            shown("With nothing changed")
        with watch("verify"):
            view(page, "Record")
            shown("Every check passed.")
        with watch("record"):
            download("Download the record")
        view(page, "Ruling")
        button(page, "Appeal").click()
        page.get_by_label("Grounds").fill(_GROUNDS)
        with watch("appeal"):
            button(page, "File the appeal").click()
            shown("Appeal of an earlier trial", _RULING, _ENDED)
        button(page, "File again").click()
        shown("Read: ")
        page.get_by_role("switch", name="Compare options").click()
        button(page, "Add an option").click()
        for number, option in enumerate(_OPTIONS, 1):
            page.get_by_label(f"Option {number}", exact=True).fill(option)
        with watch("compare"):
            start(page)
            shown("The options, ranked", _ENDED)
        button(page, "Delete").click()
        with watch("erase"):
            button(page, "Delete for good").click()
            shown("[aria-label='Search the trials']")


def _research(request):
    asks = "e1_t1" in request.prompt and "Rows counted" not in request.prompt
    return request.default(queries=[{"asks": "", "sql": SQL}]) if asks else None


def _report(way, watches):
    print(f"\n      {way:<18}" + "".join(f"{_RECORDS[record][0]:>14}" for record in watches))
    for feature in next(iter(watches.values())):
        seconds, target = [watch[feature] for watch in watches.values()], 5 if feature in _WAITED_FOR else 1
        if way == "command" and feature in ("trial", "compare"):
            target *= 2  # An upload as well.
        cells = "".join(f"{value:12.2f} s" for value in seconds)
        print(f"{'pass' if max(seconds) <= target else 'MISS'}  {feature:<18}{cells}  (at most {target} s)")
        yield max(seconds) <= target


def features(ways=("api", "command", "page"), records=tuple(_RECORDS)):
    with MockModel().running() as model, server(model.environment) as court, ExitStack() as exits:
        model.script("research", _research)
        folder = exits.enter_context(tempfile.TemporaryDirectory())
        files = {record: Path(folder, _RECORDS[record][1]) for record in records}
        for record, file in files.items():
            file.write_bytes(_RECORDS[record][2]())
        runs = {"api": (_api, court), "command": (_command, model)}
        for way in ways:
            if way == "page":
                if reason := chromium.missing():
                    yield figure(f"Ways that were not measured, as {reason}", 1, at_most=0)
                    continue
                runs[way] = (_page, exits.enter_context(chromium.launched()), court)
            (run, *given), watches = runs[way], {record: _Watch() for record in records}
            for record, watch in watches.items():
                run(*given, files[record], watch)
                model.requests.clear()
            yield from _report(way, watches)


if __name__ == "__main__":
    ways = [way for way in ("api", "command", "page") if way in sys.argv] or ["api", "command", "page"]
    sys.exit(not all(list(features(ways, [name for name in _RECORDS if name in sys.argv] or _RECORDS))))
