import re

from hypothesis import given, settings
from hypothesis import strategies as st

from verdict_court.evidence.masking import mask_together


def scrub(text):
    return re.sub(r"BEGIN.*?END", "[key]", text, flags=re.DOTALL).replace("token", "[to\nken]")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.lists(st.sampled_from(["BEGIN", "END", "a ", "b ", "\n", "token"])).map("".join), min_size=1)
)
def test_exactly_the_scrubbed_words_come_back_in_texts_of_the_same_shape(texts):
    masked = mask_together(texts, scrub)
    assert "\n".join(masked).split() == scrub("\n".join(texts)).split()
    assert [text.count("\n") for text in masked] == [text.count("\n") for text in texts]
