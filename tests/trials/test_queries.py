"""A figure over a table comes from all of its rows, by a query that code ran."""

import re

import pytest

from tests.support.accounts import accounts, as_csv
from tests.support.forgery import events, failed_checks, resealed

ROWS = accounts(600)
SMALL = [row for row in ROWS if row["Segment"] == "Small"]
CHURN = f"{100 * sum(row['Cancelled'] == 'yes' for row in SMALL) / len(SMALL):.1f}%"
SHARE = f"{100 * sum(r['Monthly fee'] for r in SMALL) / sum(r['Monthly fee'] for r in ROWS):.1f}%"
FACT = f"Of the small accounts {CHURN} have cancelled, and they bring {SHARE} of billings."
SQL = (
    "SELECT 100 * sum(cancelled = 'yes') / count(*) AS churn, 100 * sum(monthly_fee) / "
    "(SELECT sum(monthly_fee) FROM e1_t1) AS share FROM e1_t1 WHERE segment = 'Small'"
)
ASKS = "Churn and share of billings of the small accounts"


def on_the_table(court, question="Should we drop the small accounts?"):
    uploaded = court.upload("accounts.csv", as_csv(ROWS)).json()
    return court.trial(question, documents=[], exhibit_ids=[uploaded["exhibit_id"]])


def results_in(request):
    return [name for name, text in request.passages.items() if "Rows counted" in text]


def asking(sql, then):
    def reply(request):
        if found := results_in(request):
            return then(request, found)
        return request.default(queries=[{"asks": ASKS, "sql": sql(request) if callable(sql) else sql}])

    return reply


def finding(request, found):
    reply = request.default()
    reply["findings"]["one"] = {"finding": FACT, "passage_ids": found, "status": "answered"}
    return reply


def claim(request, found):
    return request.default(claims=[{"statement": FACT, "passage_ids": found, "confidence": 0.9}])


def test_a_rule_that_needs_two_figures_over_600_rows_gets_both_exactly(court, model):
    model.script("research", asking(SQL, finding))
    result = on_the_table(court)
    trial = result["decision"]["id"]

    [citation] = result["points"][0]["citations"]
    assert result["points"][0]["finding"] == FACT and not court.record(result, "objection")
    query = citation["query"]
    assert (query["asks"], query["sql"], query["rows_counted"], query["rows_total"]) == (
        ASKS,
        SQL,
        len(SMALL),
        600,
    )
    assert result["exhibits"][-1]["origin"] == "query"
    assert result["coverage"]["passages_read"] == result["coverage"]["passages_total"] < 20
    assert all(citation["passage_id"] in vote.passages for vote in model.asked("vote"))
    assert not any("C0412" in request.text for request in model.requests)

    record = court.ok("GET", f"/{trial}/record")
    assert not failed_checks(record)
    events(record, "exhibit_added")[0]["data"]["document"]["query"]["sql"] = SQL.replace("Small", "Large")
    assert "queries" in failed_checks(resealed(record))

    probes = court.ok("POST", f"/{trial}/stress")["probes"]
    assert [probe["target"] for probe in probes if probe["change"] == "without_exhibit"] == ["E1"]
    assert any(not vote.passages and FACT not in vote.prompt for vote in model.asked("vote"))

    appeal = court.ok("POST", f"/{trial}/appeal", json={"grounds": "Support costs were left out."})[
        "session_id"
    ]
    assert court.result(appeal)["verdict"] and court.ok("GET", f"/{appeal}/proof")["overall_passed"]


def test_each_advocate_asks_for_itself_and_the_data_witness_and_a_follow_up_ask_too(court, model):
    def own_query(request):
        return SQL + (" AND seats > 0" if request.side == "defense" else "")

    def testimony(request):
        if "<tables>" in request.prompt and "Median" not in request.prompt:
            return request.default(queries=[{"asks": "", "sql": "SELECT median(seats) FROM e1_t1"}])
        return None

    def follow_up(request):
        if found := [name for name, text in request.passages.items() if "Highest Seats" in text]:
            return {"passage_ids": found, "answer": "The most seats are 40."}
        return request.default(queries=[{"asks": "Most seats", "sql": "SELECT max(seats) FROM e1_t1"}])

    model.script("argument", asking(own_query, claim))
    model.script("testimony", testimony)
    model.script("followup", follow_up)
    result = on_the_table(court)
    trial = result["decision"]["id"]
    answer = court.ok("POST", f"/{trial}/followup", json={"question": "What is the most seats?"})

    assert [result[f"{side}_argument"]["claims"][0]["statement"] for side in ("prosecutor", "defense")] == [
        FACT
    ] * 2
    assert not any("seats > 0" in r.text for r in model.requests if r.side == "prosecutor")
    asked_by = {call["agent"] for call in court.record(result, "tool_call") if call["data"]["tool"] == "sql"}
    assert asked_by == {"prosecutor", "defense", "witness_data"}
    assert answer["citations"][0]["query"]["rows_counted"] == 600
    assert court.ok("GET", f"/{trial}/proof")["overall_passed"]


def test_a_wrong_query_is_objected_to_and_repaired(court, model):
    model.script("research", asking(lambda r: SQL if r.is_repair else SQL.replace("Small", "SMB"), finding))
    result = on_the_table(court)

    [objection] = court.record(result, "objection")
    assert "whose values are" in objection["content"] and result["points"][0]["finding"] == FACT


@pytest.mark.parametrize("sql", ["SELECT 14.2 AS churn FROM e1_t1", "DELETE FROM e1_t1"])
def test_a_query_that_is_never_mended_launders_nothing_and_the_trial_goes_on(court, model, sql):
    def research(request):
        reply = request.default(queries=[{"asks": "Churn is 14.2%", "sql": sql}])
        reply["findings"]["one"]["finding"] = "Churn is 14.2%."
        return reply

    model.script("research", research)
    result = on_the_table(court)

    assert result["verdict"] and len(result["exhibits"]) == 1
    assert not any("14.2" in request.text for request in model.requests if request.act != "research")


def test_a_row_that_the_question_names_is_found_and_can_be_cited(court, model):
    on_the_table(court, "Should we keep account C0412?")

    for request in model.asked("research") + model.asked("vote"):
        assert any(re.match("Row: 414; Account: C0412;", text) for text in request.passages.values())


def test_a_small_model_fills_in_a_form_and_is_offered_no_sql(open_court, model):
    model.script("table_form", {"column": "Cancelled", "groups": "Segment"})
    court = open_court(VERDICT_SMALL_STEPS="1")
    result = on_the_table(court)

    assert not any(
        "<tables>" in request.prompt or "\nqueries:" in request.prompt for request in model.requests
    )
    assert all(f"Cancelled yes›: {CHURN[:-1]}" in vote.prompt for vote in model.asked("vote"))
    assert court.ok("GET", f"/{result['decision']['id']}/proof")["overall_passed"]


def test_a_prompt_that_holds_some_rows_of_a_table_says_that_they_are_a_sample(open_court, model):
    court = open_court(VERDICT_EVIDENCE_TOKENS="1000")
    court.trial(documents=[], exhibit_ids=[court.upload("few.csv", as_csv(ROWS[:150])).json()["exhibit_id"]])

    sampled = [r for r in model.requests if r.act != "check" and 0 < r.prompt.count("Account: C") < 150]
    assert sampled and all("only a sample" in request.prompt for request in sampled)
