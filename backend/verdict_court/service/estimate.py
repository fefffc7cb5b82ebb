"""What a trial will read, cost and take, worked out before it starts and with no model call."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from verdict_court.record import events as ev
from verdict_court.record.base import Frozen, Role
from verdict_court.record.case import Case
from verdict_court.record.exhibits import Document
from verdict_court.record.profile import ModelProfile
from verdict_court.runtime import sections
from verdict_court.runtime.casefile import CaseFile, size
from verdict_court.service import filing
from verdict_court.service.requests import Filing
from verdict_court.service.services import Services

# The material and instructions of one act, and its reply. Keyed by the profile's `short_replies`.
_TASK_TOKENS = {False: 800, True: 380}
_REPLY_TOKENS = {False: 330, True: 120}
_CALLS_BESIDE_WITNESSES = 10
_CHECK_TOKENS, _CHECK_REPLY_TOKENS = 200, 45
_ACTS_IN_SERIES = 7
_FILLED_BY_A_READING = 0.5
_SHORTLISTED = 0.25
"""The share of a record that a small model reads again, to choose among what it named."""
_RECENT_READINGS = 20


class Cost(Frozen):
    tokens: int
    cost_usd: float | None
    """Null when a model's price is unknown. No discount for cached tokens is counted."""
    seconds: int


class Estimate(Cost):
    """A rough guide. It counts no repair, no second round of votes, no web result and no download."""

    passages_total: int
    passages_to_read: int
    full: Cost | None
    """What `reading: full` would take, if that would read more."""


@dataclass(frozen=True)
class _Model:
    profile: ModelProfile
    price: Callable[[int, int], float | None]


async def _model(services: Services, case: Case, name: str) -> _Model:
    model = _Model(await services.hub.profile(name), lambda read, written: 0.0)
    if not name.startswith("local:"):
        opened = await services.hub.open(name)
        model = _Model(model.profile, opened.price)
        if model.profile.tokens_per_minute and not opened.quota.limit.known:
            # This process has not heard from the provider yet. An earlier trial may have.
            for event in await services.stores.activity.latest(["reading_planned"], _RECENT_READINGS):
                if isinstance(event, ev.ReadingPlanned) and event.data.model == name:
                    learnt = {"tokens_per_minute": event.data.tokens_per_minute}
                    model = _Model(model.profile.model_copy(update=learnt), opened.price)
                    break
    return _Model(sections.fitted(model.profile, case.settings, model.price, len(case.options)), model.price)


def _together(costs: Sequence[Cost], seconds: float) -> Cost:
    prices = [cost.cost_usd for cost in costs]
    return Cost(
        tokens=sum(cost.tokens for cost in costs),
        cost_usd=None if None in prices else round(sum(filter(None, prices)), 4),
        seconds=ceil(seconds),
    )


def _hearing(case: Case, casefile: CaseFile, models: Mapping[str, _Model]) -> Cost:
    """All but the reading of sections."""
    named, matters = case.settings.models, max(1, len(case.options))
    witnesses = models[named["examiner"]].profile.witnesses
    by_role: dict[Role, int] = {
        "research": 2,
        "advocate": 4 * matters,
        "examiner": matters,
        "witness": witnesses * matters,
        "synthesis": 1,
    }
    callers = [named[role] for role, count in by_role.items() for _ in range(count)] + 2 * case.settings.panel
    costs = []
    for name, model in models.items():
        profile, calls = model.profile, callers.count(name)
        context = sum(map(size, sections.pinned(casefile, profile)))
        found = int(sections.evidence_room(casefile, profile) * _FILLED_BY_A_READING)
        shown = casefile.tokens if sections.fits_one_prompt(casefile, profile) else context + found
        task, reply = _TASK_TOKENS[profile.short_replies], _REPLY_TOKENS[profile.short_replies]
        in_series = calls if profile.calls_at_once == 1 else _ACTS_IN_SERIES * calls / len(callers)
        # The passages come first in each prompt, so the model works through them once.
        seconds = sections.seconds_a_call(profile, shown, 0) + in_series * sections.seconds_a_call(
            profile, task, reply
        )
        checks = (profile.points + 2 * profile.claims * matters) * (name == named["witness"])
        read = calls * (shown + task) + checks * _CHECK_TOKENS
        written = calls * reply + checks * _CHECK_REPLY_TOKENS
        if profile.calls_at_once == 1:
            seconds += checks * sections.seconds_a_call(profile, _CHECK_TOKENS, _CHECK_REPLY_TOKENS)
        if profile.tokens_per_minute:
            seconds += 60 * ((read + written + calls * profile.reasoning_tokens) // profile.tokens_per_minute)
        costs.append(Cost(tokens=read + written, cost_usd=model.price(read, written), seconds=ceil(seconds)))
    return _together(costs, sum(cost.seconds for cost in costs))


def seconds_without_documents(profile: ModelProfile) -> int:
    """Of a trial on one model that takes a call at a time. It errs high: every claim is taken for checked."""
    task, reply = _TASK_TOKENS[profile.short_replies], _REPLY_TOKENS[profile.short_replies]
    acts = (_CALLS_BESIDE_WITNESSES + profile.witnesses) * sections.seconds_a_call(profile, task, reply)
    check = sections.seconds_a_call(profile, _CHECK_TOKENS, _CHECK_REPLY_TOKENS)
    return ceil(acts + (profile.points + 2 * profile.claims) * check)


def _estimate(case: Case, casefile: CaseFile, models: Mapping[str, _Model]) -> Estimate:
    reader, total = models[case.settings.models["research"]], len(casefile.record)
    profile, hearing = reader.profile, _hearing(case, casefile, models)
    if sections.fits_one_prompt(casefile, profile):
        return Estimate(**dict(hearing), passages_total=total, passages_to_read=total, full=None)
    runs = sections.cut(casefile, profile, list(casefile.record.values()))
    each = sum(sections.call_tokens(casefile, profile, run) for run in runs) // len(runs)

    spent = sections.spent_on_section(profile, each)

    def with_reading(count: int) -> Cost:
        count += int(count * _SHORTLISTED) * profile.short_replies
        written = count * _REPLY_TOKENS[profile.short_replies]
        room = 0 if profile.short_replies else sections.SECTION_REPLY_TOKENS + profile.reasoning_tokens
        read = count * (spent - room)
        reading = Cost(tokens=read + written, cost_usd=reader.price(read, written), seconds=0)
        return _together([hearing, reading], hearing.seconds + sections.seconds_to_read(profile, count, each))

    budget, (lanes, seconds) = case.settings.budget, sections.pace(profile, each)
    affordable = min(len(runs), int(budget.tokens * sections.SHARE_FOR_READING / spent))
    if price := reader.price(spent, 0):
        affordable = min(affordable, int(budget.cost_usd * sections.SHARE_FOR_READING / price))
    in_time = affordable if case.reading == "full" else lanes * ceil(sections.READING_SECONDS / seconds)
    count = min(affordable, in_time)
    return Estimate(
        **dict(with_reading(count)),
        passages_total=total,
        passages_to_read=total - sum(map(len, runs[count:])),
        full=with_reading(affordable) if affordable > count else None,
    )


async def estimate(services: Services, owner: str, asked: Filing, more: Sequence[Document] = ()) -> Estimate:
    """`more` are documents that have been read and are not stored."""
    await services.configuration.refresh()
    case, exhibits = await filing.prepare_case(services, owner, asked)
    exhibits += map(filing.unstored, more)
    case = await asyncio.to_thread(filing.with_limits, services, case, exhibits)
    models = {name: await _model(services, case, name) for name in case.settings.all_models}

    def work() -> Estimate:
        return _estimate(case, CaseFile(filing.entered(services, exhibits)), models)

    return await asyncio.to_thread(work)
