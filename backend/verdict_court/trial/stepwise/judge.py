"""A vote from contrasts. Whatever a model says to everything, such as yes, cancels out of a contrast."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from verdict_court.record.acts import Choice, Claim, Framing, Vote
from verdict_court.record.base import SIDES, Side
from verdict_court.record.exhibits import Passage
from verdict_court.record.guidance import Ballot, Brief, Hearing
from verdict_court.runtime.act import submit
from verdict_court.runtime.calling import Step
from verdict_court.runtime.casefile import within
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.trial.blind import without_preference
from verdict_court.trial.pointing import cite, cited_ids, in_order
from verdict_court.trial.stepwise.asking import Prompt, chance, choose, excerpt, log_odds, part, plain
from verdict_court.trial.stepwise.checking import check
from verdict_court.trial.stepwise.leaning import Leaning, leanings
from verdict_court.trial.stepwise.matter import Decision, background_of, decision_in, polar_in, stand_of

_CITED_TOKENS = 1_200
_UNCITED_TOKENS = 150
_WHOLE_TOKENS = 700
_NEAREST_TOKENS = 300
_UNSETTLED_ABOVE = 0.5
_DECISION_MARGIN = 1.0
_FACT_MARGIN = 1.1
"""In log odds. A vote inside its margin finds the evidence insufficient."""
_TELLING = 0.8
"""How far some passage must lean before a record can decide anything."""
_SUMMED_CONTRASTS = 3
_CONTESTED_FROM = 3
_CONTESTED_MARGIN = 3.0
"""With so many telling passages on each side, a small model's odds swing with the choice of passages."""


async def vote(trial: TrialContext, brief: Brief, hearing: Hearing, ballot: Ballot) -> Vote:
    framing = brief.framing
    step = Step(key=f"vote:{ballot.number}", role="judge", agent="judge", model=ballot.model)
    weighed = await leanings(trial, framing, step)
    # A reviewer's note may correct the record, so it is read after it.
    given = " ".join(filter(None, [background_of(framing), hearing.note]))
    # The same words get the same odds, and other words would turn a close call into a toss-up. So a second
    # round reuses the first one's calls, and a split stays a split.
    asking = replace(step, key=f"vote:{(ballot.number - 1) % (2 * len(trial.settings.panel)) + 1}")
    if decision := decision_in(framing):
        shown = _passages(trial, hearing, ballot, weighed)
        facts = f"{plain(shown)} {given}".strip()
        odds = await _compare_courses(trial, asking, decision, facts, shown)
        odds += fmean([leaning.odds for leaning in weighed] or [0])
        telling = [sum(leaning.toward(side) >= _TELLING for leaning in weighed) for side in SIDES]
        odds = odds if any(telling) or not weighed else 0
        margin = _CONTESTED_MARGIN if min(telling) >= _CONTESTED_FROM else _DECISION_MARGIN
    else:
        shown = _nearest(trial, framing, hearing)
        odds, margin = await _find_fact(trial, asking, framing, ballot, shown, given), _FACT_MARGIN
    winner: Side | None = None if abs(odds) < margin else "prosecutor" if odds > 0 else "defense"
    choices: dict[Side | None, Choice] = {"prosecutor": "proposition", "defense": "opposite"}
    standing = {side: _standing(hearing, side) for side in SIDES}
    relied_on = standing[winner] if winner else []
    weighty = relied_on if winner else [claim for side in SIDES for claim in standing[side][:1]]
    # A fact may follow from two passages of which neither shows it alone.
    nearest = [] if decision and weighty else shown[:2]
    cited = [*cited_ids(weighty), *(passage.id for passage in nearest)]
    cast = Vote(
        model=(await trial.model(ballot.model)).name,
        order=ballot.order,
        choice=choices.get(winner, "insufficient"),
        probability=chance(odds / _SUMMED_CONTRASTS),
        probability_source="tokens",
        reasoning=_reasoning(framing, standing, winner, nearest),
        relies_on=[claim.id for claim in relied_on],
        citations=cite(trial, cited),
        missing=[] if winner else _missing(framing, standing),
    )
    return submit(trial, step, cast, [*(passage.id for passage in shown), *cited])


def _standing(hearing: Hearing, side: Side) -> list[Claim]:
    """A claim with no confidence only says that its side found nothing."""
    return [c for c in hearing.arguments[side].claims if c.verified is not False and c.confidence > 0]


def _passages(
    trial: TrialContext, hearing: Hearing, ballot: Ballot, weighed: Sequence[Leaning]
) -> list[Passage]:
    """What neither side cited, then each side's passages in the ballot's order."""
    cited = []
    for side in ballot.sides:
        ids = cited_ids(hearing.arguments[side].claims)
        ids += [c.passage_id for answer in hearing.answers if answer.agent == side for c in answer.citations]
        cited += within(without_preference(trial, trial.casefile.get(ids)), _CITED_TOKENS // 2)
    others = within((leaning.passage for leaning in weighed if leaning.passage not in cited), _UNCITED_TOKENS)
    return [*in_order(others), *cited]


async def _compare_courses(
    trial: TrialContext, step: Step, decision: Decision, facts: str, shown: Sequence[Passage]
) -> float:
    """Log odds for the proposition: one course against the other, and with the facts against without."""
    begun, labels = "We will be", ("better", "worse")

    async def outlook(name: str, course: str, informed: bool) -> float:
        asked = f"{decision.supposing(course)}, will we be better off or worse off?"
        prompt = (
            Prompt(f"{facts}\n\n{asked}", begun=begun, shown=shown)
            if informed
            else Prompt(asked, begun=begun)
        )
        return log_odds(await choose(trial, part(step, name), prompt, labels), *labels)

    # Sent at once, calls that begin alike reach the server one after the other and share its cache.
    course, contrary = await all_settled(
        outlook("course", decision.course, bool(facts)), outlook("contrary", decision.contrary, bool(facts))
    )
    odds = course - contrary
    if facts:
        unread = await outlook("course-unread", decision.course, informed=False)
        if decision.either_or:
            odds -= (unread - await outlook("contrary-unread", decision.contrary, informed=False)) / 2
        else:
            odds += course - unread
    return -odds if decision.turned else odds


def _nearest(trial: TrialContext, framing: Framing, hearing: Hearing) -> list[Passage]:
    """Best first: a short record whole, or else each side's strongest passage and the best of a search."""
    tokens = _WHOLE_TOKENS if trial.casefile.tokens <= _WHOLE_TOKENS else _NEAREST_TOKENS
    found = trial.tools("judge", "judge").search([framing.proposition], tokens)
    strongest = trial.casefile.get(
        cited_ids(claim for side in SIDES for claim in _standing(hearing, side)[:1])
    )
    return without_preference(trial, [*found, *(passage for passage in strongest if passage not in found)])


async def _find_fact(
    trial: TrialContext, step: Step, framing: Framing, ballot: Ballot, shown: Sequence[Passage], given: str
) -> float:
    """Log odds for the proposition, from checking it as a claim and from asking it as a question.

    A rule or a study loses its sense when shuffled, so it is the two answers that change places.
    """
    if not shown and not given:
        return 0
    passages, polar = in_order(shown), polar_in(framing)
    if not polar:
        checks = [await check(trial, part(step, s), passages, stand_of(framing, s), given) for s in SIDES]
        return log_odds(checks[0], "true", "false") - log_odds(checks[1], "true", "false")
    checked = await check(trial, part(step, "check"), passages, polar.statement, given)
    answers = "yes or no" if (ballot.order == "for_first") != polar.turned else "no or yes"
    text = f"{plain(passages)} {given}".strip()
    prompt = Prompt(f"{text}\n\nGoing by the text above, answer {answers}: {polar.question}", shown=passages)
    answered = await choose(trial, part(step, "question"), prompt, ("yes", "no"))
    odds = log_odds(checked, "true", "false") + log_odds(answered, "yes", "no")
    return 0 if checked["unknown"] > _UNSETTLED_ABOVE else -odds if polar.turned else odds


def _reasoning(
    framing: Framing, standing: dict[Side, list[Claim]], winner: Side | None, nearest: Sequence[Passage]
) -> str:
    if winner is None:
        points = [
            f"{label}: {standing[side][0].statement}"
            for side, label in zip(SIDES, ("For", "Against"), strict=True)
            if standing[side]
        ]
        return " ".join(["The evidence does not clearly favour either answer.", *points])
    loser = standing["defense" if winner == "prosecutor" else "prosecutor"]
    sentences = [excerpt(stand_of(framing, winner)), *(claim.statement for claim in standing[winner][:2])]
    if nearest and not standing[winner]:
        sentences.append(f"No one passage shows it. The nearest is this: {excerpt(nearest[0].text)}")
    if loser:
        sentences.append(f"This weighed less: {loser[0].statement}")
    return " ".join(sentences)


def _missing(framing: Framing, standing: dict[Side, list[Claim]]) -> list[str]:
    open_points = [f"How much this matters: {claims[0].statement}" for claims in standing.values() if claims]
    return [f"Evidence that directly tests this: {excerpt(stand_of(framing, 'prosecutor'))}", *open_points]
