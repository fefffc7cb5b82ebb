"""Each output says something, none runs on, and both sides get the same room."""

from verdict_court.guards.guard import Facts, Guard, Outcome, Problem, found
from verdict_court.guards.prose import OUTPUTS, count_words, sentences_of, split_sentences
from verdict_court.record import acts
from verdict_court.record.comparison import Ranking

MAX_CLAIMS = 4
MAX_CLAIM_WORDS = 70
MAX_OPENING_WORDS = 90
MAX_SENTENCE_WORDS = 150

_REQUIRED: dict[type, tuple[str, ...]] = {
    acts.Framing: ("proposition", "opposite"),
    acts.Answer: ("answer",),
    acts.Testimony: ("resolution",),
    acts.FollowUp: ("answer",),
}
_EXPECTED: dict[type, tuple[str, ...]] = {
    acts.Vote: ("reasoning",),
    Ranking: ("reasoning",),
    acts.Plan: ("improved_idea", "actions", "tripwires"),
}


def _empty(output: object, fields: dict[type, tuple[str, ...]]) -> list[Problem]:
    return [
        Problem(f"The {type(output).__name__.lower()} has no {name.replace('_', ' ')}.")
        for name in fields.get(type(output), ())
        if not getattr(output, name)
    ]


def length(output: object, facts: Facts) -> Outcome:
    run_on = [
        sentence.problem(f"A sentence runs past {MAX_SENTENCE_WORDS} words.")
        for sentence in sentences_of(output)
        if count_words(sentence.text) > MAX_SENTENCE_WORDS
    ]
    # A side whose claims all fell to the evidence has still been heard.
    silent = isinstance(output, acts.Argument) and not any(
        0 < count_words(claim.statement) <= MAX_CLAIM_WORDS
        for claim in [*output.claims, *output.struck_claims]
    )
    return found(
        [*_empty(output, _REQUIRED), *run_on, *([Problem("The argument has no claims.")] if silent else [])]
    )


def complete(output: object, facts: Facts) -> Outcome:
    return found(_empty(output, _EXPECTED))


def equal_limits(argument: acts.Argument, facts: Facts) -> Outcome:
    problems = [
        Problem(f"Claim {claim.id}: each side may make {MAX_CLAIMS} claims.", claim_id=claim.id)
        for claim in argument.claims[MAX_CLAIMS:]
    ]
    problems += [
        Problem(f"Claim {claim.id}: a claim has 1 to {MAX_CLAIM_WORDS} words.", claim_id=claim.id)
        for claim in argument.claims
        if not 0 < count_words(claim.statement) <= MAX_CLAIM_WORDS
    ]
    words = 0
    for sentence in split_sentences(argument.opening):
        words += count_words(sentence)
        if words > MAX_OPENING_WORDS:
            problems.append(Problem(f"An opening has at most {MAX_OPENING_WORDS} words.", sentence=sentence))
    return found(problems)


PROVIDES = [
    Guard("length", OUTPUTS, length),
    Guard("complete", tuple(_EXPECTED), complete, waivable=True),
    Guard("equal_limits", (acts.Argument,), equal_limits),
]
