import pytest

from verdict_court.domains.alternatives import is_either_or
from verdict_court.domains.detection import detect
from verdict_court.domains.library import Library


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path)


def test_nine_domains_choose_among_five_skills(library):
    assert (len(library.domains), len(library.skills), library.problems) == (9, 5, [])
    assert {skill for domain in library.domains.values() for skill in domain.skills} == set(library.skills)


@pytest.mark.parametrize(
    ("question", "domain"),
    [
        ("Should our doctor visit the factory?", "medical"),
        ("Should we hire a CTO?", "hiring"),
        ("Postgres or MongoDB?", "technology"),
        ("Should we sign the contract?", "legal"),
        ("我们应该涨价吗？", "business"),
    ],
)
def test_a_domain_is_guessed_from_whole_words(library, question, domain):
    assert detect(library.domains.values(), question, None).domain == domain


@pytest.mark.parametrize(
    ("question", "offered"),
    [
        ("Postgres or MongoDB?", True),
        ("Should we use Postgres, MySQL, or MongoDB for orders?", True),
        ("We are growing. Should we rent a van or buy one?", True),
        ("Next office: New York vs. Boston", True),
        ("涨价还是降价？", True),
        ("Should we launch before or after the fair?", True),
        ("Should we lease or buy on or before 1 March?", True),
        ("Should we launch on or before 1 March?", False),
        ("Should we price at or under $50?", False),
        ("Should we raise prices or not?", False),
        ("Should we hire 5 or more people?", False),
        ("Does coffee or tea raise blood pressure?", False),
        ("Should we raise prices?", False),
    ],
)
def test_a_comparison_is_offered_for_a_choice(question, offered):
    assert is_either_or(question) is offered
