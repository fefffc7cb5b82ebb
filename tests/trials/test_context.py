"""The question is tried as it was meant, and every role reads the context as it was written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import replies
from tests.support.contract import contract
from verdict_court.evidence.reading import read_text
from verdict_court.record.profile import ModelProfile
from verdict_court.runtime.casefile import CaseFile, admit
from verdict_court.runtime.sections import pinned
from verdict_court.runtime.view import View

SENTENCES = [
    "We are the Client.",
    "We are rather short of cash.",
    "Our preference shares carry a veto.",
    "We don't want to renew.",
]
PROFILES = pytest.mark.parametrize("small", ["0", "1"], ids=["full", "small"])


def arguing(requests):
    """A check reads a fact beside its own passages alone."""
    return [request for request in requests if request.act != "check"]


@PROFILES
def test_the_context_and_then_the_grounds_are_in_every_prompt(open_court, model, small):
    court = open_court(VERDICT_SMALL_STEPS=small)
    trial = court.trial("Should we sign?", context=" ".join(SENTENCES), documents=[contract(23)])["decision"][
        "id"
    ]
    court.ok("POST", f"/{trial}/followup", json={"question": "Why so?"})
    first = len(model.requests)
    court.wait(
        court.ok("POST", f"/{trial}/appeal", json={"grounds": "I wish we had been heard."})["session_id"]
    )

    assert {request.act for request in model.requests} >= {
        "framing",
        "pointer" if small == "1" else "reading",
        "testimony",
        "vote",
        "plan",
    }
    assert all(sentence in request.prompt for request in arguing(model.requests) for sentence in SENTENCES)
    assert all("I wish we had been heard." in request.prompt for request in arguing(model.requests[first:]))


@given(
    st.lists(
        st.from_regex(r"[A-Za-z0-9éßяλ股票$€%,;:()'-]{1,12}[.?!]?", fullmatch=True), min_size=1, max_size=150
    )
)
def test_every_word_of_a_context_is_shown_in_its_order(words):
    words = ["We", *words]
    context = read_text("Your context", " ".join(words), str, origin="context")
    casefile = CaseFile([admit(1, context, [])])
    lines = View(casefile.record, pinned(casefile, ModelProfile(window=100_000))).text().splitlines()

    shown = "".join(line.partition("] ")[2] for line in lines if line.startswith("[E1."))
    assert shown.replace(" ", "") == "".join(words)


def test_a_very_long_context_has_its_start_pinned_and_the_rest_read(open_court, model):
    context = "We are the Client.\n\n" + contract(15)["text"] + "\n\nWe close in May."
    result = open_court(VERDICT_CONTEXT_TOKENS="8000").trial("Should we sign?", context=context, documents=[])

    assert all("We are the Client." in request.prompt for request in arguing(model.requests))
    assert sum("We close in May." in request.prompt for request in model.asked("reading")) == 1
    assert "context is too long" in result["errors"][0] and not result["coverage"]["unread"]


@PROFILES
@pytest.mark.parametrize(
    "question",
    [
        "Should we drop Postgres and adopt X?",
        "Should we avoid layoffs by subletting?",
        "Should we hire Dr. Patel?",
    ],
)
def test_only_the_model_restates_the_question(open_court, model, small, question):
    worded = {"proposition": "The step is right.", "opposite": "We should not take the step."}
    model.script("framing", lambda request: request.default(**worded, neutral_question="Is the step right?"))
    result = open_court(VERDICT_SMALL_STEPS=small).trial(question)

    assert f"Question: {question}\n" in model.asked("framing")[0].prompt
    put = ["Is the step right?"] if small == "1" else worded.values()
    assert all(words in vote.prompt for vote in model.asked("vote") for words in put)
    assert result["proposition"] == worded["proposition"]


@PROFILES
def test_one_fact_can_outweigh_any_amount_of_good_news(open_court, model, small):
    forbidding = "The regulator has forbidden it."
    news = [f"Sales grew again in the {region}." for region in ("north", "south", "east", "west")]
    model.script(
        "vote", lambda request: replies.vote(request, "opposite") if forbidding in request.prompt else None
    )
    result = open_court(VERDICT_SMALL_STEPS=small).trial(
        documents=[{"name": "news.txt", "text": "\n\n".join([*news, forbidding])}]
    )

    assert result["verdict"]["ruling"] == "reject"
    assert len({vote.prompt for vote in model.asked("vote")}) == len(result["verdict"]["votes"]) == 2
    heard = ["\nA1: ", "\nB1: "] if small == "1" else ["Witness, ", "Findings"]
    assert all(part in vote.prompt for vote in model.asked("vote") for part in heard)
    assert all(
        (v.prompt.index("\nA1") < v.prompt.index("<passages>")) == (small == "1") for v in model.asked("vote")
    )


def test_a_small_model_is_asked_again_for_a_framing_that_a_strike_would_empty(open_court, model):
    invented = "We should raise prices, and so gain $12,345."
    model.script(
        "framing", lambda request: None if request.is_repair else request.default(proposition=invented)
    )

    assert (
        open_court(VERDICT_SMALL_STEPS="1").trial()["proposition"]
        == "We should raise prices for new customers."
    )


def test_a_statement_that_comes_with_its_reasons_is_objected_to(court, model):
    loaded = "We should not raise prices, as churn is high, our resellers may leave us, and the billing is too old."
    model.script("framing", lambda request: None if request.is_repair else request.default(opposite=loaded))
    result = court.trial()

    assert "give no reasons" in court.record(result, "objection")[0]["content"]
    assert result["opposite"] == "We should not raise prices for new customers."
