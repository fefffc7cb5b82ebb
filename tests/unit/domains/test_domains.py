import pytest
from hypothesis import given
from hypothesis import strategies as st

from verdict_court.domains.alternatives import options_in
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
    ("question", "options"),
    [
        ("Postgres or MongoDB?", ["Postgres", "MongoDB"]),
        ("Should we use Postgres, MySQL, or MongoDB for orders?", ["Postgres", "MySQL", "MongoDB"]),
        ("We are growing. Should we rent a van or buy one?", ["rent a van", "buy one"]),
        ("Next office: New York vs. Boston", ["New York", "Boston"]),
        ("涨价还是降价？", ["涨价", "降价"]),
        ("Should we raise prices or not?", []),
        ("Should we hire 5 or more people?", []),
        ("Does coffee or tea raise blood pressure?", []),
        ("Should we raise prices?", []),
    ],
)
def test_the_options_of_an_either_or_question(question, options):
    assert options_in(question) == options


@given(
    st.lists(
        st.sampled_from(["or", "vs", "A", "b", ",", ":", "?", "should we", "还是", "\n"]), max_size=10
    ).map(" ".join)
)
def test_offered_options_are_the_questions_own_words(question):
    assert all(option and option in " ".join(question.split()) for option in options_in(question))
