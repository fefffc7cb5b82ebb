"""The whole record is read, and "there is none" stands only if it was."""

import pytest

from tests.support import replies
from tests.support.contract import contract, contract_pages, pointing_at
from tests.support.court import MEMO
from tests.support.documents import make_pdf
from tests.support.model import Refusal
from verdict_court.runtime import sections
from verdict_court.runtime.view import PART, WHOLE

SIGN = "Should we sign?"
CAP = "15. Neither party answers for more than the fees paid in the preceding twelve months."
NO_CAP = {
    "statement": "There is no liability cap.",
    "passage_ids": [],
    "absent": "a limit on liability",
    "confidence": 0.9,
}


def shown(requests):
    return {name for request in requests for name in request.passages}


def nothing_found(request):
    silent = {"passage_ids": [], "finding": "The contract has no such clause.", "status": "not_found"}
    return request.default(findings=dict.fromkeys(replies.points(request), silent))


def denying_the_cap(request):
    return (
        request.default(claims=[NO_CAP, *request.default()["claims"][:1]])
        if request.side == "defense"
        else None
    )


def finding_the_cap(request):
    names = [name for name, text in request.passages.items() if text == CAP]
    return request.default(present=True, passage_ids=names, finding="The fees bound it.") if names else None


@pytest.fixture
def slow_reader(open_court, model, monkeypatch):
    """A court with the time for one section, so that a reading is partial."""
    monkeypatch.setattr(sections, "READING_SECONDS", 0.2)
    monkeypatch.setattr(sections, "sections_at_once", lambda profile, tokens: 1)
    monkeypatch.setattr(sections, "seconds_a_call", lambda profile, read, written: 70)
    model.latency = 0.25
    return open_court()


def test_a_record_that_fits_is_shown_whole_with_no_reading_of_sections(court, model):
    result = court.trial()

    assert not model.asked("reading") and all(WHOLE in r.prompt for r in model.requests if r.act != "check")
    assert result["coverage"] == {"passages_read": 6, "passages_total": 6, "unread": []}
    assert [point["status"] for point in result["points"]] == ["answered"] * 3
    assert all(point["citations"][0]["quote"] in MEMO for point in result["points"])


def test_a_sentence_on_page_140_of_200_that_shares_no_word_with_the_question_reaches_the_vote(court, model):
    deciding = "Any occupation by a third party forfeits the tenancy."
    model.script("reading", pointing_at(lambda text: deciding in text))
    exhibit = court.upload("lease.pdf", make_pdf(contract_pages(200, page_140=deciding))).json()
    result = court.trial("Should we sublet upstairs?", documents=[], exhibit_ids=[exhibit["exhibit_id"]])
    progress = [event["data"] for event in court.record(result, "section_read")]

    total = len(exhibit["passages"])
    assert result["coverage"] == {"passages_read": total, "passages_total": total, "unread": []}
    assert sum(len(request.passages) for request in model.asked("reading")) == total
    assert [deciding in vote.prompt and PART in vote.prompt for vote in model.asked("vote")] == [True, True]
    assert [c["locator"] for step in progress for found in step["found"] for c in found] == ["page 140"]
    assert progress[-1]["passages_read"] == total and progress[0]["place"].endswith("of 200")


def test_a_point_with_few_passages_is_not_crowded_out_by_one_with_many(open_court, model):
    def read(request):
        rare = [name for name, text in request.passages.items() if text == CAP]
        many = {"point": "one", "passage_ids": list(request.passages)[:20]}
        return {"found": [many, {"point": "three", "passage_ids": rare}]}

    model.script("reading", read)
    open_court(VERDICT_EVIDENCE_TOKENS="1000").trial(SIGN, documents=[contract(60, page_58=CAP)])

    assert all(CAP in request.prompt for request in model.asked("research") + model.asked("argument"))


def test_all_roles_share_the_start_of_their_prompts(court, model):
    court.trial(SIGN, context="We are the Client.", documents=[contract(25)])

    later = [
        request
        for request in model.requests
        if request.act not in ("framing", "reading", "research", "check")
    ]
    assert len({request.text.partition("</passages>")[0] for request in later}) == 1


@pytest.mark.parametrize("pages", [2, 23])
def test_a_claim_that_there_is_no_cap_falls_to_the_clause_that_has_one(court, model, pages):
    model.script("argument", denying_the_cap)
    model.script("absence", finding_the_cap)
    # The first reading passes over the clause. Only the search for this claim finds it.
    find = pointing_at(lambda text: text == CAP)
    model.script("reading", lambda request: find(request) if "limit on liability" in request.prompt else None)
    result = court.trial(SIGN, documents=[contract(pages, page_2=CAP)])

    [struck] = result["defense_argument"]["struck_claims"]
    [check] = court.record(result, "absence_checked")
    assert (struck["id"], struck["struck_by"], check["data"]["citations"][0]["quote"]) == ("D1", "check", CAP)
    for vote in model.asked("vote"):
        assert CAP in vote.prompt and "no liability cap" not in vote.prompt


def test_a_claim_of_absence_stands_once_everything_was_read_for_it(court, model):
    model.script("argument", denying_the_cap)
    result = court.trial(SIGN, documents=[contract(23)])
    again = [request for request in model.asked("reading") if "limit on liability" in request.prompt]

    assert len(shown(again)) == result["coverage"]["passages_total"]
    assert all("not found): There is no liability cap." in vote.prompt for vote in model.asked("vote"))


def test_a_point_is_not_found_only_after_a_whole_reading(court, model):
    model.script("research", nothing_found)

    assert {point["status"] for point in court.trial(SIGN, documents=[contract(23)])["points"]} == {
        "not_found"
    }


def test_a_partial_reading_goes_to_the_likeliest_pages_names_the_rest_and_denies_nothing(slow_reader, model):
    model.script("research", nothing_found)
    model.script("argument", denying_the_cap)
    likely = "We should sign only once the escrow is funded."
    exhibit = slow_reader.upload("deal.pdf", make_pdf(contract_pages(40, page_39=likely))).json()
    filing = {"question": SIGN, "documents": [], "exhibit_ids": [exhibit["exhibit_id"]]}
    estimate = slow_reader.ok("POST", "/estimate", json=filing)
    assert not model.requests
    result = slow_reader.trial(**filing)

    [section] = model.asked("reading")
    [unread] = result["coverage"]["unread"]
    assert likely in section.prompt and unread.startswith("deal.pdf, pages 1 to 3")
    assert unread in " ".join(result["verdict"]["caveats"])
    assert {point["status"] for point in result["points"]} == {"not_read"}
    assert not any(
        "no such clause" in r.prompt or "no liability cap" in r.prompt for r in model.asked("vote")
    )
    assert estimate["passages_to_read"] < estimate["passages_total"] == result["coverage"]["passages_total"]
    assert estimate["full"]["seconds"] > estimate["seconds"]


def test_a_full_reading_has_no_limit_of_time(slow_reader):
    filing = {"question": SIGN, "documents": [contract(25)], "reading": "full"}
    estimate = slow_reader.ok("POST", "/estimate", json=filing)
    coverage = slow_reader.trial(**filing)["coverage"]

    assert coverage["passages_read"] == coverage["passages_total"] == estimate["passages_to_read"]
    assert estimate["full"] is None


@pytest.mark.parametrize("pages", [1, 25, 120])
def test_the_estimate_of_tokens_is_of_the_right_size(court, pages):
    filing = {"question": SIGN, "documents": [contract(pages)]}
    estimate = court.ok("POST", "/estimate", json=filing)

    assert 0.7 < estimate["tokens"] / court.trial(**filing)["usage"]["tokens"] < 2


def test_pages_that_could_not_be_read_keep_a_point_from_being_not_found(court, model):
    model.script("research", nothing_found)
    exhibit = court.upload("deal.pdf", make_pdf([MEMO, ""], scanned=(2,))).json()["exhibit_id"]
    result = court.trial(SIGN, documents=[], exhibit_ids=[exhibit])

    assert {point["status"] for point in result["points"]} == {"not_read"}
    assert "deal.pdf" in result["coverage"]["unread"][0]


def test_a_resumed_trial_reads_only_the_sections_that_are_left(court, model):
    model.script("reading", lambda request: Refusal(401) if CAP in request.prompt else None)
    trial = court.start(SIGN, documents=[contract(60, page_30=CAP)])
    assert court.result(trial)["status"] == "error"
    model.script("reading", None)
    court.ok("POST", f"/{trial}/resume")
    coverage = court.result(trial)["coverage"]

    answered = [request for request in model.asked("reading") if request.status == 200]
    assert sum(len(request.passages) for request in answered) == coverage["passages_read"] == 541


def test_a_section_with_no_usable_reply_counts_as_not_read(court, model):
    def read(request):
        return "No JSON here." if CAP in request.prompt else None

    model.script("reading", read)
    result = court.trial(SIGN, documents=[contract(60, page_30=CAP)])

    assert result["verdict"] and result["coverage"]["unread"] and "counts as not read" in result["errors"][0]


def test_a_reader_with_no_usable_reply_at_all_is_a_mistrial(court, model):
    model.script("reading", "No JSON here.")
    result = court.trial(SIGN, documents=[contract(60)])

    assert (result["failure"]["kind"], result["verdict"]) == ("bad_output", None)


def test_a_section_that_proves_too_large_is_read_in_parts(court, model):
    model.script("reading", lambda request: Refusal(413) if request.input_tokens > 4_500 else None)
    coverage = court.trial(SIGN, documents=[contract(30)])["coverage"]

    assert (
        len(shown(r for r in model.asked("reading") if r.status == 200)) == coverage["passages_read"] == 270
    )


@pytest.mark.parametrize("act", ["argument", "testimony"])
def test_an_advocate_or_a_witness_gets_one_more_search(court, model, act):
    model.script(act, lambda request: request.default(search="preceding twelve months"))
    model.script("reading", pointing_at(lambda text: text.startswith("1.")))
    result = court.trial(SIGN, documents=[contract(40, page_30=CAP)])

    seen = [CAP in request.prompt for request in model.asked(act)]
    assert result["verdict"] and seen.count(True) == seen.count(False) > 0


def test_a_follow_up_that_the_findings_do_not_answer_reads_again(court, model):
    trial = court.trial(SIGN, documents=[contract(40, page_30=CAP)])["decision"]["id"]
    model.script("reading", pointing_at(lambda text: text == CAP))

    def answer(request):
        names = [name for name, text in request.passages.items() if text == CAP]
        return {"passage_ids": names, "answer": "The fees." if names else "Unknown.", "settled": bool(names)}

    model.script("followup", answer)
    given = court.ok("POST", f"/{trial}/followup", json={"question": "Our exposure?"})

    assert (given["answer"], given["citations"][0]["quote"]) == ("The fees.", CAP)


@pytest.mark.parametrize(("new_points", "reads_all"), [([], False), (["Is there an escrow?"], True)])
def test_an_appeal_reads_only_what_is_new_unless_it_raises_a_new_point(court, model, new_points, reads_all):
    trial = court.trial(SIGN, documents=[contract(40)])["decision"]["id"]
    model.requests.clear()
    model.script("new_points", {"points": new_points})
    appeal = {"grounds": "They sent a side letter.", "documents": [{"name": "letter.txt", "text": CAP}]}
    result = court.result(court.ok("POST", f"/{trial}/appeal", json=appeal)["session_id"])

    assert len(shown(model.asked("reading"))) == (362 if reads_all else 2)
    assert result["coverage"]["passages_read"] == 362 and len(result["points"]) == 3 + len(new_points)


def test_a_comparison_reads_the_record_once_for_all_options(court, model):
    model.script("reading", pointing_at(lambda text: text == CAP))
    filing = {
        "question": "Which supplier?",
        "options": ["Alpha", "Beta"],
        "documents": [contract(40, page_30=CAP)],
    }
    result = court.result(court.ok("POST", "/compare", json=filing)["session_id"])

    assert sum(len(request.passages) for request in model.asked("reading")) == 361
    assert result["points"] and [CAP in request.prompt for request in model.asked("ranking")] == [True, True]


def test_the_plan_is_shown_what_the_votes_missed_and_the_files_hold(court, model):
    find = pointing_at(lambda text: text == CAP)
    model.script("reading", lambda request: find(request) if "Our exposure" in request.prompt else None)
    model.script(
        "vote", lambda request: replies.vote(request, "insufficient") | {"missing": ["Our exposure"]}
    )
    court.trial(SIGN, documents=[contract(40, page_30=CAP)])

    assert CAP not in model.asked("vote")[0].prompt and CAP in model.asked("plan")[0].prompt


def test_the_same_file_attached_twice_is_one_exhibit(court):
    ids = [court.upload(name, MEMO.encode()).json()["exhibit_id"] for name in ("memo.txt", "memo (1).txt")]

    assert [exhibit["name"] for exhibit in court.trial(exhibit_ids=ids)["exhibits"]] == ["memo.txt"]


def test_the_budget_grows_with_the_record_but_for_money(court):
    short, long = (
        court.record(court.trial(SIGN, documents=[contract(pages)]), "trial_opened")[0]["data"]["settings"][
            "budget"
        ]
        for pages in (1, 100)
    )

    assert {name for name in short if long[name] > short[name]} == {"calls", "tokens", "seconds"}
