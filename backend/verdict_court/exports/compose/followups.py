"""What was added once the trial had ended."""

from verdict_court.exports import words
from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Block, Entry
from verdict_court.record.acts import FollowUp
from verdict_court.record.base import Frozen
from verdict_court.record.outcomes import Outcome
from verdict_court.record.stress import Probe, Stress


class FollowUpWork(Frozen):
    follow_ups: list[FollowUp] = []
    stress: Stress | None = None
    outcome: Outcome | None = None


def _probe(probe: Probe) -> list[str]:
    if probe.ruling is None or probe.probability is None:
        return [probe.label, f"Not voted on. {probe.failure or ''}", ""]
    ruling = say.RULINGS[probe.ruling]
    return [probe.label, f"FLIPS: {ruling}" if probe.flipped else ruling, say.percent(probe.probability)]


def _stress(stress: Stress) -> list[Block]:
    columns = {"Voted on again": 4, "Ruling": 1.8, "Chance of the proposition": 1.2}
    return say.section(
        "Stress test",
        say.paragraph(stress.summary),
        say.table(columns.items(), map(_probe, stress.probes)),
        level=2,
    )


def _outcome(outcome: Outcome) -> list[Block]:
    held = "held" if outcome.proposition_held else "did not hold"
    return say.section(
        "How it turned out",
        say.paragraph(f"The proposition {held}, as recorded on {say.day(outcome.recorded_at)}."),
        Entry(label="Note", text=outcome.note, quoted=True) if outcome.note else None,
        level=2,
    )


def follow_up_blocks(later: FollowUpWork) -> list[Block]:
    asked = [
        block
        for item in later.follow_ups
        for block in say.exchange(item.question, item.answer, item.citations, words.follow_up_caveat(item))
    ]
    parts = [
        *(_stress(later.stress) if later.stress else ()),
        *(_outcome(later.outcome) if later.outcome else ()),
        *say.section("Follow-up questions", *asked, level=2),
    ]
    lead = say.note("Added after the trial ended. The record's hash does not cover this section.")
    return say.section("After the ruling", lead, *parts) if parts else []
