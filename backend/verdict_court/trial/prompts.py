"""What the acts' prompts and replies share: the guidance's wording, and passages pointed at by id."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, TypedDict

from pydantic import BeforeValidator, Field, create_model

from verdict_court.evidence.terms import telling_terms, terms
from verdict_court.guards.arithmetic import Worked, steps_of, sum_behind
from verdict_court.guards.figures import figures_in, unsourced
from verdict_court.guards.guard import Facts
from verdict_court.guards.prose import QUESTION_MARKS, split_sentences
from verdict_court.guards.sourced import Sources, record_sources
from verdict_court.record.acts import Claim
from verdict_court.record.base import Role
from verdict_court.record.calls import Call
from verdict_court.record.exhibits import PASSAGE_ID, Citation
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
FACT_CHARS = 300
"""Where a small model's claim or finding is stopped. It would copy a clause to its end, however long."""
_MOST_DRAWN_ON = 4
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


def tidy_end(text: str, most: int) -> str:
    """Text that the server stopped at `most` characters loses the sentence that was cut, and any that repeat."""
    *whole, last = split_sentences(text) or [""]
    if len(text) < most - 1 or last.endswith((".", "!", "。", *QUESTION_MARKS)):
        return text
    return " ".join(dict.fromkeys(whole)) or f"{last.rpartition(' ')[0] or last}…"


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


def _terms_shown(facts: Facts) -> dict[str, set[str]]:
    return {name: set(terms(passage.text)) for name, passage in facts.passages.items()}


def _closest(text: str, shown: Mapping[str, set[str]], cited: Collection[str] = ()) -> list[str]:
    """The passage that has most of the text's words, if that is over half of them and more than any that is cited."""
    words = set(telling_terms(text))
    shared = {name: len(words & held) for name, held in shown.items()}
    least = max([len(words) / 2, *(shared.get(name, 0) for name in cited)])
    return [name for name, count in Counter(shared).most_common(1) if count > least]


def drawn_on(reasoning: str, facts: Facts) -> list[str]:
    """The passages that a small model's reasons name or restate. Asked, it gives the first that it was shown."""
    named = [name for name in PASSAGE_ID.findall(reasoning) if name in facts.passages]
    shown = _terms_shown(facts)
    restated = [name for sentence in split_sentences(reasoning) for name in _closest(sentence, shown)]
    return list(dict.fromkeys([*restated, *named]))[:_MOST_DRAWN_ON]


def with_sources(text: str, passage_ids: Sequence[str], facts: Facts) -> list[str]:
    """A small model cites the wrong passage for what it writes, and an objection does not mend that.

    So the text also cites the passage that has most of its words, and the only one that gives an amount or the
    other half of its sum.
    """
    if not passage_ids:
        return []
    ids, shown = [*passage_ids, *_closest(text, _terms_shown(facts), passage_ids)], facts.passages.values()
    for figure in unsourced(text, [passage.text for passage in shown if passage.id in ids]):
        if figure.is_amount:
            sources = [p.id for p in shown if any(map(figure.states, figures_in(p.text)))]
            cited = [known for passage in shown if passage.id in ids for known in figures_in(passage.text)]
            if not sources and not sum_behind(figure, cited):
                sources = [p.id for p in shown if sum_behind(figure, [*cited, *figures_in(p.text)])]
            ids += sources * (len(sources) == 1)
    return ids


def working(calculation: str, text: str, sources: Sources) -> Working:
    """A faulty step that the text does not need is dropped, rather than cost a repair or the claim."""
    steps, worked = steps_of(calculation) if sources.citations else [], list[Worked]()
    for step in steps:
        worked = sources.extended(worked, step)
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
