"""Read: a record that is too long for one prompt is read in sections, each a step of its own."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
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
from verdict_court.runtime.act import Act, leaving_a_gap, perform
from verdict_court.runtime.casefile import CaseFile, in_turn, size
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Draft, Id, Label, Unreadable
from verdict_court.runtime.view import View, in_order
from verdict_court.trial.brief import room_for_found, topic_queries
from verdict_court.trial.point import point_at
from verdict_court.trial.prompts import LABELS, cite, numbered

SECOND_READING_SECONDS = 60
"""What a trial will wait to have its record read once more, for a claim or for the plan."""

_OTHER = "other"
_MOST_A_POINT = 20
_SHARE_WITH_SHORTLISTS = 0.6
_SHOWN_AS_PROGRESS = 3
_FAILURES_TO_GIVE_UP = 3

READ = """\
You are the court's reader, and these passages are one section of the record. For each point below, give the ids \
of the passages that bear on it, the weightiest first, with their exceptions and definitions. Leave out a point \
on which this section is silent."""
_AND_OTHER = f" Under {_OTHER}, give whatever else here the asker must know before deciding."


class FoundDraft(Draft):
    point: Annotated[str, Label]
    passage_ids: list[Id]


class SectionDraft(Draft):
    found: list[FoundDraft] = Field(description="each point on which this section has something")


def questions_of(brief: Brief) -> list[str]:
    return brief.framing.points or [f"What bears on this: {brief.framing.proposition}"]


@dataclass(frozen=True)
class _Errand:
    """What the record is read for."""

    brief: Brief
    points: Sequence[str]
    and_other: bool = False

    @property
    def labels(self) -> list[str]:
        return [*LABELS[: len(self.points)], *[_OTHER] * self.and_other]

    @property
    def questions(self) -> list[str]:
        return [*self.points, *[self.brief.framing.yes_or_no] * self.and_other]

    @property
    def task(self) -> str:
        framing = self.brief.framing
        asker = f"Who is asking: {framing.asker}\n" if framing.asker else ""
        points = numbered("Point", self.points)
        return f"{READ}{_AND_OTHER * self.and_other}\n{asker}Proposition: {framing.matter}\n{points}"


async def _list_passages(trial: TrialContext, key: str, errand: _Errand, view: View) -> Pointers:
    labels = errand.labels

    def build(draft: SectionDraft, call: Call) -> Pointers:
        if any(item.point not in labels for item in draft.found):
            raise Unreadable(f"point must be one of {', '.join(labels)}.")
        if unseen := {name for item in draft.found for name in item.passage_ids} - set(call.passage_ids):
            raise Unreadable(f"{min(unseen)} is not one of the passages shown.")
        found = [
            [n for item in draft.found if item.point == label for n in item.passage_ids] for label in labels
        ]
        return Pointers(found=[list(dict.fromkeys(ids)) for ids in found], read=call.passage_ids)

    act = Act(
        key=key,
        role="research",
        agent="research",
        name="reading",
        view=view,
        task=errand.task,
        draft=SectionDraft,
        choices={"point": labels},
        most={"found": len(labels), "passage_ids": _MOST_A_POINT},
        output=Pointers,
        build=build,
        max_tokens=sections.SECTION_REPLY_TOKENS,
        temperature=0.1,
    )
    return await perform(trial, act)


async def _read_passages(trial: TrialContext, key: str, errand: _Errand, unread: Sequence[str]) -> Pointers:
    """A request that proves too large is sent with fewer passages, and the rest get a call of their own."""
    casefile, profile, questions = trial.casefile, await trial.profile("research"), errand.questions
    done: list[Pointers] = []
    while unread:
        view = View(casefile.record, sections.pinned(casefile, profile), casefile.get(unread))
        # One after another, so that a prefix cache serves all but the first.
        parts = (
            [await point_at(trial, key, view, questions, at) for at in range(len(questions))]
            if profile.short_replies
            else [await _list_passages(trial, key, errand, view)]
        )
        done += parts
        shown = set.intersection(*(set(part.read) for part in parts))
        key, unread = f"{key}+", [name for name in unread if name not in shown and name in casefile.passages]
    return _merged(done, len(questions))


def _merged(parts: Sequence[Pointers], lists: int) -> Pointers:
    """Sections take turns, so that one which names much does not crowd out the others."""
    found = [list(dict.fromkeys(in_turn([part.found[at] for part in parts]))) for at in range(lists)]
    return Pointers(found=found, read=list(dict.fromkeys(name for part in parts for name in part.read)))


async def _read_sections(
    trial: TrialContext,
    key: str,
    errand: _Errand,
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
        if trial.log.find(f"act:{key}:{section.number}{'#0' * profile.short_replies}", ev.ActAccepted):
            return True
        wanted = begun + sections.spent_on_section(profile, costs[section.number])
        in_time = seconds is None or time.monotonic() - started < seconds
        if in_time and wanted <= left.tokens and (model.price(wanted, 0) or 0) <= max(0, left.cost_usd):
            begun = wanted
            return True
        return False

    async def lane() -> None:
        while waiting:
            if not may_begin(section := waiting.popleft()):
                continue
            try:
                parts[section.number] = await _read_passages(
                    trial, f"{key}:{section.number}", errand, section.passage_ids
                )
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
    return _merged(
        [parts[section.number] for section in planned if section.number in parts], len(errand.labels)
    )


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
        errand = _Errand(brief, questions[first : first + len(LABELS)])
        parts.append(await _read_sections(trial, f"{key}:{first}", errand, planned, seconds))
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


async def _shortlist(
    trial: TrialContext, errand: _Errand, profile: ModelProfile, found: list[list[str]]
) -> list[list[str]]:
    """A small model names a passage in every section, so it reads what it named again until that fits a prompt."""
    casefile, before = trial.casefile, len(trial.casefile.record)
    for number in count(1):
        named = in_order(casefile.get(set(in_turn(found))))
        runs = sections.cut(casefile, profile, named)
        cost = sum(
            sections.spent_on_section(profile, sections.call_tokens(casefile, profile, r)) for r in runs
        )
        fits = sum(map(size, named)) <= room_for_found(casefile, profile)
        if fits or len(named) >= before or cost > trial.budget.left(_SHARE_WITH_SHORTLISTS).tokens:
            break
        # A round that fails leaves as many named as before, and so is the last.
        before = len(named)
        with leaving_a_gap():
            parts = [
                await _read_passages(
                    trial, f"shortlist:{number}:{at}", errand, [passage.id for passage in run]
                )
                for at, run in enumerate(runs)
            ]
            found = _merged(parts, len(found)).found
    return found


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

    errand = _Errand(brief, questions, and_other=True)
    seconds = None if trial.case.reading == "full" else sections.READING_SECONDS
    planned = _plan_reading(trial, brief, profile, seen)
    now = await _read_sections(trial, "read", errand, planned, seconds, show_progress)
    both = _merged([now, before], len(errand.labels))
    found = await _shortlist(trial, errand, profile, both.found) if profile.short_replies else both.found
    return Reading(found=found, read=both.read, coverage=coverage_after(casefile, [*context, *both.read]))
