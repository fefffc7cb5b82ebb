import re

from verdict_court.guards.guard import Facts, Guard, Outcome, found
from verdict_court.guards.prose import sentences_of
from verdict_court.record.acts import Argument, Plan

_PROMISE = re.compile(r"\b(?:guaranteed|risk-free|cannot fail)\b", re.IGNORECASE)


def no_promises(output: Argument | Plan, facts: Facts) -> Outcome:
    return found(
        sentence.problem("Promise nothing: say what the evidence shows.")
        for sentence in sentences_of(output)
        if _PROMISE.search(sentence.text)
    )


PROVIDES = [Guard("no_promises", (Argument, Plan), no_promises)]
