"""What the acts' prompts and replies share: the guidance's wording, and passages pointed at by id."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, TypedDict

from pydantic import BeforeValidator, Field, create_model

from verdict_court.guards.arithmetic import BadCalculation, Worked, steps_of, sum_behind
from verdict_court.guards.figures import figures_in, unsourced
from verdict_court.guards.guard import Facts
from verdict_court.guards.sourced import Sources, record_sources
from verdict_court.record.acts import Claim
from verdict_court.record.base import Role
from verdict_court.record.calls import Call
from verdict_court.record.exhibits import Citation
from verdict_court.record.guidance import Brief
from verdict_court.record.profile import ModelProfile
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import Draft, Drafted

LABELS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
CALCULATION = "empty, or the arithmetic behind each figure that you derive{for_example}"
TARGETS = "each new figure that you propose above, such as a threshold, period, date or budget; never a fact"
Calculation = Annotated[
    str, BeforeValidator(lambda value: "; ".join(map(str, value)) if isinstance(value, list) else value or "")
]
_NOTHING = {"", "none", "n/a", "na", "null", "no conditions", "nothing", "not applicable", "unknown", "-"}


def directive_for(brief: Brief, name: str, profile: ModelProfile) -> str:
    """What the domain asks of the prosecutor, the defense or the judge."""
    domain = brief.guidance.domain
    order = (
        "" if profile.short_replies else f" Weightiest evidence first: {'; '.join(domain.evidence_order)}."
    )
    return f"{getattr(domain.directives, name)}{order}"


def guidance_for(brief: Brief, role: Role, profile: ModelProfile) -> str:
    """The skills of this role, and a judge's directive. A small model would copy examples."""
    lines = [directive_for(brief, role, profile)] if role == "judge" else []
    lines += [
        f"Method: {skill.method}"
        + "".join(f" For example: {example}" for example in skill.examples if not profile.short_replies)
        for skill in brief.guidance.skills
        if role in skill.roles
    ]
    return "".join(f"\n{line}" for line in lines)


def meant(items: Iterable[str]) -> list[str]:
    """Models fill a list that should be empty with "None"."""
    return [item for item in items if item.casefold().strip(". ") not in _NOTHING]


def numbered(name: str, items: Sequence[str]) -> str:
    return "\n".join(f"{name} {label}: {item}" for label, item in zip(LABELS, items, strict=False))


@cache
def keyed(draft: type[Drafted], field: str, value: type, meaning: str, count: int) -> type[Drafted]:
    """Gives `field` one key for each of `count` things, so that the schema itself lets none be left out."""
    keys: dict[str, Any] = dict.fromkeys(LABELS[:count], value)
    fields: dict[str, Any] = {
        field: (create_model("Keyed", __base__=Draft, **keys), Field(description=meaning))
    }
    return create_model(draft.__name__, __base__=draft, **fields)


def cite(trial: TrialContext, passage_ids: Iterable[str]) -> list[Citation]:
    """An id that leads nowhere gets an empty citation, which the guards object to."""
    passages = trial.casefile.passages
    return [
        passages[name].cite()
        if name in passages
        else Citation(passage_id=name, exhibit="", locator="", quote="")
        for name in dict.fromkeys(passage_ids)
    ]


def ids_of(citations: Iterable[Citation]) -> list[str]:
    return [citation.passage_id for citation in citations]


def cited_ids(claims: Iterable[Claim]) -> list[str]:
    return list(dict.fromkeys(citation.passage_id for claim in claims for citation in claim.citations))


class Working(TypedDict):
    calculation: str | None
    computed: list[str]


def facts_at(trial: TrialContext, call: Call) -> Facts:
    """As the guards will have them for this reply."""
    return Facts.of(trial.log.events, call.act, trial.casefile.get(call.passage_ids))


def with_sources(text: str, passage_ids: Sequence[str], facts: Facts) -> list[str]:
    """A small model takes an amount from a passage that it does not cite, and an objection does not mend that.

    If one passage alone gives the amount, or the other half of its sum, the text cites it too.
    """
    ids, shown = list(passage_ids), facts.passages.values()
    for figure in unsourced(text, [passage.text for passage in shown if passage.id in ids]):
        sources = [passage.id for passage in shown if any(map(figure.states, figures_in(passage.text)))]
        cited = [known for passage in shown if passage.id in ids for known in figures_in(passage.text)]
        if not sources and not sum_behind(figure, cited):
            sources = [p.id for p in shown if sum_behind(figure, [*cited, *figures_in(p.text)])]
        if ids and len(sources) == 1 and figure.is_amount:
            ids += sources
    return ids


def working(calculation: str, text: str, sources: Sources) -> Working:
    """A faulty step that the text does not need is dropped, rather than cost a repair or the claim."""
    steps, worked = steps_of(calculation) if sources.citations else [], list[Worked]()
    for step in steps:
        with suppress(BadCalculation):
            worked = sources.calculate("; ".join([*(done.expression for done in worked), step]))
    is_faulty = len(worked) < len(steps)
    worked = sources.completed(text, worked) if sources.citations else worked
    if is_faulty and sources.missing(text, worked):
        return Working(calculation="; ".join(steps), computed=[])
    kept = "; ".join(step.expression for step in worked)
    return Working(calculation=kept or None, computed=[step.line for step in worked])


def working_on_record(trial: TrialContext, call: Call, calculation: str, text: str) -> Working:
    """For text that may draw on all that its role was shown."""
    has_figures = calculation or any(figure.currency for figure in figures_in(text))
    return working(calculation, text, record_sources(facts_at(trial, call)) if has_figures else Sources([]))
