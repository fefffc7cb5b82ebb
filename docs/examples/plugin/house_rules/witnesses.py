from verdict_court.witnesses.witness import Witness

PROVIDES = [
    Witness(
        name="privacy",
        when="claims about personal data",
        method="Check which personal data the passages say is held, why, and for how long.",
        search_words="personal data consent retention processor",
    )
]
