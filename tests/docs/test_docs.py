import re

import pytest
import yaml

from tests.docs import reference
from tests.docs.pages import DOCS, PAGES, blocks, text_of
from verdict_court.guards.guard import Guard
from verdict_court.plugins import built_in
from verdict_court.record.guidance import Skill
from verdict_court.settings import Settings
from verdict_court.tools.config import Outside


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


def test_the_readme_lists_every_page_and_the_manual_every_guard():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of(PAGES[0])] == []
    table = text_of("how-it-works.md").partition("## Guards")[2].partition("### Figures")[0]
    listed = set(re.findall(r"^\| `(\w+)`", table, re.M))
    assert listed == {"schema", *(guard.name for guard in built_in("verdict_court.guards", Guard))}


def test_the_example_settings_are_real_and_change_nothing():
    example = DOCS.parent / ".env.example"

    assert {name.lower() for name in re.findall(r"^(\w+)=", text_of(example), re.M)} <= set(
        Settings.model_fields
    )
    assert Settings(_env_file=example) == Settings(_env_file=None)


def test_the_yaml_examples_load():
    skill, tools = blocks("extending.md", "yaml")
    tools = tools.replace("our_crm:accounts", "tests.support.outside:echo")

    assert Outside.model_validate(yaml.safe_load(tools)).roles["research"].permits("wiki.search")
    assert Skill.model_validate(yaml.safe_load(skill)).examples


def test_each_setting_that_a_page_names_exists():
    named = {name for page in PAGES for name in re.findall(r"VERDICT_[A-Z_]+", text_of(page))}
    read_elsewhere = {"VERDICT_MODELS_DIR", "VERDICT_PUBLISH"}

    assert named - {name.upper() for name in Settings.model_fields} == read_elsewhere


def test_each_page_that_the_source_names_exists():
    root = DOCS.parent
    sources = [root / ".env.example", *root.glob("backend/**/*.py"), *root.glob("frontend/src/**/*.ts*")]
    named = {page for source in sources for page in re.findall(r"\bdocs/([\w-]+\.md)", text_of(source))}

    assert named and named <= {page.name for page in PAGES}
