import pytest

from tests.support import replies
from tests.support.court import MEMO

OPTIONS = ["Postgres", "MongoDB", "SQLite"]
FILING = {"question": "Which database should we use?", "documents": [{"name": "memo.txt", "text": MEMO}]}


def start(court, options=OPTIONS, **fields):
    return court.ok("POST", "/compare", json=FILING | {"options": options} | fields)["session_id"]


def ranked(**merit):
    return lambda request: replies.ranking(request, merit)


def places(result):
    return [(standing["place"], standing["name"]) for standing in result["comparison"]["standings"]]


def verified(court, result):
    proof = court.ok("GET", f"/{result['decision']['id']}/proof")
    assert proof["overall_passed"], proof["summary"]
    return result


def test_options_are_argued_on_one_record_and_ranked_in_both_orders(court, model):
    model.script("ranking", ranked(MongoDB=1, Postgres=2, leave=3, SQLite=4))
    result = verified(court, court.result(start(court)))

    assert places(result) == [(1, "MongoDB"), (2, "Postgres"), (3, "Do nothing"), (4, "SQLite")]
    assert (result["proposition"], result["opposite"]) == (
        "We should choose MongoDB.",
        "We should choose Postgres.",
    )
    assert (result["verdict"]["ruling"], result["verdict"]["probability"]) == ("proceed", 0.7)
    assert [claim["id"] for claim in result["prosecutor_argument"]["claims"]] == [
        "P2.1",
        "P2.2",
        "P2.3",
        "P2.4",
    ]
    assert [item["claim_id"] for item in result["synthesis"]["responses"]] == ["D2.1", "D2.2", "D2.3", "D2.4"]
    assert [len(option["witness_reports"]) for option in result["options"]] == [3, 3, 3]
    best = result["comparison"]["standings"][0]["cells"]
    assert [(cell["criterion"], cell["rating"]) for cell in best][:2] == [
        ("Revenue", "strong"),
        ("Cost", "strong"),
    ]
    assert best[0]["citations"][0]["quote"] in MEMO
    assert [len(model.asked(act)) for act in ("research", "argument", "ranking", "vote")] == [1, 6, 2, 0]
    assert {request.prompt.split("Option one: ")[1].split("\n")[0] for request in model.asked("ranking")} == {
        "We should choose Postgres.",
        "We should leave things as they are.",
    }
    assert not any(
        "prosecutor" in request.text or "P1.1" in request.text for request in model.asked("ranking")
    )
    [listed] = court.ok("GET", "/sessions/history")["sessions"]
    assert (listed["option_count"], listed["proposition"]) == (3, "We should choose MongoDB.")


def test_a_judge_that_ranks_by_position_gives_one_tie(court, model):
    def by_position(request):
        reply = request.default(places={"one": 1, "two": 2, "three": 3, "four": 4})
        for mark in reply["marks"]:
            mark["rating"] = "strong" if mark["option"] == "one" else "weak"
        return reply

    model.script("ranking", by_position)
    result = verified(court, court.result(start(court)))

    assert {place for place, _ in places(result)} == {1}
    assert result["comparison"]["order_changed"]
    assert (result["verdict"]["ruling"], result["verdict"]["undecided_because"]) == ("undecided", "split")
    assert result["comparison"]["standings"][0]["cells"][0]["rating"] == "disputed"


@pytest.mark.parametrize(
    ("merit", "ruling", "standings"),
    [
        (
            {"Postgres": 1, "MongoDB": 1, "leave": 2},
            "undecided",
            [(1, "Postgres"), (1, "MongoDB"), (3, "Do nothing")],
        ),
        (
            {"Postgres": 3, "MongoDB": 2, "leave": 1},
            "reject",
            [(1, "Do nothing"), (2, "MongoDB"), (3, "Postgres")],
        ),
    ],
)
def test_a_tie_stays_a_tie_and_doing_nothing_can_win(court, model, merit, ruling, standings):
    model.script("ranking", ranked(**merit))
    result = verified(court, court.result(start(court, OPTIONS[:2])))

    assert (result["verdict"]["ruling"], places(result)) == (ruling, standings)


def test_the_judges_labels_become_the_options_names(court, model):
    model.script("ranking", lambda request: request.default(reasoning="Option two is best, as C1 shows."))
    rankings = court.result(start(court))["comparison"]["rankings"]

    assert [ranking["reasoning"] for ranking in rankings] == [
        "“MongoDB” is best, as P2.1 shows.",
        "“SQLite” is best, as D2.1 shows.",
    ]


def test_a_ranking_that_leaves_an_option_out_is_a_mistrial_that_resumes_without_new_arguments(court, model):
    model.script("ranking", lambda request: request.default(places={"one": 1, "two": 2}))
    trial = start(court)
    failed = verified(court, court.result(trial))
    model.script("ranking", None)
    court.ok("POST", f"/{trial}/resume")

    assert (failed["status"], failed["comparison"], failed["verdict"]) == ("error", None, None)
    assert all(option["defense_argument"] for option in failed["options"])
    assert verified(court, court.result(trial))["verdict"]["ruling"] == "proceed"
    assert len(model.asked("argument")) == 6


def test_a_reviewer_strikes_one_options_claim_alone(court, model):
    trial = start(court, review="always")
    court.wait(trial, "awaiting_review")
    court.ok("POST", f"/{trial}/review", json={"action": "approve", "strike": ["P3.1"]})
    result = verified(court, court.result(trial))

    assert [len(option["prosecutor_argument"]["struck_claims"]) for option in result["options"]] == [0, 0, 1]
    assert [request.prompt.count("Answered:") for request in model.asked("ranking")] == [5, 5]
    assert court.ok("POST", f"/{trial}/followup", json={"question": "What is the churn?"})["citations"]
    assert (
        "Ranking, best first: MongoDB > Postgres > SQLite > Do nothing" in model.asked("followup")[0].prompt
    )


@pytest.mark.parametrize(
    "options", [["One"], list("abcdef"), ["Same", "same "], ["A", " "], ["A", "x" * 301]]
)
def test_bad_options_are_refused_by_name(court, options):
    response = court.post("/compare", json=FILING | {"options": options})

    assert response.status_code == 422 and response.json()["detail"].startswith(("The options ", "Option 2 "))


def test_doing_nothing_is_not_ranked_twice_and_an_options_figure_needs_no_source(court):
    result = court.result(start(court, ["a rise of 17%", "a rise of 23%", "Do nothing"]))

    assert [name for _, name in places(result)] == ["a rise of 17%", "a rise of 23%", "Do nothing"]
    assert not court.record(result, "objection")


def test_an_either_or_question_is_offered_a_comparison(court):
    question = "Postgres or MongoDB?"

    assert court.ok("POST", "/detect-domain", json={"question": question})["either_or"]
    assert "compare them" in " ".join(court.trial(question)["advice"])
