"""Frame: the question as a neutral proposition, who is asking, and the points at issue."""

from contextlib import suppress
from itertools import groupby
from typing import Annotated

from langgraph.runtime import Runtime
from pydantic import Field

from verdict_court.domains.alternatives import is_either_or
from verdict_court.domains.detection import detect, format_advice
from verdict_court.evidence.reading import read_text
from verdict_court.guards.prose import QUESTION_MARKS, count_words
from verdict_court.record import events as ev
from verdict_court.record.acts import Framing
from verdict_court.record.calls import Call
from verdict_court.record.errors import BadInput
from verdict_court.record.profile import ModelProfile
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.casefile import in_turn, within
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Draft, Label, detail
from verdict_court.runtime.sections import fits_one_prompt, pinned
from verdict_court.runtime.view import View
from verdict_court.search.provider import SearchFailed
from verdict_court.trial.brief import opening_brief
from verdict_court.trial.prompts import LABELS, keyed, meant, numbered
from verdict_court.trial.state import FrameView, TrialState

_GLIMPSE_TOKENS = 600
_COPIED_CHARS = 300
_QUERY_CHARS = 400
_RESULT_CHARS = 6_000
_VAGUE_WORDS = 4
_MOST_CRITERIA = 5
_MOST_NEW_POINTS = 2

FRAME = """\
You are the clerk. Turn the question below into a statement and its opposite, in the question's own words. Keep \
all of its meaning. Add no reason, no fact from the passages, and no trace of what the asker hopes for. "Should I \
sell the boat?" gives "I should sell the boat." and "I should not sell the boat." For an either-or question, the \
proposition picks the first option and its opposite the second. Never refuse, and never answer the question."""

FRAME_OPTIONS = """\
You are the clerk. Restate the choice below neutrally, with no trace of what the asker hopes for. Never refuse, \
and never choose."""

NEW_POINTS = """\
You are the clerk of an appeal. Name any point at issue that the grounds raise, and that the points below do not \
already cover. A new fact about an old point is no new point."""


class FramingDraft(Draft):
    question: str = Field("", description="the question, copied")
    proposition: str = Field(
        description="the question as one statement that a yes would affirm, with nothing added"
    )
    opposite: str = Field(description="the statement that a no would affirm, worded alike")
    neutral_question: str = Field(
        "", description="the proposition as a yes-or-no question, in the same words"
    )
    asker: str = Field(
        "",
        description='who "we" or "I" is in the question, and which party, in a few words; unknown if not stated',
    )
    domain: Annotated[str, Label]
    points: list[str] = Field(
        [],
        description="up to {points} short, open questions of fact that this decision turns on, the weightiest first, "
        "each about one matter that the documents could settle",
        json_schema_extra={"minItems": 1},
    )
    search_terms: list[str] = detail([], "up to 8 other words for the topic, in the passages' language")
    too_vague: bool = detail(False, "true only if the question names no course of action or claim")
    advice: str = detail("", "if it is too vague, what to add to it; else empty")


class SlateDraft(FramingDraft):
    proposition: str = Field(description="one statement of what is to be chosen, naming no favourite")
    opposite: str = Field(
        description="the statement that no option should be taken, and things left as they are"
    )
    options: Draft
    criteria: list[str] = Field(
        description=f"3 to {_MOST_CRITERIA} things to compare by, 1 to 3 words each",
        json_schema_extra={"minItems": 1},
    )


class NewPointsDraft(Draft):
    points: list[str] = Field(description="short, open questions of fact; empty if there is no new one")


def _view(trial: TrialContext, profile: ModelProfile) -> View:
    """A record that fits is shown whole, as it will be to every role. Of a longer one, each exhibit's start."""
    casefile = trial.casefile
    context = pinned(casefile, profile)
    taken = {passage.id for passage in context}
    rest = [passage for passage in casefile.record.values() if passage.id not in taken]
    if not fits_one_prompt(casefile, profile):
        starts = [list(group) for _, group in groupby(rest, key=lambda passage: passage.exhibit_id)]
        rest = within(in_turn(starts), _GLIMPSE_TOKENS)
    return View(casefile.record, context, rest)


def _suggested(trial: TrialContext, view: View, profile: ModelProfile) -> str:
    """The domain is not settled yet, so each suggests its points. A small model gets only the likeliest."""
    library, names = trial.library, list(trial.library.domains)
    if profile.short_replies:
        # A question such as "Should we sign?" gives no domain away, so the documents are asked too.
        shown = " ".join(passage.text for passage in view.passages)
        names = [trial.case.domain, detect(library.domains.values(), shown[:3_000], None).domain]
    guides = [library.guidance(name) for name in names]
    sources = {guide.domain.name: guide.domain.points for guide in guides}
    sources |= {skill.name: skill.points for guide in guides for skill in guide.skills}
    lines = "".join(f"\n- {name}: {'; '.join(points)}" for name, points in sources.items() if points)
    return f"\nWhat decisions often turn on, to be used only where it fits:{lines}" if lines else ""


async def frame(trial: TrialContext) -> Framing:
    case, domains, profile = trial.case, list(trial.library.domains), await trial.profile("research")
    view, question = _view(trial, profile), case.decision.question

    def build(draft: FramingDraft, call: Call) -> Framing:
        slate = draft if isinstance(draft, SlateDraft) else None
        criteria = {criterion.casefold(): criterion for criterion in meant(slate.criteria if slate else [])}
        return Framing(
            proposition=draft.proposition,
            opposite=draft.opposite,
            neutral_question=draft.neutral_question
            if draft.neutral_question.endswith(QUESTION_MARKS)
            else "",
            domain=draft.domain if draft.domain in domains else case.domain,
            # A bare "we" tells nobody anything.
            asker=""
            if draft.asker.casefold() in question.casefold().split()
            else "".join(meant([draft.asker])),
            points=list(dict.fromkeys(meant(draft.points)))[: profile.points],
            search_terms=draft.search_terms[:8],
            # Asked for advice alone, a model gives it on the decision instead.
            advice=meant([draft.advice]) if draft.too_vague else [],
            options=[statement for _, statement in slate.options] if slate else [],
            criteria=list(criteria.values())[:_MOST_CRITERIA],
        )

    meaning = "for each option, the statement that it should be taken, worded like the others"
    lines = [
        (FRAME_OPTIONS if case.options else FRAME) + _suggested(trial, view, profile),
        f"Domains: {', '.join(domains)}",
        numbered("Option", case.options),
        f"Question: {question}",
    ]
    # Having just copied the question, a small model keeps to its words, and adds no reasons from the passages.
    for_small_model = {"question": len(question) <= _COPIED_CHARS, "neutral_question": not case.options}
    act: Act[FramingDraft, Framing] = Act(
        key="framing",
        role="research",
        agent="research",
        view=view,
        task="\n".join(filter(None, lines)),
        draft=keyed(SlateDraft, "options", str, meaning, len(case.options)) if case.options else FramingDraft,
        choices={"domain": domains, "question": [question]},
        omit=[name for name, asked in for_small_model.items() if not (asked and profile.short_replies)],
        most={"points": profile.points},
        output=Framing,
        build=build,
        needs_repair=lambda _: True,
        max_tokens=400 + len(case.asked) * (2 + profile.short_replies) // 4 + 50 * len(case.options),
    )
    return await perform(trial, act)


async def _frame_appeal(trial: TrialContext, first: Framing, grounds: str) -> Framing:
    """The proposition stays, since rulings on two wordings could not be compared."""
    first = first.model_copy(update={"advice": []})
    profile = await trial.profile("research")
    most = min(_MOST_NEW_POINTS, len(LABELS) - len(first.points)) if first.points else profile.points
    if first.points and not (grounds.strip() and most):
        return first

    def build(draft: NewPointsDraft, call: Call) -> Framing:
        new = [point for point in dict.fromkeys(meant(draft.points)) if point not in first.points]
        return first.model_copy(update={"points": [*first.points, *new[:most]]})

    act = Act(
        key="framing",
        role="research",
        agent="research",
        name="new_points",
        view=_view(trial, profile),
        task=f"{NEW_POINTS}\nProposition: {first.proposition}\n{numbered('Point', first.points)}",
        draft=NewPointsDraft,
        most={"points": most},
        output=Framing,
        build=build,
        needs_repair=lambda _: True,
        max_tokens=300,
    )
    return await perform(trial, act)


async def _settle(trial: TrialContext) -> None:
    if trial.log.all(ev.GuidanceTaken):
        return
    library, appeal = trial.library, trial.case.appeal
    library.refresh()
    for problem in library.problems:
        trial.warn("court", ev.Notice(kind="gap", message=problem))
    framing = await (_frame_appeal(trial, appeal.framing, appeal.grounds) if appeal else frame(trial))
    guidance = library.guidance(framing.domain)
    advice = list(framing.advice)
    if not advice and count_words(trial.case.asked) <= _VAGUE_WORDS and not trial.case.exhibits:
        advice.append(
            "The question is brief. Name the option, what is at stake and by when, for a sharper ruling."
        )
    if not trial.case.options and is_either_or(trial.case.decision.question):
        advice.append("If this is a choice between options, compare them to have each argued and ranked.")
    advice += filter(None, [format_advice(guidance.domain, trial.case.output_format)])
    framing = framing.model_copy(update={"domain": guidance.domain.name, "advice": advice})
    trial.log.append(
        ev.PropositionFramed(key="proposition", agent="research", content=framing.proposition, data=framing)
    )
    trial.log.append(ev.GuidanceTaken(key="guidance", data=guidance))


async def _search_web(trial: TrialContext) -> None:
    if not trial.case.web_search or trial.log.find("web_search", ev.ToolCalled):
        return
    trial.tools("research", "research").require("web_search")
    # The question alone: nothing from the context or the files may leave in a query.
    query = " ".join(trial.case.asked.split())[:_QUERY_CHARS]
    documents = []
    try:
        for result in await trial.web.search(query):
            with suppress(BadInput):
                url, text = trial.mask(result.url), result.text[:_RESULT_CHARS]
                document = read_text("web result", text, trial.mask, origin="web", url=url)
                documents.append(document.model_copy(update={"name": trial.mask(result.title) or url}))
    except SearchFailed as error:
        trial.warn("research", ev.Notice(kind="search", message=trial.mask(str(error))))
    entered = await trial.enter("research", documents)
    call = ev.ToolCall(
        tool="web_search",
        input=query,
        output=" ".join(exhibit.summary.id for exhibit in entered),
        outside=True,
    )
    content = f"Searched the web with {trial.web.name}."
    trial.log.append(ev.ToolCalled(key="web_search", agent="research", content=content, data=call))


async def frame_node(state: FrameView, runtime: Runtime[TrialContext]) -> TrialState:
    trial = runtime.context
    trial.log.append(ev.StepStarted(event_type="research_start", key="research_start", agent="research"))
    await all_settled(_settle(trial), _search_web(trial))
    await trial.log.flush()
    return {"brief": opening_brief(trial)}
