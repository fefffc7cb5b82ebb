"""The system's Chromium, driven by Playwright."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
AXE = ROOT / "frontend/node_modules/axe-core/axe.min.js"
WIDE, NARROW = {"width": 1280, "height": 900}, {"width": 375, "height": 740}


def missing():
    """What a browser test needs and this machine lacks, if anything."""
    if not shutil.which("chromium"):
        return "chromium is not installed"
    if not (AXE.is_file() and (ROOT / "backend/verdict_court/api/static/index.html").is_file()):
        return "the courtroom is not built: run `npm ci && npm run build` in frontend/"
    return None


def sign_in(context, url, key):
    assert context.request.post(f"{url}/api/verdict/session", data={"key": key}).ok


@contextmanager
def launched():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--disable-gpu", "--disable-quic", "--no-proxy-server"],
        )
        try:
            yield browser
        finally:
            browser.close()
