"""What it takes to check a record of the first rules, `verdict-record/1`. The lists here never change."""

from collections.abc import Mapping, Sequence

from pydantic import JsonValue

from verdict_court.record import events as ev
from verdict_court.record.acts import Ruling, Verdict
from verdict_court.record.chain import digest
from verdict_court.record.result import coverage_of, hearing_of, ruled_on
from verdict_court.ruling import decide
from verdict_court.ruling.tally import majority

# Each number under one of these names was a float, and no other was.
_FLOATS = frozenset(
    """assurance brier_after brier_before concentration confidence cost_usd evidence_score high holds
    label_probabilities low points probability probability_after probability_before review_threshold score
    seconds strength_score temperature threshold""".split()
)
_LATER_EVENTS = (ev.ReadingPlanned, ev.SectionRead, ev.ReadingComplete, ev.AbsenceChecked, ev.FactChecked)
_LATER_FIELDS: Mapping[type, set[str]] = {
    ev.TrialOpened: {"rules", "reading", "retrial_of"},
    ev.ModelSelected: {"profile"},
    ev.PropositionFramed: {"asker", "points"},
    ev.ResearchComplete: {"points"},
    ev.ReviewSubmitted: {"withholds"},
    ev.VerdictComplete: {"rules"},
}
_STANCES = {"proposition": "For", "opposite": "Against", "insufficient": "Insufficient evidence"}
_MOSTLY_READ = 0.8
_MOST_LISTED = 5


def could_write(event: ev.Event) -> bool:
    """False if it holds anything that came with later rules."""
    if isinstance(event, ev.ModelCalled):
        return "cached_tokens" not in event.data.reply.model_fields_set
    if isinstance(event, ev.ArgumentComplete):
        return not any("absent" in claim.model_fields_set for claim in event.data.claims)
    later = _LATER_FIELDS.get(type(event), set())
    return not isinstance(event, _LATER_EVENTS) and later.isdisjoint(event.data.model_fields_set)


def _with_floats(value: JsonValue, is_float: bool = False) -> JsonValue:
    if isinstance(value, dict):
        return {name: _with_floats(item, is_float or name in _FLOATS) for name, item in value.items()}
    if isinstance(value, list):
        return [_with_floats(item, is_float) for item in value]
    return float(value) if is_float and type(value) is int else value


def link(previous_hash: str, frame: Mapping[str, JsonValue]) -> str:
    """These hashes tell 1.0 from 1, so the point that another program dropped is put back."""
    return digest(previous_hash, _with_floats({name: item for name, item in frame.items() if name != "hash"}))


def _distinct(texts: Sequence[str]) -> list[str]:
    return list({text.casefold(): text for text in texts}.values())


def _caveats(events: Sequence[ev.Event], grounded: bool) -> list[str]:
    small = dict.fromkeys(e.data.model for e in events if isinstance(e, ev.ModelSelected) and e.data.small)
    notes = [
        f"A small model ({model.partition(':')[2]}) made this ruling. Check its passages before you rely on it."
        for model in small
    ]
    if unheard := hearing_of(events).unheard:
        notes.append(f"These contested claims went unchecked, as their witness failed: {', '.join(unheard)}.")
    coverage = coverage_of(events)
    if coverage.passages_read < coverage.passages_total * _MOSTLY_READ:
        notes.append(
            f"The court read {coverage.passages_read:,} of {coverage.passages_total:,} passages, found by search."
        )
    return notes if grounded else [*notes, "This ruling is ungrounded: it rests on no passage."]


def verdict_of(events: Sequence[ev.Event]) -> Verdict:
    """Today's tally, but for what the first rules did otherwise."""
    today = decide.verdict_of(events)
    votes, choice = today.votes, majority(today.votes)
    winners = [vote for vote in votes if vote.choice == choice]
    ruling: Ruling = today.ruling
    if choice == "proposition":
        named = sum(bool(vote.conditions) for vote in winners)
        ruling = "conditional" if named * 2 > len(winners) else "proceed"
    missing: list[str] = []
    if ruling == "undecided" or not today.grounded:
        claims = {claim.id: claim for claim in hearing_of(ruled_on(events)).claims}
        missing = _distinct([fact for vote in votes for fact in vote.missing]) or [
            f"Find out whether this holds: {claims[name].statement}"
            for name in today.key_claim_ids or claims
            if claims[name].verified is None
        ]
    conditions = [condition for vote in winners for condition in vote.conditions]
    dissent = [f"{_STANCES[vote.choice]}: {vote.reasoning}" for vote in votes if vote.choice != choice]
    return today.model_copy(
        update={
            "rules": 1,
            "ruling": ruling,
            "conditions": _distinct(conditions) if ruling == "conditional" else [],
            "missing": missing[:_MOST_LISTED],
            "dissent": _distinct(dissent),
            "caveats": _caveats(events, today.grounded),
        }
    )
