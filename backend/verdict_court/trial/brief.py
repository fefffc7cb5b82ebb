"""What every role is told and shown: the brief, the findings, and the one way of choosing passages."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from verdict_court.record import events as ev
from verdict_court.record.exhibits import Passage
from verdict_court.record.guidance import Brief
from verdict_court.record.profile import ModelProfile
from verdict_court.record.result import points_of
from verdict_court.runtime.casefile import CaseFile, in_turn, size, within
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.sections import evidence_room, fits_one_prompt, pinned
from verdict_court.runtime.toolbox import Toolbox
from verdict_court.runtime.view import SAMPLE, View
from verdict_court.trial.point import leads_found
from verdict_court.trial.prompts import ids_of, meant
from verdict_court.trial.query import find_rows

_DOUBTED = "The finding failed its check, so go by the passages."
_ALL_READ = "All of the record was read, and these are the passages that bear most on the question."
_HITS, _CLOSE_HITS = 6, 3
_MOST_EVIDENCE = 1_000
_SHARED_PART = 0.8
_SURROUNDINGS_PART = 0.17


def opening_brief(trial: TrialContext) -> Brief:
    """As far as the record has come."""
    log = trial.log
    readings = log.all(ev.ReadingComplete)
    chosen = leads_found(trial)
    for_the_question = readings[0].data.found[-1:] if readings and chosen else []
    return Brief(
        framing=log.all(ev.PropositionFramed)[0].data,
        guidance=log.all(ev.GuidanceTaken)[0].data,
        output_format=trial.case.output_format,
        points=points_of(log.events),
        coverage=readings[0].data.coverage if readings else None,
        evidence=list(in_turn(readings[0].data.found))[:_MOST_EVIDENCE] if readings else [],
        leads=list(in_turn([chosen, *for_the_question])),
        results=[
            f"{event.data.output}.1"
            for event in log.all(ev.ToolCalled)
            if event.agent == "research" and event.data.tool == "sql"
        ],
    )


def brief_of(trial: TrialContext) -> Brief:
    """Once a comparison is ranked, it is about the leading option and its rival."""
    brief = opening_brief(trial)
    for event in trial.log.all(ev.ComparisonComplete):
        return brief.about(event.data.leading, event.data.proposition, event.data.opposite)
    return brief


def topic_queries(brief: Brief) -> list[str]:
    """The same for every option of a comparison, so that all are shown the same passages."""
    framing = brief.framing
    return [*(framing.options or [framing.proposition]), *framing.points, " ".join(framing.search_terms)]


def _findings(casefile: CaseFile, brief: Brief) -> str:
    lines = [f"Who is asking: {brief.framing.asker}"] if brief.framing.asker else []
    # A stress test takes passages away, and what was found in them must go too.
    if points := [p for p in brief.points if all(name in casefile.passages for name in ids_of(p.citations))]:
        lines.append("Findings of the court's reader:")
    for point in points:
        basis = ", ".join([point.status.replace("_", " "), *ids_of(point.citations)])
        finding = " Computed: ".join([point.finding, *point.computed])
        lines.append(f"- {point.question} ({basis}) {_DOUBTED if point.is_doubted else finding}")
    if brief.coverage and brief.coverage.unread:
        lines.append(f"Nobody has read: {'; '.join(brief.coverage.unread)}")
    return "\n".join(lines)


def room_for_found(casefile: CaseFile, profile: ModelProfile) -> int:
    """Tokens of what a reading found that reach every role, with their surroundings."""
    return int(evidence_room(casefile, profile) * (_SHARED_PART - _SURROUNDINGS_PART))


def _shared(casefile: CaseFile, brief: Brief, profile: ModelProfile, taken: set[str]) -> list[Passage]:
    def fresh(passages: Iterable[Passage]) -> list[Passage]:
        return list({passage.id: passage for passage in passages if passage.id not in taken}.values())

    cited = casefile.get(in_turn([ids_of(point.citations) for point in brief.points]))
    found = casefile.get([*brief.results, *brief.evidence])
    if fits_one_prompt(casefile, profile):
        return fresh([*cited, *found, *casefile.record.values()])
    room = evidence_room(casefile, profile)
    known = {passage.id for passage in found}
    hits = [casefile.hits(query, _HITS) for query in topic_queries(brief)]
    around = [
        p for p in fresh(in_turn([casefile.neighbours(found), list(in_turn(hits))])) if p.id not in known
    ]
    # After a whole reading, what the reader passed over is seldom worth its tokens.
    if brief.coverage and brief.coverage.whole:
        around = within(around, int(room * _SURROUNDINGS_PART))
    return within(fresh([*cited, *found, *around]), int(room * _SHARED_PART))


def view_of(
    trial: TrialContext,
    brief: Brief,
    profile: ModelProfile,
    tools: Toolbox | None = None,
    needed: Sequence[str] = (),
    queries: Sequence[str] = (),
    minor: bool = False,
) -> View:
    """The context, the record or what was found in it, then the passages `needed` and hits for `queries`.

    Under a small quota a `minor` act goes without the shared passages.
    """
    casefile = trial.casefile
    context, room = pinned(casefile, profile), evidence_room(casefile, profile)
    taken = {passage.id for passage in context}
    rationed = minor and profile.is_rationed
    shared = [] if rationed else _shared(casefile, brief, profile, taken)
    taken |= {passage.id for passage in shared}
    own = [passage for passage in casefile.get(dict.fromkeys(needed)) if passage.id not in taken]
    taken |= {passage.id for passage in own}
    if tools:
        hits = tools.search(queries, _HITS) if queries and not taken.issuperset(casefile.record) else []
        spare = room // 5 if rationed else max(room - sum(map(size, [*shared, *own])), room // 5)
        own += within((p for p in in_turn([tools.precedents(), hits]) if p.id not in taken), spare)
    return View(casefile.record, context, shared, own, set(needed), _findings(casefile, brief))


def close_view(trial: TrialContext, brief: Brief, profile: ModelProfile, cited: Sequence[str]) -> View:
    """The few passages that bear most. Among many, a small model loses the one that decides."""
    casefile = trial.casefile
    context = pinned(casefile, profile)
    hits = [passage.id for passage in casefile.hits(brief.framing.matter, _CLOSE_HITS)]
    found = in_turn([ids_of(point.citations) for point in brief.points])
    ranked = casefile.get([*brief.results, *in_turn([brief.leads, hits, cited]), *found])
    ranked += casefile.neighbours(ranked)
    room = min(profile.section_tokens, evidence_room(casefile, profile))
    shown = within((p for p in ranked if p not in context and size(p) <= room), room)
    view = View(casefile.record, context, shown)
    all_read = replace(view, part=_ALL_READ + SAMPLE * bool(casefile.tables))
    return all_read if brief.coverage and brief.coverage.whole else view


async def search_once_more(
    trial: TrialContext, tools: Toolbox, profile: ModelProfile, view: View, words: str
) -> View | None:
    if not meant([words]):
        return None
    shown = {passage.id for passage in view.passages}
    hits = [*await find_rows(trial, tools, words), *tools.search([words], 2 * _HITS)]
    found = within((hit for hit in hits if hit.id not in shown), profile.evidence_tokens // 5)
    return view.adding(found, "Your search has added passages.") if found else None
