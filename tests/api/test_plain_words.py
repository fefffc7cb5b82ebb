"""Refusals and History's search, as a person meets them, and the case that a trial gives back."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from tests.support.court import MEMO, QUESTION, Client
from verdict_court.record.errors import invalid
from verdict_court.service.requests import ComparisonFiling
from verdict_court.store.searching import searchable

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", " ", "secret", "secret" * 400]),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from(["name", "text"]), inner),
    max_leaves=8,
)


def test_a_refusal_is_a_sentence_about_what_was_typed(court):
    for path, body, said in [
        ("/start", {"question": "Why?"}, "The question must have at least 5 characters."),
        ("/start", {}, "The question is missing."),
        ("/start", [], "The request must be an object with named fields."),
        ("/start", {"context": "x" * 50_001}, "The context may have at most 50,000 characters."),
        ("/start", {"web_search": "perhaps"}, "web_search must be true or false."),
        ("/start", {"review": "often"}, "review must be 'never', 'auto' or 'always'."),
        ("/compare", {"options": ["A", "B" * 301]}, "Option 2 may have at most 300 characters."),
        ("/compare", {"options": ["A", "a"]}, "The options must each have a name, and no two the same."),
        (
            "/estimate",
            {"question": "Why?", "options": ["A", "B"]},
            "The question must have at least 5 characters.",
        ),
    ]:
        sent = {"question": QUESTION} | body if body else body
        assert court.post(path, json=sent).json() == {"detail": said}


@given(st.dictionaries(st.sampled_from(list(ComparisonFiling.model_fields)), VALUES, min_size=1))
def test_no_validators_words_and_no_value_reach_a_refusal(fields):
    with pytest.raises(ValidationError) as refused:
        ComparisonFiling.model_validate(fields | {"options": [fields.get("options")]})
    said = str(invalid(refused.value.errors()))
    assert said.endswith(".") and not re.search(r"should|required|Input|String|valid|secret|\[", said)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("zurich", "ZÜRICH"),
        ("Zu\u0308rich", "Zürich"),
        ("lodz", "Łódź"),
        ("tromso", "Tromsø"),
        ("istanbul", "İstanbul"),
        ("strasse", "Straße"),
        ("da nang", "Đà Nẵng"),
        ("o'neil", "O’Neil"),
        ("αθηνα", "Αθήνα"),
    ],
)
def test_a_search_ignores_accents(typed, written):
    assert searchable(typed) == searchable(written)


def test_a_mark_that_makes_another_letter_counts():
    assert searchable("か") not in searchable("が") and searchable("하") not in searchable("한")


def test_history_is_searched_by_proposition_and_option_and_a_case_can_be_filed_again(court):
    guest = Client(court.url, court.run(court.services.stores.keys.create("guest")))
    upload = court.upload("memo.txt", MEMO.encode()).json()
    case = {
        "question": "Which provider for Zürich?",
        "context": "Cash is tight.",
        "options": ["Stripe", "Adyen"],
    }
    trial = court.ok("POST", "/compare", json=case | {"exhibit_ids": [upload["exhibit_id"]]})["session_id"]
    court.wait(trial)
    for words, total in {"zurich": 1, "stripe ADYEN": 1, "should choose": 1, "zurich paypal": 0}.items():
        assert court.ok("GET", "/sessions/history", params={"q": words})["total"] == total, words

    for grounds in ("Fees rose.", "Fees fell."):
        trial = court.ok("POST", f"/{trial}/appeal", json={"grounds": grounds})["session_id"]
        court.wait(trial)
    filed, address = court.ok("GET", f"/{trial}/filing"), f"/exhibits/{upload['exhibit_id']}"
    assert (
        filed["context"] == "Cash is tight.\n\nFees rose.\n\nFees fell."
        and filed["options"] == case["options"]
    )
    assert filed["files"] == [{"exhibit_id": upload["exhibit_id"], "name": "memo.txt", "admitted": []}]
    assert court.ok("GET", address) == upload
    assert guest.get(address).status_code == guest.get(f"/{trial}/filing").status_code == 404
