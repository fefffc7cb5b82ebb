import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verdict_court.evidence.sentences import MAX_PASSAGE_CHARS, MAX_SENTENCE_CHARS, passage_spans

NEXT = "Revenue fell over the same period."


def split(text):
    return [text[start:end].strip() for start, end in passage_spans(text)]


@pytest.mark.parametrize(
    "sentence",
    [
        "Churn in the last quarter was approx. 4.2% vs. 3.9% a year before.",
        "The report was written by Dr. Example of Acme Inc. Europe for the U.S. Treasury.",
        "The terms are set out at length in Art. 5 and shown in Fig. 3 of the annex.",
        "We looked at several big vendors, e.g. Acme and Globex, at $1.2M each.",
        "The slowest page of the whole site took 300 ms.",
        "The board was asked and its answer was no.",
        "The supplier wrote, “We will not renew.”",
        "The lease on the old warehouse ends in 2027.",
        "Die Miete für das Lager steigt am 3. Mai um ca. 5 Mio. Euro.",
        "Ducks are found in fresh and sea water.[3][4]",
        "第二季度的客户流失率上升到了4.2%。",
        "दूसरी तिमाही में ग्राहकों की संख्या घटी।",
    ],
)
def test_a_sentence_ends_where_a_reader_would_end_it(sentence):
    assert split(f"{sentence} {NEXT}") == [sentence, NEXT]


@pytest.mark.parametrize("pair", [f"Churn rose. {NEXT}", f"{NEXT} This was caused by one large customer."])
def test_a_short_or_dependent_sentence_keeps_its_neighbour(pair):
    assert split(f"{pair} {NEXT}") == [pair, NEXT]


@pytest.mark.parametrize(
    "unit", ["word ", "客户流失", "ลูกค้าเลิกใช้", "x", "9", "cost 1 200 000,50 ", "率14.25"]
)
def test_text_with_no_punctuation_is_cut_to_length_between_its_numbers(unit):
    parts = split(unit * 700)
    assert max(map(len, parts)) <= MAX_PASSAGE_CHARS
    for number in ("1 200 000,50", "14.25"):
        assert sum(part.count(number) for part in parts) == 700 * unit.count(number)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from(["Word ", "it ", "4.2", ". ", "。", "\n", "Dr. ", "长" * 90, ", ", "?"]), max_size=200
    )
)
def test_passages_are_bounded_and_lose_nothing(words):
    text = "".join(words)
    parts = [text[start:end] for start, end in passage_spans(text)]
    assert "".join(parts) == text
    assert max(map(len, parts)) <= MAX_SENTENCE_CHARS
