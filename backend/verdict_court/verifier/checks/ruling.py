"""All that code decides is decided again, from the events before it."""

from collections import Counter
from collections.abc import Iterator

from verdict_court.analysis.changes import changes_of
from verdict_court.analysis.overview import analyse
from verdict_court.analysis.plan import synthesis_of
from verdict_court.analysis.rulings import comparison_of, gate_of, verdict_of
from verdict_court.analysis.tally import majority
from verdict_court.record import events as ev
from verdict_court.record.acts import ORDERS, Plan
from verdict_court.record.result import hearing_of, ruled_on, settings_of
from verdict_court.verifier.checks.point import Point, at, follows
from verdict_court.verifier.record import Dossier


def ballots(dossier: Dossier) -> Iterator[Point]:
    for index, event in dossier.each(ev.VerdictComplete):
        votes, a_round = event.data.votes, len(ORDERS) * len(settings_of(dossier.events[:index]).panel)
        first, second = (Counter(vote.model for vote in votes if vote.order == order) for order in ORDERS)
        yield at(index, len(votes) >= a_round and first == second, "Not each model voted in both orders.")
        if votes and not dossier.case.options:
            due = a_round if majority(votes[:a_round]) else 2 * a_round
            yield at(index, len(votes) == due, f"There are {len(votes)} votes, where {due} were due.")


def tally(dossier: Dossier) -> Iterator[Point]:
    for index, event in enumerate(dossier.events):
        match event:
            case ev.GateDecided():
                yield follows(index, event.data, gate_of(dossier.events[:index]), "The gate", "the testimony")
            case ev.ComparisonComplete():
                ranked = comparison_of(dossier.events[:index])
                yield follows(index, event.data, ranked, "The order of the options", "the rankings")
            case ev.VerdictComplete():
                yield follows(
                    index, event.data, verdict_of(dossier.events[:index]), "The ruling", "the votes"
                )


def analysis(dossier: Dossier) -> Iterator[Point]:
    for index, analysed in dossier.each(ev.AnalysisComplete):
        yield follows(index, analysed.data, analyse(dossier.events[:index]), "The analysis", "the hearing")
    for index, compared in dossier.each(ev.AppealCompared):
        if appeal := dossier.case.appeal:
            changes = changes_of(appeal, dossier.events[:index])
            yield follows(index, compared.data, changes, "What the appeal changed", "the two trials")
        else:
            yield at(index, False, "The trial is no appeal.")
    for index, event in dossier.each(ev.SynthesisComplete):
        plan = Plan(**{name: getattr(event.data, name) for name in Plan.model_fields})
        verdict, found = dossier.all(ev.VerdictComplete)[0].data, dossier.all(ev.AnalysisComplete)[0].data
        written = synthesis_of(plan, hearing_of(ruled_on(dossier.events[:index])), verdict, found)
        yield follows(index, event.data, written, "The plan's summary", "the plan")
