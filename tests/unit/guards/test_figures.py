from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from verdict_court.guards.arithmetic import BadCalculation, calculate, written_out
from verdict_court.guards.figures import figures_in, unsourced


@pytest.mark.parametrize(
    ("stated", "source"),
    [
        ("$1.2M", "1,200,000"),
        ("1.200.000", "$1.2 million"),
        ("1 200 000 €", "EUR 1.2m"),
        ("120万", "1,200,000"),
        ("4,2 %", "4.2 percent"),
        ("４．２％", "4.2%"),
        ("٤٢", "42"),
        ("12,00,000", "12 lakh"),
        ("fifteen engineers", "15 engineers"),
        ("10%", "from 10 to 15%"),
        ("4.2%", "Churn (%): 4.2"),
        ("$3.5M", "Revenue ($M): 3.5"),
        ("sales fell by 8%", "growth was -8%"),
        ("a loss of $40k", "Profit: ($40,000)"),
        ("0.5", "0.50"),
        ("in 2025", "on 2025-03-31"),
        ("$7.3 million", "Amounts in thousands: Cash: $7,261"),
        ("£7.3m", "£'000; Cash: 7,261"),
        ("$1.25 a share", "(In millions, except per share) Dividend: $1.25"),
        ("$7,261 (in thousands)", "(In thousands) Cash: $7,261"),
        ("about 30%", "33.3%"),
        ("over $3 million", "$3,380,000"),
        ("4.3%", "4.25%"),
        ("4%", "four per cent"),
        ("a 2.4m door", "2.4 metres high"),
        ("0.5%", "50 basis points"),
        ("4.2%", "Churn: 0.042"),
        ("18 months", "1.5 years"),
        ("3 months", "ninety (90) days"),
        ("24 months", "two years"),
    ],
)
def test_one_figure_in_two_spellings(stated, source):
    assert figures_in(stated) and not unsourced(stated, [source])


@pytest.mark.parametrize(
    ("stated", "source"),
    [
        ("5 million", "15 million"),
        ("14.2%", "4.2%"),
        ("4.2%", "14.2%"),
        ("4.2%", "4.2"),
        ("4.2", "4.25"),
        ("2", "4.2"),
        ("200", "1,200"),
        ("$5M", "$5B"),
        ("$5M", "€5M"),
        ("grew 8%", "grew -8%"),
        ("-8%", "rose 8%"),
        ("fifty percent", "fifteen percent"),
        ("three million", "three"),
        ("涨了14%", "涨了4%"),
        ("$7,261", "(In thousands) Cash: $7,261"),
        ("$3.5", "Revenue ($M): 3.5"),
        ("$7.3 billion", "(In thousands) Cash: $7,261"),
        ("30%", "33.3%"),
        ("about 20%", "33.3%"),
        ("in 2000", "in 2026"),
        ("18 years", "18 months"),
        ("2 years", "18 months"),
        ("$0.04", "4%"),
    ],
)
def test_two_figures_that_look_alike(stated, source):
    assert unsourced(stated, [source])


@pytest.mark.parametrize(
    "text", ["two options", "passage E2.14", "claim P2.1", "Q3 and B2B", "someone often"]
)
def test_names_and_counting_words_need_no_source(text):
    assert not unsourced(text, [])


NUMBERS = st.integers(13, 10**12)
SPELLINGS = st.sampled_from(
    [str, "{:,}".format, lambda n: f"{n:,}".replace(",", "."), lambda n: f"{n:,}".replace(",", " ")]
)


@given(NUMBERS, SPELLINGS, SPELLINGS)
def test_any_spelling_of_a_number_sources_any_other(number, one, other):
    assert not unsourced(f"We sold {one(number)} units.", [f"Units: {other(number)}; Year: none"])


@given(NUMBERS, st.integers(1, 9), st.sampled_from(["", "%", " million"]))
def test_a_digit_more_at_either_end_is_another_figure(number, digit, unit):
    for longer in (f"{digit}{number}", f"{number}{digit}"):
        assert unsourced(f"{longer}{unit}", [f"{number}{unit}"])
        assert unsourced(f"{number}{unit}", [f"{longer}{unit}"])
    assert unsourced(f"{number}.{digit}{unit}", [f"{number}{unit}"])


@given(st.integers(10**5, 10**12), st.integers(2, 4), st.sampled_from([-2, 2]))
def test_a_figure_may_be_rounded_to_any_digit_but_not_moved(number, digits, moved):
    step = 10 ** (len(str(number)) - digits)
    rounded = (number + step // 2) // step

    assert not unsourced(f"${rounded * step:,}", [f"${number:,}"])
    if (rounded + moved) % 10:
        assert unsourced(f"${(rounded + moved) * step:,}", [f"${number:,}"])


@given(st.text("0123456789.,-−%$€ kMB万()'to٫²", max_size=30) | st.text(max_size=60))
def test_any_text_sources_its_own_figures(text):
    assert not unsourced(text, [text])


SOURCES = ["Revenue was $90,000, up from $60,000.", "Prices rise 15%."]


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("(90000-60000)/60000*100", 50),
        ("$90,000 × 15%", 13_500),
        ("60000*1.15 = 7", 69_000),
        ("90000/12", 7_500),
        ("(90000+60000)/2", 75_000),
        ("60000*1.15^2", 79_350),
        ("$90k - $60k", 30_000),
        ("90,000 dollars / 12 months", 7_500),
        ("growth = 90000-60000; 30000/60000*100", 50),
        ("90000/7 = 12857.14; 12857.14*7", Decimal("89999.98")),
    ],
)
def test_the_calculator_evaluates_sourced_figures(expression, result):
    assert calculate(expression, SOURCES)[-1].result == result


@pytest.mark.parametrize(
    "expression",
    [
        "90000*37",
        "90000+12",
        "12*100",
        "90000/(15-15)",
        "15**60000",
        "len('a')",
        "(",
        "90000/2",
        "90000-60000; 31000*12",
    ],
)
def test_the_calculator_refuses_anything_else(expression):
    with pytest.raises(BadCalculation):
        calculate(expression, SOURCES)


@given(
    st.lists(
        st.sampled_from(["90000", "15%", "1e999", "0", "9e999999", *"+-*/^().,;=_xk \0"]), max_size=12
    ).map("".join)
)
def test_the_calculator_gives_a_number_or_a_refusal(expression):
    try:
        assert all(step.result.is_finite() for step in calculate(expression, SOURCES))
    except BadCalculation as refusal:
        assert str(refusal)


@pytest.mark.parametrize(
    ("stated", "sourced"), [("33%", True), ("33.3%", True), ("34%", False), ("30%", False)]
)
def test_a_result_may_be_rounded_but_not_changed(stated, sourced):
    assert bool(unsourced(stated, [], [Decimal(1) / 3])) != sourced


@given(st.integers(2, 10**7), st.integers(2, 10**7), st.sampled_from("+-*/"), st.sampled_from(["", "$"]))
def test_a_sum_is_found_in_the_prose_that_spells_it_out(first, second, sign, currency):
    step = f"({currency}{first:,} {sign} {currency}{second:,}) / 2"

    assert written_out(f"In 2019, it was 7.5. So the mean is {step} = 1. Then a = b, and 4 = 4.") == step


def test_a_mean_may_be_worked_in_two_steps_and_only_by_the_number_of_its_terms():
    source = ["Costs were 243,053 and then 246,548."]

    assert calculate("243,053 + 246,548; 489,601 / 2", source)[-1].result == Decimal("244800.5")
    with pytest.raises(BadCalculation):
        calculate("243,053 + 246,548; 489,601 / 9", source)
