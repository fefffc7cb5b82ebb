"""The quick looks that spare most text the patterns for secrets may hide none from them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from verdict_court.guards import secrets

PREFIXES = """tvly- sk_live_ sk_test_ rk_live_ rk_test_ github_pat_ glpat- xoxb- xoxs- AIza gsk_ sk- ghp_ gho_ ghu_
ghs_ ghr_ hf_ npm_ vk_ AKIA ASIA whsec_ xai- pplx- pypi-AgE shpat_ shpss_ doo_v1_ dop_v1_ dor_v1_
GOCSPX- ya29.""".split()


@pytest.mark.parametrize("prefix", PREFIXES)
def test_each_kind_of_key_is_masked_in_text_that_holds_nothing_else_of_note(prefix):
    body = "Q7ZX4KJ2W5PB3MN6" * (1 if prefix in ("AKIA", "ASIA") else 2)
    assert secrets.mask(f"It is {prefix}{body} today.") == f"It is {secrets.MASK} today."


@given(st.from_regex(secrets._LABEL, fullmatch=True, alphabet=st.characters(codec="ascii")))
def test_each_label_holds_a_mark(label):
    assert secrets._holds(label.casefold(), secrets._LABEL_MARKS)
