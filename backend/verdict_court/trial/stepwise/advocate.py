"""An advocate takes the passages that favour its side, and makes one claim from each."""

from verdict_court.guards.figures import figures_in
from verdict_court.guards.prose import count_words
from verdict_court.record.acts import Answer, Argument, Claim, Framing, Research
from verdict_court.record.base import Side
from verdict_court.record.errors import Mistrial
from verdict_court.record.guidance import Brief
from verdict_court.runtime.act import accepted, challenge, submit
from verdict_court.runtime.calling import Step
from verdict_court.runtime.context import TrialContext
from verdict_court.trial.pointing import cite, cited_ids, make_claim
from verdict_court.trial.stepwise.asking import (
    Prompt,
    as_sentence,
    chance,
    choose,
    complete,
    excerpt,
    part,
)
from verdict_court.trial.stepwise.leaning import Leaning, favouring, leanings
from verdict_court.trial.stepwise.matter import background_of, decision_in, stand_of

_CLAIMS = 3
_ASSUMED = 0.3
"""The confidence of a claim that no passage stands behind."""
_IN_RESERVE = 2
_SO = ", so the proposal would"
_ARGUE = "State a fact, and say in a few words what follows from it. Add no figures."
_STANCES: dict[Side, tuple[str, str]] = {"prosecutor": ("for", "good"), "defense": ("against", "bad")}
_EXAMPLES = (
    (
        "Proposal: We should buy a new van.\nArgue for it.",
        f"The van broke down 9 times in May{_SO} make deliveries more reliable.",
    ),
    (
        "Proposal: We should add a night shift.\nArgue against it.",
        f"Errors doubled in the night trial{_SO} put quality at risk.",
    ),
)
_NO_SUPPORT = "No passage that was read speaks for this side."


async def argue(trial: TrialContext, brief: Brief, side: Side, research: Research) -> Argument:
    step, framing = Step(key=f"argument:{side}", role="advocate", agent=side), brief.framing
    if earlier := accepted(trial, step.key, Argument):
        return earlier
    own = favouring(await leanings(trial, framing, step), side)[:_CLAIMS]
    claims = [
        await _from_passage(trial, step, framing, side, number, leaning)
        for number, leaning in enumerate(own, 1)
    ] or [await _assumed(trial, step, framing, side)]
    basis = "These passages weigh most on this side." if own else "This side has only reasoning to offer."
    argument = Argument(
        agent=side,
        opening=f"{excerpt(stand_of(framing, side))} {basis}",
        claims=claims,
        confidence=round(sum(claim.confidence for claim in claims) / len(claims), 4),
    )
    return submit(trial, step, argument, [leaning.passage.id for leaning in own])


async def _from_passage(
    trial: TrialContext, step: Step, framing: Framing, side: Side, number: int, leaning: Leaning
) -> Claim:
    """The fact is in the passage's own words, so it cannot drift. What the model makes of it is marked as such."""
    passage, fact = leaning.passage, excerpt(leaning.passage.text)

    def claim(statement: str) -> Claim:
        return make_claim(trial, side, number, statement, [passage.id], chance(leaning.toward(side)))

    if decision_in(framing) and fact.endswith("."):
        begun, (stance, tone) = fact.removesuffix(".") + _SO, _STANCES[side]
        asked = f"Proposal: {stand_of(framing, 'prosecutor')}\nArgue {stance} it."
        effect = await complete(
            trial, part(step, passage.id), Prompt(asked, _ARGUE, _EXAMPLES, begun, [passage]), 16
        )
        if count_words(effect) > 1 and not figures_in(effect):
            worded = claim(f"{fact} Inference: the proposal would {effect}")
            on_side = await _sounds(trial, part(step, f"{passage.id}/tone"), effect, tone)
            if on_side and not challenge(trial, step, _alone(side, worded), [passage.id]):
                return worded
    return claim(fact)


async def _sounds(trial: TrialContext, step: Step, effect: str, tone: str) -> bool:
    """The model sometimes argues for the other side."""
    prompt = Prompt(f"The proposal would {effect} Is that good or bad for us?", begun="That is")
    try:
        return (await choose(trial, step, prompt, ("good", "bad")))[tone] > 0.5
    except Mistrial as error:
        # Neither word was among its likeliest. The claim can do without its inference.
        if error.failure.kind != "bad_output":
            raise
        return False


async def _assumed(trial: TrialContext, step: Step, framing: Framing, side: Side) -> Claim:
    if not trial.casefile.passages:
        prompt = Prompt(
            f"{background_of(framing)} Give one general reason, in one short sentence, with no figures.".strip(),
            begun=f"{stand_of(framing, side).rstrip('.')}, because",
        )
        if reason := await complete(trial, part(step, "assumption"), prompt, 50):
            claim = make_claim(trial, side, 1, as_sentence(reason), [], _ASSUMED)
            if not challenge(trial, step, _alone(side, claim), []):
                return claim
    return make_claim(trial, side, 1, _NO_SUPPORT, [], 0)


def _alone(side: Side, claim: Claim) -> Argument:
    return Argument(agent=side, opening="", claims=[claim], confidence=claim.confidence)


async def answer(trial: TrialContext, brief: Brief, argument: Argument, question: str) -> Answer:
    """Points at the side's passage that is nearest to the question, or concedes."""
    side = argument.agent
    step = Step(key=f"answer:{side}", role="advocate", agent=side)
    strongest = favouring(await leanings(trial, brief.framing, step), side)[: _CLAIMS + _IN_RESERVE]
    own = {leaning.passage.id for leaning in strongest}
    found = trial.tools("advocate", side).search([question], trial.settings.evidence_tokens)
    nearest = [passage for passage in found if passage.id in own]
    used = cited_ids(argument.claims)
    reply = sorted(nearest, key=lambda passage: passage.id in used)[:1]
    given = Answer(
        agent=side,
        question=question,
        answer=f"Against that stands this: {excerpt(reply[0].text)}" if reply else "No passage answers that.",
        claim_ids=[claim.id for claim in argument.claims if reply and reply[0].id in cited_ids([claim])],
        citations=cite(trial, [passage.id for passage in reply]),
    )
    return submit(trial, step, given, [passage.id for passage in reply])
