"""The plan: code gives it its shape and dates, and the model finishes one sentence at a time."""

from dataclasses import dataclass
from datetime import timedelta

from verdict_court.domains.audiences import AUDIENCES
from verdict_court.guards.figures import figures_in
from verdict_court.record.acts import Action, Claim, Plan, Response, Tripwire, Verdict
from verdict_court.record.base import Side
from verdict_court.record.guidance import Brief, Hearing
from verdict_court.runtime.act import submit
from verdict_court.runtime.calling import Step
from verdict_court.runtime.context import TrialContext
from verdict_court.trial.pointing import cited_ids
from verdict_court.trial.stepwise.asking import Prompt, as_sentence, complete, excerpt, part
from verdict_court.trial.stepwise.matter import decision_in, stand_of

_STEP = Step(key="plan", role="synthesis", agent="synthesis")
_WEEK = timedelta(days=7)
_REVIEW_AFTER = timedelta(days=30)
_POINTS = (
    "Plan: We should add a night shift.\nPoint: Errors doubled in the night trial.",
    "Plan: We should change banks.\nPoint: Suppliers may be paid late during the switch.",
)


@dataclass(frozen=True)
class _Task:
    name: str
    instruction: str
    replies: tuple[str, str]
    """To the two example points."""
    begun: str = ""
    """Left to itself, the model only tells the reader to "consider" the point."""


_SAFEGUARD = _Task(
    "safeguard",
    "Name one practical step that reduces the risk.",
    (
        "Put an experienced supervisor on every night shift.",
        "Keep the old account open until every supplier has been paid from the new one.",
    ),
)
_CHECK = _Task(
    "check",
    "Name one quick way to find out how much the point matters.",
    (
        "Find out what the errors cost, by reviewing the night trial's log.",
        "Find out whether suppliers would mind, by asking the largest ones.",
    ),
    "Find out",
)
_MEASURE = _Task(
    "measure",
    "Name the one thing to measure.",
    ("Track the error rate.", "Track the number of late payments."),
    "Track the",
)


async def plan(trial: TrialContext, brief: Brief, hearing: Hearing, verdict: Verdict) -> Plan:
    framing, decision = brief.framing, decision_in(brief.framing)
    undecided, rejected = verdict.ruling == "undecided", verdict.ruling == "reject"
    stand = excerpt(stand_of(framing, "defense" if rejected else "prosecutor"))
    # What could go wrong with a ruling is what the side that lost has said.
    loser: Side = "prosecutor" if rejected else "defense"
    doubts = [c for c in hearing.arguments[loser].claims if c.verified is not False and c.confidence > 0]
    if undecided:
        doubts += [c for c in hearing.arguments["prosecutor"].claims[:1] if c.confidence > 0]

    audience = AUDIENCES[brief.output_format].style.partition(":")[0]

    async def ask(task: _Task, claim: Claim) -> str:
        prompt = Prompt(
            f"Plan: {stand}\nPoint: {excerpt(claim.evidence or claim.statement)}",
            f"You advise {audience}. {task.instruction} Use no figures.",
            list(zip(_POINTS, task.replies, strict=True)),
            task.begun,
        )
        text = await complete(trial, part(_STEP, f"{task.name}/{claim.id}"), prompt, 40)
        # A small model's figures are made up, or lifted from a fact that they do not fit.
        return f"{task.begun} {text}".strip() if text and not figures_in(text) else ""

    task = _SAFEGUARD if decision and not undecided and not rejected else _CHECK
    steps = {claim.id: as_sentence(await ask(task, claim) or _look_into(claim)) for claim in doubts}
    watched = [] if undecided or not decision else doubts[:2]
    tracked = [text.removeprefix("Track ") for claim in watched if (text := await ask(_MEASURE, claim))]
    measures = [as_sentence(text).rstrip(".") for text in tracked]
    review = trial.today + _REVIEW_AFTER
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
            *(Action(action=text, due=trial.today + _WEEK * week) for week, text in enumerate(actions, 1)),
            Action(action="Review the decision with what these steps have shown.", due=review),
        ],
        tripwires=[_tripwire(measure, rejected, trial) for measure in dict.fromkeys(measures)]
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
    return submit(trial, _STEP, written, cited_ids(hearing.claims))


def _look_into(claim: Claim) -> str:
    return f"Have one person find out how much this matters: {excerpt(claim.evidence or claim.statement, 30)}"


def _idea(verdict: Verdict, stand: str, steps: list[str]) -> str:
    if verdict.ruling == "undecided":
        return " ".join(["Do not decide yet: the record does not settle it.", *steps[:2]])
    if verdict.ruling == "reject":
        reasons = (
            f" Reopen it if this changes: {excerpt(decisive[0].quote)}"
            if (decisive := verdict.citations)
            else ""
        )
        return stand + reasons
    return " ".join([stand, *steps[:2]])


def _response(claim: Claim, rejected: bool, steps: dict[str, str]) -> str | None:
    if claim.confidence == 0:
        return "Ask someone who disagrees for evidence that the record lacks."
    return "This objection stands, and the plan follows it." if rejected else steps.get(claim.id)


def _tripwire(measure: str, rejected: bool, trial: TrialContext) -> Tripwire:
    turn = "better than on the day of the ruling" if rejected else "worse than on the day of the ruling"
    return Tripwire(
        signal=f"{measure}: {turn}.",
        response="Put the question on trial again."
        if rejected
        else "Pause, and put the question on trial again.",
        check_on=trial.today + _REVIEW_AFTER,
    )
