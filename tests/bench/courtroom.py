"""What the first page weighs, and how soon a finished trial shows."""

from statistics import median

from tests.bench.rig import FILING, figure, server
from tests.browser import chromium
from tests.support.model import MockModel

_RUNS = 9
_SCRIPT_BYTES = """performance.getEntriesByType("resource")
    .filter((entry) => entry.name.endsWith(".js"))
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""
# The second frame begins once the first, which holds the ruling, has been drawn.
_NOTE_THE_RULING = """new MutationObserver((_, observer) => {
    if (!document.querySelector("[aria-label='The ruling']")) return;
    observer.disconnect();
    requestAnimationFrame(() => requestAnimationFrame(() => (window.shownAt = performance.now())));
}).observe(document, { childList: true, subtree: true })"""


def _seconds_to_ruling(browser, court, trial):
    with browser.new_context(viewport=chromium.WIDE) as profile:
        chromium.sign_in(profile, court.url, court.key)
        page = profile.new_page()
        page.add_init_script(_NOTE_THE_RULING)
        page.goto(f"{court.url}/trials/{trial}")
        return page.wait_for_function("() => window.shownAt").json_value() / 1_000


def courtroom():
    if reason := chromium.missing():
        print(f"MISS  The courtroom was not measured: {reason}.")
        return [False]
    with MockModel().running() as model, server(model.environment) as court, chromium.launched() as browser:
        trial = court.trial(**FILING)["decision"]["id"]
        page = browser.new_page()
        chromium.sign_in(page.context, court.url, court.key)
        page.goto(court.url, wait_until="networkidle")
        kilobytes = page.evaluate(_SCRIPT_BYTES) / 1_000
        page.close()
        times = [_seconds_to_ruling(browser, court, trial) for _ in range(_RUNS)]
    return [
        figure("Gzipped JavaScript that the first page loads", kilobytes, " kB", 150),
        figure(f"A finished trial shows, with an empty cache (median of {_RUNS})", median(times), " s", 1),
        figure("The slowest of those", max(times), " s"),
    ]
