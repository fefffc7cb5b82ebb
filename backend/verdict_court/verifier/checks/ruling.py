"""All that code decides is decided again, from the events before it."""

from collections import Counter
from collections.abc import Iterator

from verdict_court.analysis.changes import changes_of
from verdict_court.analysis.overview import analyse
from verdict_court.analysis.plan import synthesis_of
from verdict_court.record import events as ev
from verdict_court.record.acts import ORDERS
from verdict_court.record.result import hearing_of, ruled_on, settings_of
from verdict_court.ruling.decide import comparison_of, gate_of, verdict_of
from verdict_court.ruling.tally import majority
from verdict_court.verifier import first_rules
from verdict_court.verifier.checks.point import Point, at, follows
from verdict_court.verifier.record import LoadedRecord


def ballots(record: LoadedRecord) -> Iterator[Point]:
    for index, event in record.each(ev.VerdictComplete):
        votes, a_round = event.data.votes, len(ORDERS) * len(settings_of(record.events[:index]).panel)
        first, second = (Counter(vote.model for vote in votes if vote.order == order) for order in ORDERS)
        yield at(index, len(votes) >= a_round and first == second, "Not each model voted in both orders.")
        if votes and not record.case.options:
            due = a_round if majority(votes[:a_round]) else 2 * a_round
            yield at(index, len(votes) == due, f"There are {len(votes)} votes, where {due} were due.")


def tally(record: LoadedRecord) -> Iterator[Point]:
    for index, event in enumerate(record.events):
        match event:
            case ev.GateDecided():
                yield follows(index, event.data, gate_of(record.events[:index]), "The gate", "the testimony")
            case ev.ComparisonComplete():
                ranked = comparison_of(record.events[:index])
                yield follows(index, event.data, ranked, "The order of the options", "the rankings")
            case ev.VerdictComplete():
                tallied = first_rules.verdict_of if index < record.older else verdict_of
                yield follows(index, event.data, tallied(record.events[:index]), "The ruling", "the votes")


def analysis(record: LoadedRecord) -> Iterator[Point]:
    for index, analysed in record.each(ev.AnalysisComplete):
        yield follows(index, analysed.data, analyse(record.events[:index]), "The analysis", "the hearing")
    for index, compared in record.each(ev.AppealCompared):
        if appeal := record.case.appeal:
            changes = changes_of(appeal, record.events[:index])
            yield follows(index, compared.data, changes, "What the appeal changed", "the two trials")
        else:
            yield at(index, False, "The trial is no appeal.")
    for index, event in record.each(ev.SynthesisComplete):
        verdict, found = record.all(ev.VerdictComplete)[0].data, record.all(ev.AnalysisComplete)[0].data
        written = synthesis_of(event.data.plan, hearing_of(ruled_on(record.events[:index])), verdict, found)
        yield follows(index, event.data, written, "The plan's summary", "the plan")
