"""Parts of a hearing, built by hand."""

from verdict_court.record import acts
from verdict_court.record.exhibits import Passage
from verdict_court.record.guidance import Hearing
from verdict_court.record.result import as_examined


def passage(name, text="The pilot went well."):
    return Passage(id=name, exhibit=f"{name.partition('.')[0]}.txt", locator="line 1", text=text)


def claim(name, *passages, statement="The pilot matters.", confidence=0.8, **fields):
    citations = [(passage(item) if isinstance(item, str) else item).cite() for item in passages]
    basis = "cited" if citations else "assumption"
    return acts.Claim(
        id=name,
        statement=statement,
        evidence="",
        basis=basis,
        citations=citations,
        confidence=confidence,
        **fields,
    )


def argument(*claims, opening=""):
    side = "prosecutor" if claims[0].id[0] == "P" else "defense"
    return acts.Argument(agent=side, opening=opening, claims=list(claims), confidence=0.7)


def finding(name, verdict, confidence=0.9, passages=("E1.1",)):
    return acts.Testimony(
        claim_id=name,
        witness_type="fact",
        verdict_on_claim=verdict,
        resolution="So the passages say.",
        citations=[passage(item).cite() for item in passages],
        confidence=confidence,
    )


def hearing(*claims, testimony=(), unheard=()):
    sides = [argument(*(item for item in claims if item.id[0] == letter)) for letter in "PD"]
    arguments = {side.agent: as_examined(side, testimony, None) for side in sides}
    return Hearing(arguments=arguments, testimony=list(testimony), unheard=list(unheard))


def vote(choice="proposition", probability=0.8, **fields):
    usual = {
        "model": "m",
        "order": "for_first",
        "reasoning": "Because.",
        "relies_on": [],
    }
    return acts.Vote(choice=choice, probability=probability, **usual | fields)
