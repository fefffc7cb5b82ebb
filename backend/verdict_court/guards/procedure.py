"""Each act keeps to the claims that were really made and still stand."""

import re
from collections.abc import Iterable

from verdict_court.guards.guard import Facts, Guard, Outcome, Problem, any_of, found, not_, require
from verdict_court.guards.prose import QUESTION_MARKS, count_words, split_sentences
from verdict_court.record.acts import Answer, Claim, Examination, Framing, Plan, Testimony, Vote
from verdict_court.record.comparison import Ranking

MAX_WITNESSES = 3
_PHRASE = 7
_WORDS_BEYOND_THE_QUESTION, _WORDS_FOR_ANY_QUESTION = 12, 20

_VAGUE = re.compile(
    r"^\W*(?:(?:if|as|when|where) (?:needed|necessary|appropriate|possible|it makes sense)|"
    r"(?:certain|some|several|the right) conditions\b.*|(?:proceed )?with (?:care|caution)|to be determined)\W*$",
    re.IGNORECASE,
)


def _unmade(named: Iterable[str], claims: Iterable[Claim]) -> list[Problem]:
    made = {claim.id for claim in claims}
    return [Problem(f"{name} is not a claim that stands.") for name in named if name not in made]


def names_real_claim(output: Examination | Testimony | Answer, facts: Facts) -> Outcome:
    match output:
        case Examination():
            return found(_unmade((summons.claim_id for summons in output.contested), facts.hearing.claims))
        case Testimony():
            return found(_unmade([output.claim_id], facts.hearing.claims))
    own = facts.hearing.arguments.get(output.agent)
    return found(_unmade(output.claim_ids, own.claims if own else ()))


def witness_limit(examination: Examination, facts: Facts) -> Outcome:
    claims = [summons.claim_id for summons in examination.contested]
    return require(
        len(set(claims)) == len(claims) <= MAX_WITNESSES,
        f"Contest at most {MAX_WITNESSES} claims, each once.",
    )


def _phrases(texts: Iterable[str]) -> set[tuple[str, ...]]:
    worded = [re.findall(r"[\u3040-\u9fff]|\w+", text.casefold()) for text in texts]
    return {tuple(words[at : at + _PHRASE]) for words in worded for at in range(len(words) - _PHRASE + 1)}


def own_words(examination: Examination, facts: Facts) -> Outcome:
    """A question goes to one side alone, so it must not carry the other side's words there."""
    problems = []
    for side, question in examination.questions.items():
        known = _phrases([facts.question, *(claim.evidence for claim in facts.hearing.claims)])
        foreign: set[tuple[str, ...]] = set()
        for argument in facts.hearing.arguments.values():
            said = _phrases(claim.statement for claim in argument.claims)
            (known if argument.agent == side else foreign).update(said)
        problems += [
            Problem("A question repeats the other side's words. Use your own.", sentence=sentence)
            for sentence in split_sentences(question)
            if _phrases([sentence]) & (foreign - known)
        ]
    return found(problems)


def _decides(testimony: Testimony, facts: Facts) -> Outcome:
    return require(testimony.verdict_on_claim != "inconclusive", "The finding is inconclusive.")


def _cites(testimony: Testimony, facts: Facts) -> Outcome:
    return require(bool(testimony.citations), "Cite the passages behind the finding.")


def rests_on_standing_claims(vote: Vote | Ranking, facts: Facts) -> Outcome:
    standing = {claim.id for claim in facts.hearing.claims if claim.verified is not False}
    # The claim goes unnamed: its id would tell the judge which side is which.
    return require(
        standing.issuperset(vote.relies_on),
        "The vote relies on a claim that was overruled, struck or never made.",
    )


def conditions_named(vote: Vote, facts: Facts) -> Outcome:
    problems = [
        Problem(f"“{condition}” is no condition that someone could check.")
        for condition in vote.conditions
        if count_words(condition) < 3 or _VAGUE.match(condition)
    ]
    if vote.choice == "insufficient" and not vote.missing:
        problems.append(Problem("A finding of insufficient evidence must say what is missing."))
    return found(problems)


def probability_agrees(vote: Vote | Ranking, facts: Facts) -> Outcome:
    choice = vote.choice if isinstance(vote, Vote) else "proposition"
    chosen = {"proposition": vote.probability, "opposite": 1 - vote.probability}.get(choice, 0.5)
    return require(
        chosen >= 0.5,
        "The probability is that of the statement chosen, so it cannot be below 0.5.",
    )


def answers_objections(plan: Plan, facts: Facts) -> Outcome:
    answered = [response.claim_id for response in plan.responses]
    return found(
        Problem(f"The plan does not answer objection {claim.id}.")
        for claim in facts.hearing.objections
        if claim.id not in answered
    )


def two_statements(framing: Framing, facts: Facts) -> Outcome:
    return require(
        framing.proposition.casefold() != framing.opposite.casefold(), "The opposite repeats the proposition."
    )


def worded_alike(framing: Framing, facts: Facts) -> Outcome:
    """A statement that comes with its reasons would sway the votes."""
    shorter, longer = sorted(map(count_words, (framing.proposition, framing.opposite)))
    # "Should we sign?" needs more words to say what.
    needed = max(count_words(facts.question) + _WORDS_BEYOND_THE_QUESTION, _WORDS_FOR_ANY_QUESTION)
    most = min(2 * shorter + 2, needed)
    return require(
        bool(framing.options) or longer <= most,
        "A statement is too long. The two must keep to the question's own words, be alike, and give no reasons.",
    )


def no_question(framing: Framing, facts: Facts) -> Outcome:
    """A labelled answer, as in "Yes: Should we go?", takes a side all the same."""
    asks = any(
        text.endswith(QUESTION_MARKS) and ": " not in text for text in (framing.proposition, framing.opposite)
    )
    return require(not asks, "The proposition and its opposite must be statements, not questions.")


def covers_every_option(output: Framing | Ranking, facts: Facts) -> Outcome:
    if isinstance(output, Ranking):
        placed = sorted(option for tier in output.tiers for option in tier)
        return require(
            placed == list(range(facts.options + 1)) and all(output.tiers), "Place each option once."
        )
    return require(
        len(set(output.options) - {""}) == len(output.options) == facts.options
        and bool(output.criteria) == bool(facts.options),
        "Each option needs a statement of its own, and a comparison needs criteria.",
    )


PROVIDES = [
    Guard("covers_every_option", (Framing, Ranking), covers_every_option),
    Guard("two_statements", (Framing,), two_statements),
    Guard("worded_alike", (Framing,), worded_alike, waivable=True),
    Guard("no_question", (Framing,), no_question, waivable=True),
    Guard("names_real_claim", (Examination, Testimony, Answer), names_real_claim),
    Guard("own_words", (Examination,), own_words),
    Guard("witness_limit", (Examination,), witness_limit),
    Guard(
        "finding_has_grounds",
        (Testimony,),
        any_of(_cites, not_(_decides, "With no passage to cite, the finding is inconclusive.")),
    ),
    Guard("rests_on_standing_claims", (Vote, Ranking), rests_on_standing_claims),
    Guard("conditions_named", (Vote,), conditions_named, waivable=True),
    Guard("probability_agrees", (Vote, Ranking), probability_agrees),
    Guard("answers_objections", (Plan,), answers_objections, waivable=True),
]
