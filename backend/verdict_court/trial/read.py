"""Read: a record that is too long for one prompt is read in sections, each a step of its own."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Annotated

from pydantic import Field

from verdict_court.record import events as ev
from verdict_court.record.calls import Call
from verdict_court.record.errors import Mistrial
from verdict_court.record.guidance import Brief
from verdict_court.record.places import not_read
from verdict_court.record.profile import ModelProfile
from verdict_court.record.reading import (
    Coverage,
    Pointers,
    Reading,
    ReadingProgress,
    Section,
    Sections,
)
from verdict_court.runtime import sections
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.casefile import CaseFile, in_turn
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Draft, Id, Label, Unreadable
from verdict_court.runtime.view import View
from verdict_court.trial.brief import topic_queries
from verdict_court.trial.prompts import LABELS, cite, numbered

SECOND_READING_SECONDS = 60
"""What a trial will wait to have its record read once more, for a claim or for the plan."""

_OTHER = "other"
_MOST_A_POINT = 20
_MOST_A_POINT_WHEN_SHORT = 3
_SHOWN_AS_PROGRESS = 3
_FAILURES_TO_GIVE_UP = 3

READ = """\
You are the court's reader, and these passages are one section of the record. For each point below, give the ids \
of the passages that bear on it, the weightiest first, with their exceptions and definitions. Leave out a point \
on which this section is silent."""
_AND_OTHER = f" Under {_OTHER}, give whatever else here the asker must know before deciding."


class PointerDraft(Draft):
    point: Annotated[str, Label]
    passage_ids: list[Id]


class SectionDraft(Draft):
    found: list[PointerDraft] = Field(description="each point on which this section has something")


def _matter(brief: Brief) -> str:
    asker = f"Who is asking: {brief.framing.asker}\n" if brief.framing.asker else ""
    return f"{asker}Proposition: {' '.join([brief.framing.proposition, *brief.framing.options])}"


def questions_of(brief: Brief) -> list[str]:
    return brief.framing.points or [f"What bears on this: {brief.framing.proposition}"]


async def _read_passages(
    trial: TrialContext, key: str, task: str, labels: Sequence[str], passage_ids: Sequence[str]
) -> Pointers:
    casefile, profile = trial.casefile, await trial.profile("research")

    def build(draft: SectionDraft, call: Call) -> Pointers:
        if any(item.point not in labels for item in draft.found):
            raise Unreadable(f"point must be one of {', '.join(labels)}.")
        if unseen := {name for item in draft.found for name in item.passage_ids} - set(call.passage_ids):
            raise Unreadable(f"{min(unseen)} is not one of the passages shown.")
        found = [
            [n for item in draft.found if item.point == label for n in item.passage_ids] for label in labels
        ]
        return Pointers(found=[list(dict.fromkeys(ids)) for ids in found], read=call.passage_ids)

    most = _MOST_A_POINT_WHEN_SHORT if profile.short_replies else _MOST_A_POINT
    act = Act(
        key=key,
        role="research",
        agent="research",
        name="reading",
        view=View(casefile.record, sections.pinned(casefile, profile), casefile.get(passage_ids)),
        task=task,
        draft=SectionDraft,
        choices={"point": labels},
        most={"found": len(labels), "passage_ids": most},
        output=Pointers,
        build=build,
        max_tokens=sections.SECTION_REPLY_TOKENS,
        temperature=0.1,
    )
    return await perform(trial, act)


def _merged(parts: Sequence[Pointers], lists: int) -> Pointers:
    """Sections take turns, so that one which names much does not crowd out the others."""
    found = [list(dict.fromkeys(in_turn([part.found[at] for part in parts]))) for at in range(lists)]
    return Pointers(found=found, read=list(dict.fromkeys(name for part in parts for name in part.read)))


async def _read_sections(
    trial: TrialContext,
    key: str,
    task: str,
    labels: Sequence[str],
    planned: Sequence[Section],
    seconds: float | None,
    on_read: Callable[[Section, Pointers], None] = lambda section, pointers: None,
) -> Pointers:
    """Reads side by side and in the order given, while the time and the budget last."""
    casefile, model = trial.casefile, await trial.model(trial.settings.models["research"])
    profile, started = await trial.profile("research"), time.monotonic()
    costs = {s.number: sections.call_tokens(casefile, profile, casefile.get(s.passage_ids)) for s in planned}
    left, waiting = trial.budget.left(sections.SHARE_FOR_READING), deque(planned)
    parts: dict[int, Pointers] = {}
    unusable: list[Mistrial] = []
    begun = 0

    def may_begin(section: Section) -> bool:
        nonlocal begun
        if trial.log.find(f"act:{key}:{section.number}", ev.ActAccepted):
            return True
        wanted = begun + costs[section.number]
        in_time = seconds is None or time.monotonic() - started < seconds
        if in_time and wanted <= left.tokens and (model.price(wanted, 0) or 0) <= max(0, left.cost_usd):
            begun = wanted
            return True
        return False

    async def read(section: Section) -> Pointers:
        done: list[Pointers] = []
        unread = section.passage_ids
        # A request that proves too large is sent with fewer passages, and the rest get a call of their own.
        while unread:
            done.append(
                await _read_passages(trial, f"{key}:{section.number}{'+' * len(done)}", task, labels, unread)
            )
            shown = set(done[-1].read)
            unread = [name for name in unread if name not in shown and name in casefile.passages]
        return _merged(done, len(labels))

    async def lane() -> None:
        while waiting:
            if not may_begin(section := waiting.popleft()):
                continue
            try:
                parts[section.number] = await read(section)
            except Mistrial as error:
                unusable.append(error)
                if error.failure.kind != "bad_output" or (
                    not parts and len(unusable) >= _FAILURES_TO_GIVE_UP
                ):
                    waiting.clear()
                if error.failure.kind != "bad_output":
                    raise
                message = f"The reader gave no usable reply on {section.place}, so that counts as not read."
                trial.warn("research", ev.Notice(kind="gap", message=message))
            else:
                on_read(section, parts[section.number])

    await all_settled(
        *(lane() for _ in range(sections.sections_at_once(profile, max(costs.values(), default=1))))
    )
    if unusable and not parts:
        raise unusable[0]
    return _merged([parts[section.number] for section in planned if section.number in parts], len(labels))


def coverage_after(casefile: CaseFile, read: Sequence[str]) -> Coverage:
    seen = set(read)
    unread = [passage for passage in casefile.record.values() if passage.id not in seen]
    return Coverage(
        passages_read=len(casefile.record) - len(unread),
        passages_total=len(casefile.record),
        unread=not_read(casefile.exhibits, unread),
    )


async def read_again(
    trial: TrialContext,
    brief: Brief,
    key: str,
    questions: Sequence[str],
    seconds: float,
    whole_or_none: bool = False,
) -> Reading:
    """Reads the record for new questions, in the same sections, so that a prefix cache may still hold them."""
    casefile, profile = trial.casefile, await trial.profile("research")
    runs = sections.cut(casefile, profile, list(casefile.record.values()))
    tokens = max((sections.call_tokens(casefile, profile, run) for run in runs), default=0)
    too_slow = whole_or_none and sections.seconds_to_read(profile, len(runs), tokens) > seconds
    planned = [] if too_slow else sections.likeliest_first(casefile, runs, questions)
    parts = []
    for first in range(0, len(questions), len(LABELS)):
        some = questions[first : first + len(LABELS)]
        task = f"{READ}\n{_matter(brief)}\n{numbered('Point', some)}"
        parts.append(
            await _read_sections(trial, f"{key}:{first}", task, LABELS[: len(some)], planned, seconds)
        )
    read = list(set.intersection(*(set(part.read) for part in parts)))
    return Reading(
        found=[ids for part in parts for ids in part.found],
        read=read,
        coverage=coverage_after(casefile, read),
    )


def _read_before(trial: TrialContext, brief: Brief) -> Pointers:
    """An appeal keeps the first trial's reading, unless it has a new point."""
    appeal, lists = trial.case.appeal, len(questions_of(brief)) + 1
    if (
        appeal
        and appeal.reading
        and len(appeal.reading.found) == lists
        and appeal.framing.points == brief.framing.points
    ):
        return appeal.reading
    return Pointers(found=[[]] * lists, read=[])


def _plan_reading(trial: TrialContext, brief: Brief, profile: ModelProfile, read: set[str]) -> list[Section]:
    """Recorded, so that a resumed trial reads the same sections whatever its model has learnt since."""
    casefile, appeal = trial.casefile, trial.case.appeal
    if not trial.log.all(ev.ReadingPlanned):
        unread = [passage for passage in casefile.record.values() if passage.id not in read]
        planned = sections.likeliest_first(
            casefile, sections.cut(casefile, profile, unread), topic_queries(brief)
        )
        if appeal:
            old = {exhibit.summary.id for exhibit in casefile.exhibits[: appeal.exhibit_count]}
            planned.sort(key=lambda section: casefile.passages[section.passage_ids[-1]].exhibit_id in old)
        data = Sections(
            sections=planned,
            model=trial.settings.models["research"],
            tokens_per_minute=profile.tokens_per_minute,
        )
        content = f"Sections to read: {len(planned)}."
        trial.log.append(
            ev.ReadingPlanned(key="reading_planned", agent="research", content=content, data=data)
        )
    return trial.log.all(ev.ReadingPlanned)[0].data.sections


async def read_record(trial: TrialContext, brief: Brief, profile: ModelProfile) -> Reading:
    casefile, questions, before = trial.casefile, questions_of(brief), _read_before(trial, brief)
    context = [passage.id for passage in sections.pinned(casefile, profile)]
    seen = {*context, *before.read}

    def show_progress(section: Section, pointers: Pointers) -> None:
        seen.update(pointers.read)
        progress = ReadingProgress(
            place=section.place,
            passages_read=len(seen),
            passages_total=len(casefile.record),
            found=[cite(trial, ids[:_SHOWN_AS_PROGRESS]) for ids in pointers.found],
        )
        key, content = f"section:{section.number}", f"Read {section.place}."
        trial.log.append(ev.SectionRead(key=key, agent="research", content=content, data=progress))

    labels = [*LABELS[: len(questions)], _OTHER]
    task = f"{READ}{_AND_OTHER}\n{_matter(brief)}\n{numbered('Point', questions)}"
    seconds = None if trial.case.reading == "full" else sections.READING_SECONDS
    planned = _plan_reading(trial, brief, profile, seen)
    now = await _read_sections(trial, "read", task, labels, planned, seconds, show_progress)
    both = _merged([now, before], len(labels))
    return Reading(**dict(both), coverage=coverage_after(casefile, [*context, *both.read]))
