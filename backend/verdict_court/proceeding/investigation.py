"""Act 1: the proposition, the exhibits and the research package."""

from contextlib import suppress

from langgraph.runtime import Runtime

from verdict_court.domains.alternatives import options_in
from verdict_court.domains.detection import format_advice
from verdict_court.evidence.reading import read_text
from verdict_court.guards.prose import count_words
from verdict_court.harness.calling import Step
from verdict_court.harness.court import Court
from verdict_court.harness.settling import all_settled
from verdict_court.proceeding.sitting import Sitting
from verdict_court.proceeding.state import ResearchView, TrialState
from verdict_court.record import events as ev
from verdict_court.record.errors import BadInput
from verdict_court.roles.briefing import opening_brief
from verdict_court.roles.consulting import consult
from verdict_court.search.provider import SearchFailed

_QUERY_CHARS = 400
_RESULT_CHARS = 6_000
_VAGUE_WORDS = 4


async def research(state: ResearchView, runtime: Runtime[Sitting]) -> TrialState:
    sitting = runtime.context
    court = sitting.court
    court.ledger.append(ev.StepStarted(event_type="research_start", key="research_start", agent="research"))
    await all_settled(_frame(sitting), _search_web(sitting))
    brief = opening_brief(court)
    matter = " ".join([brief.framing.proposition, *brief.framing.options])
    step = Step(key="consult:research", role="research", agent="research")
    await consult(court, sitting.chambers.sources, step, f"Proposition: {matter}")
    report_on_exhibits(court)
    package = await (await sitting.method("research")).research(court, brief)
    court.ledger.append(
        ev.ResearchComplete(key="research_complete", agent="research", content=package.summary, data=package)
    )
    await court.ledger.flush()
    return {"brief": brief, "research": package}


async def _frame(sitting: Sitting) -> None:
    court, library = sitting.court, sitting.chambers.library
    library.refresh()
    for problem in library.problems:
        court.warn("court", ev.Notice(kind="gap", message=problem))
    method = await sitting.method("research")
    if appeal := court.case.appeal:
        # Rulings on two wordings could not be compared.
        framing = appeal.framing.model_copy(update={"advice": []})
    else:
        framing = await (method.frame_options if court.case.options else method.frame)(
            court, list(library.domains)
        )
    guidance = library.guidance(framing.domain)
    advice = list(framing.advice)
    if not advice and count_words(court.case.asked) <= _VAGUE_WORDS and not court.case.exhibits:
        advice.append(
            "The question is brief. Name the option, what is at stake and by when, for a sharper ruling."
        )
    if not court.case.options and options_in(court.case.decision.question):
        advice.append("The question names several options. Compare them to have each argued and ranked.")
    advice += filter(None, [format_advice(guidance.domain, court.case.output_format)])
    framing = framing.model_copy(update={"domain": guidance.domain.name, "advice": advice})
    court.ledger.append(
        ev.PropositionFramed(key="proposition", agent="research", content=framing.proposition, data=framing)
    )
    court.ledger.append(ev.GuidanceTaken(key="guidance", data=guidance))


async def _search_web(sitting: Sitting) -> None:
    court = sitting.court
    if not court.case.web_search or court.ledger.find("web_search", ev.ToolCalled):
        return
    court.tools("research", "research").require("web_search")
    # The question alone: nothing from the context or the files may leave in a query.
    query = " ".join(court.case.asked.split())[:_QUERY_CHARS]
    documents = []
    try:
        for result in await sitting.chambers.web.search(query):
            with suppress(BadInput):
                url, text = court.mask(result.url), result.text[:_RESULT_CHARS]
                document = read_text("web result", text, court.mask, origin="web", url=url)
                documents.append(document.model_copy(update={"name": court.mask(result.title) or url}))
    except SearchFailed as error:
        court.warn("research", ev.Notice(kind="search", message=court.mask(str(error))))
    entered = await court.enter("research", documents)
    call = ev.ToolCall(
        tool="web_search",
        input=query,
        output=" ".join(exhibit.summary.id for exhibit in entered),
        outside=True,
    )
    content = f"Searched the web with {sitting.chambers.web.name}."
    court.ledger.append(ev.ToolCalled(key="web_search", agent="research", content=content, data=call))


def report_on_exhibits(court: Court) -> None:
    for exhibit in court.casefile.exhibits:
        summary = exhibit.summary
        messages = [
            warning if summary.name in warning else f"{summary.name}: {warning}"
            for warning in summary.warnings
        ]
        if summary.withheld:
            listed = ", ".join(summary.withheld[:10]) + (" and more" if summary.withheld[10:] else "")
            messages.append(f"{summary.name} holds instructions to the court, which were withheld: {listed}.")
        for message in messages:
            court.warn("research", ev.Notice(kind="exhibit", message=message))
