"""A claim that the record lacks something stands only once that has been looked for in all of it."""

from collections.abc import Mapping

from pydantic import Field

from verdict_court.record.acts import Claim
from verdict_court.record.calls import Call
from verdict_court.record.checks import AbsenceCheck
from verdict_court.record.guidance import Brief
from verdict_court.record.reading import Reading
from verdict_court.runtime.act import Act, leaving_a_gap, perform
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Draft, Id, Unreadable
from verdict_court.runtime.sections import fits_one_prompt
from verdict_court.trial.brief import view_of
from verdict_court.trial.prompts import cite
from verdict_court.trial.read import SECOND_READING_SECONDS, read_again
from verdict_court.trial.state import Checks

_NO_POINT = "none"

LOOK = """\
You are a neutral witness. Someone says that the record lacks something. Look for it in the passages, under \
whatever name it may go by. Something that is only related to it, or that says it is absent, does not count."""


class AbsenceDraft(Draft):
    finding: str = Field(description="what the passages hold on this, at most {words} words")
    passage_ids: list[Id] = Field(description="the passages that hold it, if any")
    present: bool = Field(description="true if the passages do hold what is said to be missing")
    same_as: str = Field(
        _NO_POINT, description=f"the point not found that asks for the same thing, or {_NO_POINT}"
    )


async def _check(
    trial: TrialContext, brief: Brief, claim: Claim, found: list[str], all_read: bool
) -> AbsenceCheck:
    """`found` and `all_read` come from a second reading for this claim."""
    profile, tools = (
        await trial.profile("witness"),
        trial.tools("witness", "witness_fact", frozenset({"record_search"})),
    )
    not_found = [point.question for point in brief.points if point.status == "not_found"]
    legible = brief.coverage is not None and not any(
        exhibit.document.unread for exhibit in trial.casefile.exhibits
    )

    def build(draft: AbsenceDraft, call: Call) -> AbsenceCheck:
        if draft.present:
            if not draft.passage_ids:
                raise Unreadable("Name the passages that hold it.")
            citations = cite(trial, draft.passage_ids)
            return AbsenceCheck(claim_id=claim.id, status="found", finding=draft.finding, citations=citations)
        shown = set(call.passage_ids)
        looked = (all_read and shown.issuperset(found)) or (
            legible and shown.issuperset(trial.casefile.record)
        )
        status = "not_found" if looked or draft.same_as in not_found else "not_read"
        return AbsenceCheck.model_validate(
            {"claim_id": claim.id, "status": status, "finding": "", "citations": []}
        )

    view = view_of(trial, brief, profile, tools, found, [claim.absent or "", claim.statement])
    act = Act(
        key=f"absence:{claim.id}",
        role="witness",
        agent="witness_fact",
        name="absence",
        view=view,
        task=f"{LOOK}\nClaim: {claim.statement}\nSaid to be missing: {claim.absent}",
        draft=AbsenceDraft,
        choices={"same_as": [*not_found, _NO_POINT]},
        omit=["same_as"] if all_read or view.whole or not not_found else [],
        output=AbsenceCheck,
        build=build,
        max_tokens=250,
        temperature=0.1,
    )
    with leaving_a_gap():
        return await perform(trial, act)
    return AbsenceCheck(claim_id=claim.id, status="not_read", finding="", citations=[])


async def check_absences(
    trial: TrialContext, brief: Brief, made: Mapping[int | None, list[Claim]]
) -> list[Checks]:
    claims = [(option, claim) for option, own in made.items() for claim in own if claim.absent]
    reading: Reading | None = None
    if claims and not fits_one_prompt(trial.casefile, await trial.profile("witness")):
        questions = [f"Is there any of this: {claim.absent}" for _, claim in claims]
        reading = await read_again(
            trial, brief, "check", questions, SECOND_READING_SECONDS, whole_or_none=True
        )

    async def check(at: int) -> Checks:
        option, claim = claims[at]
        found, all_read = (reading.found[at], reading.coverage.whole) if reading else ([], False)
        return Checks(
            option=option, absences=[await _check(trial.about(option), brief, claim, found, all_read)]
        )

    return await all_settled(*map(check, range(len(claims))))
