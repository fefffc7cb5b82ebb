from verdict_court.witnesses.witness import Witness

PROVIDES = [
    Witness(
        name="fact",
        when="what the documents say",
        method="Check whether the passages say what the claim says, and whether any passage contradicts it.",
    )
]
