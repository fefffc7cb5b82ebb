"""What was added once the trial had ended."""

from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Block, Entry
from verdict_court.record.acts import FollowUp
from verdict_court.record.base import Frozen


class Annexes(Frozen):
    follow_ups: list[FollowUp] = []


def afterwards(annexes: Annexes) -> list[Block]:
    asked = [
        block
        for item in annexes.follow_ups
        for block in (
            Entry(label="Asked", text=item.question),
            Entry(label="Answer", text=item.answer, notes=say.cites(item.citations)),
        )
    ]
    parts = say.section("Follow-up questions", *asked, level=2)
    lead = (
        [say.note("Added after the trial ended. The record's hash does not cover this section.")]
        if parts
        else []
    )
    return say.section("After the ruling", *lead, *parts)
