"""What was added once the trial had ended."""

from verdict_court.account import words
from verdict_court.account.notices import Beside
from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Block, Entry
from verdict_court.record.acts import FollowUp
from verdict_court.record.outcomes import Outcome
from verdict_court.record.stress import Effect, Probe, Stress


class FollowUpWork(Beside):
    follow_ups: list[FollowUp] = []
    outcome: Outcome | None = None


def _probe(probe: Probe, effect: Effect) -> list[str]:
    """Why a probe failed is in its provider's words, and so is left out."""
    if probe.ruling is None or probe.probability is None:
        return [probe.label, "Not voted on", ""]
    ruling = words.RULINGS[probe.ruling]
    told = f"Holds: {ruling}" if effect == "holds" else f"{effect.upper()}: {ruling}"
    return [probe.label, told, words.percent(probe.probability)]


def _follow_up(item: FollowUp) -> list[Block]:
    """The result of its query is in no exhibit, and its id may be another follow-up's too."""
    results = [say.quotation(citation) for citation in item.citations if citation.query]
    return [*say.exchange(item, words.targets(item), words.follow_up_caveat(item)), *results]


def _stress(stress: Stress) -> list[Block]:
    columns = {"Voted on again": 4, "Ruling": 1.8, "Chance of the proposition": 1.2}
    return say.section(
        "Stress test",
        say.paragraph(stress.summary),
        say.table(columns.items(), map(_probe, stress.probes, stress.effects)),
        level=2,
    )


def _outcome(outcome: Outcome) -> list[Block]:
    held = "held" if outcome.proposition_held else "did not hold"
    return say.section(
        "How it turned out",
        say.paragraph(f"The proposition {held}, as recorded on {words.day(outcome.recorded_at)}."),
        Entry(label="Note", text=outcome.note, quoted=True) if outcome.note else None,
        level=2,
    )


def follow_up_blocks(later: FollowUpWork) -> list[Block]:
    asked = [block for item in later.follow_ups for block in _follow_up(item)]
    parts = [
        *(_stress(later.stress) if later.stress else ()),
        *(_outcome(later.outcome) if later.outcome else ()),
        *say.section("Follow-up questions", *asked, level=2),
    ]
    lead = say.note("Added after the trial ended. The record's hash does not cover this section.")
    return say.section("After the ruling", lead, *parts) if parts else []
