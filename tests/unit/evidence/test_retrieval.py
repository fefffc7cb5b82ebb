from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.documents import DECIDING_SENTENCE, long_report, make_pdf, read
from verdict_court.evidence.retrieval import PassageIndex
from verdict_court.record.exhibits import Passage


def passages(texts, exhibit="E1", locator="page 1"):
    return [
        Passage(id=f"{exhibit}.{n}", exhibit=exhibit, locator=locator, text=t) for n, t in enumerate(texts, 1)
    ]


def found(texts, query, limit=1):
    return [passage.text for passage in PassageIndex(passages(texts)).search(query, limit)]


@pytest.fixture(scope="module")
def report():
    excerpts = read("report.pdf", make_pdf(long_report(200, deciding_page=140))).passages
    return PassageIndex(
        [Passage(id=f"E1.{n}", exhibit="report", **e.model_dump()) for n, e in enumerate(excerpts)]
    )


@pytest.mark.parametrize(
    "question",
    [
        "Is there a risk that the supplier terminates our contract?",
        "What happens if our volumes are falling?",
    ],
)
def test_the_deciding_sentence_on_page_140_of_200_comes_first(report, question):
    best = report.search(question, 5)[0]
    assert (best.locator, best.text) == ("page 140", DECIDING_SENTENCE)


def test_filler_that_matches_as_well_does_not_crowd_it_out(report):
    assert DECIDING_SENTENCE in [p.text for p in report.search("Should we renew the supplier contract?", 8)]


LANGUAGES = {
    "What are the cancellation fees?": "A fee applies to anyone who cancels early.",
    "我们应该涨价吗？": "去年涨价之后客户流失率上升了。",
    "解約率はどうですか": "五月の解約率は上昇しました。",
    "가격을 올려야 할까요": "작년에 가격이 크게 올랐습니다.",
    "ควรขึ้นราคาไหม": "ลูกค้าเลิกใช้หลังจากขึ้นราคาเมื่อปีที่แล้ว",
    "Что с арендой?": "Аренда склада подорожала на 12%.",
    "ما هي الأسعار؟": "ارتفعت أسعار الشحن هذا العام.",
    "क्या किराया बढ़ेगा?": "गोदाम का किराया पिछले साल दोगुना हुआ।",
    "Quelle est la duree?": "Ce bail a une durée de cinq ans.",
    "Wie lang sind Kündigungsfristen?": "Die Kündigungsfrist beträgt drei Monate.",
    "Πόσο είναι το ενοίκιο;": "Η αύξηση του ενοικίου ήταν μεγάλη.",
    "税": "明年的关税会更高。",
}


@pytest.mark.parametrize("question", LANGUAGES)
def test_a_question_finds_its_passage_in_any_language(question):
    assert found(list(LANGUAGES.values()), question) == [LANGUAGES[question]]


def test_two_exhibits_that_disagree_on_a_figure_are_both_shown():
    first = passages([f"The team has {n} engineers." for n in range(10, 20)])
    second = passages(["The team has 27 engineers."], "E2")
    assert second[0] in PassageIndex(first + second).search("How many engineers?", 3)


def test_a_sentence_beats_a_bare_heading():
    texts = ["Churn", "Churn rose to 4.2% in the second quarter.", "Rent is due on the first of each month."]
    assert found(texts, "churn") == [texts[1]]


def test_a_passage_is_found_by_its_section_but_not_by_the_word_page():
    index = PassageIndex(passages(["Either side gives notice."], locator="Termination, paragraph 2"))
    assert len(index.search("termination", 5)) == 1
    assert index.search("paragraph 2", 5) == []


def test_nothing_is_found_in_nothing_or_for_nothing():
    assert found([], "churn") == found(["Churn rose."], "?!") == found(["Churn rose."], "churn", 0) == []


def test_an_index_serves_other_threads():
    index = PassageIndex(passages([f"Office {n} is open." for n in range(40)]))
    with ThreadPoolExecutor(8) as pool:
        best = list(pool.map(lambda n: index.search(f"office {n}", 1)[0].text, range(40)))
    assert best == [f"Office {n} is open." for n in range(40)]


SYNTAX = ['"', "*", "NEAR(", " AND ", " NOT ", "text:", "^", "-", "'", "\x00", "\ud800", "\u0301"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(SYNTAX) | st.text(max_size=6), max_size=12).map("".join))
def test_no_query_is_read_as_syntax(noise):
    assert found(["Churn rose."], f"{noise} churn") == ["Churn rose."]
