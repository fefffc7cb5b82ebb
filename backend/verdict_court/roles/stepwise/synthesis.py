"""The plan: code gives it its shape and dates, and the model finishes one sentence at a time."""

from datetime import timedelta

from verdict_court.catalog.audiences import AUDIENCES
from verdict_court.harness.act import submit
from verdict_court.harness.calling import Step
from verdict_court.harness.court import Court
from verdict_court.record.acts import Action, Claim, Plan, Response, Tripwire, Verdict
from verdict_court.record.base import Side
from verdict_court.record.guidance import Brief, Hearing
from verdict_court.roles.pointing import cited_ids
from verdict_court.roles.stepwise.asking import Prompt, as_sentence, complete, excerpt, part
from verdict_court.roles.stepwise.matter import decision_in, stand_of

_STEP = Step(key="plan", role="synthesis", agent="synthesis")
_WEEK = timedelta(days=7)
_REVIEW_AFTER = timedelta(days=30)
_SAFEGUARD = ("Name one practical step that reduces this risk.", "To reduce this risk, we will")
_CHECK = ("Name one quick way to check how much this matters.", "To check this, we will")
_MEASURE = ("Name one number to track, in a few words.", "The number to track is")


async def plan(court: Court, brief: Brief, hearing: Hearing, verdict: Verdict) -> Plan:
    framing, decision = brief.framing, decision_in(brief.framing)
    undecided, rejected = verdict.ruling == "undecided", verdict.ruling == "reject"
    stand = excerpt(stand_of(framing, "defense" if rejected else "prosecutor"))
    # What could go wrong with a ruling is what the side that lost has said.
    loser: Side = "prosecutor" if rejected else "defense"
    doubts = [c for c in hearing.arguments[loser].claims if c.verified is not False and c.confidence > 0]
    if undecided:
        doubts += [c for c in hearing.arguments["prosecutor"].claims[:1] if c.confidence > 0]

    async def ask(task: tuple[str, str], claim: Claim, name: str, max_tokens: int) -> str:
        label = "Risk" if task is _SAFEGUARD else "Point"
        prompt = Prompt(
            f"Plan: {stand}\n{task[0]} Use no figures.\n{label}: {claim.statement}",
            system=f"You advise {AUDIENCES[brief.output_format].style.partition(':')[0]}. Reply in one short sentence.",
            begun=task[1],
        )
        return await complete(court, part(_STEP, f"{name}/{claim.id}"), prompt, max_tokens)

    task = _SAFEGUARD if decision and not undecided and not rejected else _CHECK
    steps = {claim.id: as_sentence(text) for claim in doubts if (text := await ask(task, claim, "step", 45))}
    watched = [] if undecided or not decision else doubts[:2]
    measures = [text.rstrip(".") for claim in watched if (text := await ask(_MEASURE, claim, "measure", 25))]
    review = court.today + _REVIEW_AFTER
    actions = [*dict.fromkeys(steps.values())] or [
        "Have someone who knows the matter check the cited passages."
    ]
    written = Plan(
        improved_idea=_idea(verdict, stand, [*steps.values()]),
        responses=[
            Response(claim_id=claim.id, objection=claim.statement, response=response)
            for claim in hearing.objections
            if (response := _response(claim, rejected, steps))
        ],
        actions=[
            *(Action(action=text, due=court.today + _WEEK * week) for week, text in enumerate(actions, 1)),
            Action(action="Review the decision with what these steps have shown.", due=review),
        ],
        tripwires=[_tripwire(measure, rejected, court) for measure in dict.fromkeys(measures)]
        or [
            Tripwire(
                signal="The open points are still unanswered."
                if undecided
                else "A passage that the ruling cites proves wrong or out of date.",
                response="Put the question on trial again with the new evidence.",
                check_on=review,
            )
        ],
    )
    return submit(court, _STEP, written, cited_ids(hearing.claims))


def _idea(verdict: Verdict, stand: str, steps: list[str]) -> str:
    if verdict.ruling == "undecided":
        return " ".join(["Do not decide yet: the record does not settle it. Find out first.", *steps[:2]])
    if verdict.ruling == "reject":
        reasons = f" Reopen it only if this changes: {verdict.key_factors[0]}" if verdict.key_factors else ""
        return stand + reasons
    return " ".join([stand, *steps[:2]])


def _response(claim: Claim, rejected: bool, steps: dict[str, str]) -> str | None:
    if claim.confidence == 0:
        return "Ask someone who disagrees for evidence that the record lacks."
    return "This objection stands, and the plan follows it." if rejected else steps.get(claim.id)


def _tripwire(measure: str, rejected: bool, court: Court) -> Tripwire:
    turn = "has moved in favour of the proposal" if rejected else "is worse than it is today"
    return Tripwire(
        signal=f"This measure {turn}: {measure}.",
        response="Put the question on trial again."
        if rejected
        else "Pause, and put the question on trial again.",
        check_on=court.today + _REVIEW_AFTER,
    )
