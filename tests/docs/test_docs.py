import json
import re
import shlex

import pytest
import yaml

from tests.docs import reference
from tests.support.court import MEMO
from tests.support.documents import make_pdf
from verdict_court.guards.guard import Guard
from verdict_court.plugins import built_in
from verdict_court.record.guidance import Skill
from verdict_court.settings import Settings
from verdict_court.tools.config import Outside

DOCS = reference.PAGE.parent
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


def text_of(page):
    return (DOCS / page).read_text(encoding="utf-8")


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", text_of(page), re.S)[1]


def test_the_reference_is_what_the_program_says():
    assert text_of("reference.md") == reference.render(), "Run: python -m tests.docs.reference"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


def test_the_readme_lists_every_page_and_the_guards_page_every_guard():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of(PAGES[0])] == []
    listed = set(re.findall(r"^\| `(\w+)`", text_of("guards.md").partition("## Figures")[0], re.M))
    assert listed == {"schema", *(guard.name for guard in built_in("verdict_court.guards", Guard))}


def test_the_example_settings_are_real_and_change_nothing():
    example = DOCS.parent / ".env.example"

    assert {name.lower() for name in re.findall(r"^(\w+)=", text_of(example), re.M)} <= set(
        Settings.model_fields
    )
    assert Settings(_env_file=example) == Settings(_env_file=None)


def test_the_yaml_examples_load():
    tools = block("outside.md", "yaml").replace("our_crm:accounts", "tests.support.outside:echo")

    assert Outside.model_validate(yaml.safe_load(tools)).roles["research"].permits("wiki.search")
    assert Skill.model_validate(yaml.safe_load(block("extending.md", "yaml"))).examples


def test_the_curl_examples_work(court):
    exhibit = court.upload("memo.pdf", make_pdf([MEMO])).json()["exhibit_id"]
    trial = ""
    for page, field in [("api.md", "session_id"), ("calibration.md", "note"), ("appeals.md", "session_id")]:
        [words] = [
            shlex.split(line) for line in block(page, "sh").replace("\\\n", "").splitlines() if " -d " in line
        ]
        path = re.sub(r"^(\$API|.*/api/verdict)", "", words[2]).replace("SESSION_ID", trial)
        answer = court.ok("POST", path, json=json.loads(words[words.index("-d") + 1].replace("…", exhibit)))
        trial = answer["session_id"]

        assert answer[field] and court.result(trial)["verdict"]["grounded"]
