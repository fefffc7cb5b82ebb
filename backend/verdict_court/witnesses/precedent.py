from verdict_court.witnesses.witness import Witness

PROVIDES = [
    Witness(
        name="precedent",
        when="forecasts that comparable cases could test",
        method=(
            "Look in the passages for comparable cases, such as pilots, earlier attempts and competitors, "
            "and say how they turned out. Cases that you only remember are no evidence."
        ),
        tools=frozenset({"record_search", "precedents"}),
        search_words="previous earlier last pilot trial similar comparable competitor outcome result history",
    )
]
