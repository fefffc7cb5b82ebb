"""Cross-examination: the judge names the contested claims, and asks each side one question."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from verdict_court.analysis.dependencies import carried, common_ground
from verdict_court.guards.procedure import MAX_WITNESSES
from verdict_court.harness.act import Act, perform
from verdict_court.harness.court import Court
from verdict_court.harness.replies import Draft, Id, Label, Unreadable
from verdict_court.record.acts import Examination, Summons
from verdict_court.record.base import SIDES
from verdict_court.record.calls import Call
from verdict_court.record.guidance import Brief, Hearing
from verdict_court.roles.blind import Blindfold
from verdict_court.roles.direct.common import RULES, methods
from verdict_court.roles.pointing import cited_ids
from verdict_court.roles.summoning import with_precedent
from verdict_court.witnesses.witness import Witness

EXAMINE = f"""\
You are the judge, and cross-examine two sides who have not seen each other. Name the claims that are \
contested and that the decision turns on, and call a witness for each. Prefer those that others rest on, and those \
that read one passage in two ways. Name none if nothing is in dispute. Witnesses: {{witnesses}}.
Then ask each side one question about its weakest point, in your own words: never repeat or mention the other \
side's claims. {RULES}"""


class SummonsDraft(Draft):
    claim_id: Id
    witness_type: Annotated[str, Label]
    issue: str = Field(description="what the witness must settle, in one sentence")


class ExaminationDraft(Draft):
    contested: list[SummonsDraft] = Field(
        description=f"0 to {MAX_WITNESSES} claims", json_schema_extra={"maxItems": MAX_WITNESSES}
    )
    question_for_side_a: str = Field(description="one sentence")
    question_for_side_b: str = Field(description="one sentence")


def _dependencies(hearing: Hearing, blindfold: Blindfold) -> str:
    lines = [
        f"\nIf {blindfold.label(name)} falls, so does {', '.join(map(blindfold.label, others))}."
        for name, others in carried(hearing).items()
        if others
    ]
    lines += [
        f"\nBoth sides cite {ground.passage_id}: {', '.join(map(blindfold.label, ground.claim_ids))}."
        for ground in common_ground(hearing)
    ]
    return "".join(lines)


async def examine(court: Court, brief: Brief, hearing: Hearing, witnesses: Sequence[Witness]) -> Examination:
    blindfold = Blindfold(hearing, SIDES, court.casefile.get(cited_ids(hearing.claims)))
    kinds = [witness.name for witness in witnesses]

    def build(draft: ExaminationDraft, call: Call) -> Examination:
        if any(summons.witness_type not in kinds for summons in draft.contested):
            raise Unreadable(f"witness_type must be one of {', '.join(kinds)}.")
        contested = [
            Summons(
                claim_id=blindfold.claim_id(s.claim_id),
                witness_type=s.witness_type,
                issue=blindfold.reveal(s.issue),
            )
            for s in draft.contested
        ]
        return Examination(
            contested=with_precedent(court, hearing, contested, kinds),
            questions={
                side: blindfold.reveal(question)
                for side, question in zip(
                    SIDES, (draft.question_for_side_a, draft.question_for_side_b), strict=True
                )
                if question
            },
        )

    act = Act(
        key="examination",
        role="examiner",
        agent="judge",
        system=EXAMINE.format(
            witnesses="; ".join(f"{witness.name}, for {witness.when}" for witness in witnesses)
        )
        + methods(brief, "examiner"),
        prompt=lambda passages: (
            f"Proposition: {brief.framing.proposition}\n{blindfold.show()}{_dependencies(hearing, blindfold)}"
        ),
        draft=ExaminationDraft,
        choices={"claim_id": blindfold.standing, "witness_type": kinds},
        output=Examination,
        build=build,
        max_tokens=600,
    )
    return await perform(court, act)
