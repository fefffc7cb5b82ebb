"""What the browser tests do and look for, by the names that a user sees."""

from playwright.sync_api import expect

from tests.browser.chromium import AXE, NARROW, WIDE

_AUDIT = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const found = violations
        .filter((rule) => ["serious", "critical"].includes(rule.impact))
        .flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`));
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...found, `The page is ${scrollWidth} px wide`] : found;
}"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def question_field(page):
    return page.get_by_label("What must be decided?")


def ruling(page):
    return page.get_by_role("region", name="The ruling")


def findings(page):
    return page.get_by_role("region", name="Findings")


def point(scope, words):
    """The row of the point at issue whose question has these words."""
    return scope.get_by_role("row").filter(has=scope.page.get_by_role("rowheader", name=words))


def claim(scope, name):
    return scope.get_by_role("article", name=f"Claim {name}", exact=True)


def card(page, title):
    return page.get_by_role("heading", name=title).locator("xpath=ancestor::section[1]")


def view(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name, exact=True).click()


def attach(scope, name, content):
    scope.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    )


def start(page):
    """Returns the new trial's id."""
    button(page, "Start the trial").click()
    page.wait_for_url("**/trials/*")
    return page.url.rpartition("/")[2]


def expect_act(page, act):
    expect(page.locator("[aria-current=step]")).to_contain_text(act)


def audit(page):
    """Narrow and dark, then wide and light: axe finds nothing serious, and nothing runs off the side."""
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.get_by_text("Loading", exact=True)).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    for viewport, scheme in ((NARROW, "dark"), (WIDE, "light")):
        # With reduced motion no colour is caught halfway through its transition.
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        page.set_viewport_size(viewport)
        found = page.evaluate(_AUDIT)
        assert found == [], f"{page.url}, {scheme}: " + "\n".join(found)
