"""What the first page weighs."""

from tests.bench.rig import figure, server
from tests.browser import chromium
from tests.support.model import MockModel

_SCRIPT_BYTES = """performance.getEntriesByType("resource")
    .filter((entry) => entry.name.endsWith(".js"))
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


def courtroom():
    if reason := chromium.missing():
        print(f"MISS  The courtroom was not measured: {reason}.")
        return [False]
    with MockModel().running() as model, server(model.environment) as court, chromium.launched() as browser:
        page = browser.new_page()
        chromium.sign_in(page.context, court.url, court.key)
        page.goto(court.url, wait_until="networkidle")
        kilobytes = page.evaluate(_SCRIPT_BYTES) / 1_000
    return [figure("Gzipped JavaScript that the first page loads", kilobytes, " kB", 150)]
