"""How much of the record fits one prompt, and how a longer one is cut into sections and timed."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil

from verdict_court.record.case import TrialSettings
from verdict_court.record.exhibits import Passage
from verdict_court.record.places import places
from verdict_court.record.profile import ModelProfile
from verdict_court.record.reading import Section
from verdict_court.runtime.casefile import CaseFile, size

READING_SECONDS = 300
"""No section is begun after this, unless the whole record was asked for."""
SHARE_FOR_READING = 0.5
"""Of a trial's tokens and money."""
PROMPTS_A_MATTER = 20
"""Prompts that may hold the evidence, for one proposition or option, with a few repairs."""
SECTION_FRAME_TOKENS = 450
SECTION_REPLY_TOKENS = 450

_LEAST_ROOM = 300
# What a vote's prompt and reply take beside the passages.
_BESIDE_EVIDENCE, _BESIDE_EVIDENCE_WHEN_SHORT = 3_600, 1_700
_BESIDE_A_POINTER = 250
_HITS_A_QUERY = 40
_SAMPLE_TOKENS = 10_000


def fitted(
    profile: ModelProfile, settings: TrialSettings, price: Callable[[int, int], float | None], options: int
) -> ModelProfile:
    """A model's profile under one trial's settings and budget."""
    profile = profile.for_small_model() if settings.small_steps else profile
    affordable = settings.budget.tokens
    if cost := price(_SAMPLE_TOKENS, _SAMPLE_TOKENS // 10):
        affordable = min(affordable, int(settings.budget.cost_usd / cost * _SAMPLE_TOKENS))
    wanted = settings.evidence_tokens or profile.evidence_tokens
    return profile.model_copy(
        update={"evidence_tokens": min(wanted, affordable // (PROMPTS_A_MATTER * max(1, options)))}
    )


def pinned(casefile: CaseFile, profile: ModelProfile) -> list[Passage]:
    return casefile.context_within(profile.request_tokens // 4)


def evidence_room(casefile: CaseFile, profile: ModelProfile) -> int:
    """Tokens for passages in one prompt, beside the asker's context."""
    beside = _BESIDE_EVIDENCE_WHEN_SHORT if profile.short_replies else _BESIDE_EVIDENCE
    beside += max(0, profile.reasoning_tokens - ModelProfile().reasoning_tokens)
    free = profile.request_tokens - beside - sum(map(size, pinned(casefile, profile)))
    return max(_LEAST_ROOM, min(profile.evidence_tokens, free))


def fits_one_prompt(casefile: CaseFile, profile: ModelProfile) -> bool:
    return casefile.tokens - sum(map(size, pinned(casefile, profile))) <= evidence_room(casefile, profile)


def cut(casefile: CaseFile, profile: ModelProfile, passages: Sequence[Passage]) -> list[list[Passage]]:
    """Runs of about equal length, in the record's order. The pinned context is in every prompt, and in no run."""
    context = pinned(casefile, profile)
    context_tokens, ids = sum(map(size, context)), {passage.id for passage in context}
    free = profile.request_tokens - context_tokens - SECTION_FRAME_TOKENS - SECTION_REPLY_TOKENS
    # A long context is sent with each section, so it calls for fewer of them.
    most = min(max(profile.section_tokens, 4 * context_tokens), int((free - profile.reasoning_tokens) * 0.92))
    rest = [passage for passage in passages if passage.id not in ids]
    total = sum(map(size, rest))
    count = ceil(total / max(_LEAST_ROOM, most))
    runs: list[list[Passage]] = [[] for _ in range(count)]
    before = 0
    for passage in rest:
        runs[before * count // total].append(passage)
        before += size(passage)
    return list(filter(None, runs))


def likeliest_first(
    casefile: CaseFile, runs: Sequence[Sequence[Passage]], queries: Sequence[str]
) -> list[Section]:
    run_of = {passage.id: number for number, run in enumerate(runs) for passage in run}
    votes: Counter[int] = Counter()
    for query in queries:
        for rank, passage in enumerate(casefile.hits(query, _HITS_A_QUERY)):
            votes[run_of.get(passage.id, -1)] += _HITS_A_QUERY * 10 // (rank + 2)
    return [
        Section(
            number=number + 1,
            place="; ".join(places(casefile.exhibits, runs[number])),
            passage_ids=[passage.id for passage in runs[number]],
        )
        for number in sorted(range(len(runs)), key=lambda number: -votes[number])
    ]


def sections_at_once(profile: ModelProfile, tokens_each: int) -> int:
    """More than a minute's quota at once would only queue."""
    return max(1, min(profile.calls_at_once, (profile.tokens_per_minute or 10**12) // max(1, tokens_each)))


def seconds_a_call(profile: ModelProfile, read: int, written: int) -> float:
    return read / profile.reads_per_second + written / profile.writes_per_second


def call_tokens(casefile: CaseFile, profile: ModelProfile, passages: Sequence[Passage]) -> int:
    """The most that reading one section takes, with its reply."""
    shown = sum(map(size, [*pinned(casefile, profile), *passages]))
    return shown + SECTION_FRAME_TOKENS + SECTION_REPLY_TOKENS + profile.reasoning_tokens


def spent_on_section(profile: ModelProfile, tokens_each: int) -> int:
    """A small model is sent the section once for each point and once for the question, with little beside it."""
    if not profile.short_replies:
        return tokens_each
    return (profile.points + 1) * (
        tokens_each - SECTION_FRAME_TOKENS - SECTION_REPLY_TOKENS + _BESIDE_A_POINTER
    )


def pace(profile: ModelProfile, tokens_each: int) -> tuple[int, float]:
    """How many sections are read side by side, and the seconds that each such batch takes."""
    lanes = sections_at_once(profile, tokens_each)
    read = tokens_each - SECTION_REPLY_TOKENS - profile.reasoning_tokens
    seconds = seconds_a_call(profile, read, SECTION_REPLY_TOKENS // (8 if profile.short_replies else 2))
    rationed = profile.tokens_per_minute and (lanes + 1) * tokens_each > profile.tokens_per_minute
    return lanes, max(seconds, 61 if rationed else 0)


def seconds_to_read(profile: ModelProfile, sections: int, tokens_each: int) -> float:
    lanes, seconds = pace(profile, tokens_each)
    if sections <= lanes:
        return seconds_a_call(profile, tokens_each, 0) if profile.tokens_per_minute else seconds
    return ceil(sections / lanes) * seconds
