from verdict_court.witnesses.witness import Witness

PROVIDES = [
    Witness(
        name="data",
        when="figures and arithmetic",
        method=(
            "Check each figure, its unit and its period against the passages. "
            "Recompute any derived figure by writing a calculation, which the court evaluates. "
            "A figure over a table comes from a query of all its rows."
        ),
        tools=frozenset({"record_search", "calculator", "sql"}),
    )
]
