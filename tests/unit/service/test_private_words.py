import pytest

from verdict_court.service.private_words import PrivateWords

WORDS = PrivateWords(
    private=[
        "We are the Tenant. Müller lends us €1,273,000 for seven weeks. i fear bankruptcy. We cannot pay rent."
    ],
    shown=["The Tenant shall pay rent of €4,000 within 7 days. Either party cannot assign."],
    ordinary=["The lease runs for 52 weeks."],
)


@pytest.mark.parametrize(
    "text",
    [
        "Ask Muller.",
        "It is Müllers money.",
        "About 1.3 million is at hand.",
        "About €1,300,000 is at hand.",
        "The money lasts 7 weeks.",
        "It may end in bankruptcy.",
        "They cannot pay the rent.",
        "As we are the tenant, sign.",
    ],
)
def test_a_name_a_figure_or_a_turn_of_words_is_found(text):
    assert WORDS.repeated_in(text)


@pytest.mark.parametrize(
    "text", ["The Tenant owes €4,000.", "Rent is due in seven days [E2.7].", "Review it in 3 weeks."]
)
def test_what_the_documents_say_passes(text):
    assert not WORDS.repeated_in(text)
