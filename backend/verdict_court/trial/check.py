"""Check: each fact is read beside its own passages, while the judge examines."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from langgraph.runtime import Runtime
from pydantic import BeforeValidator, Field

from verdict_court.guards.figures import unsourced
from verdict_court.record import events as ev
from verdict_court.record.acts import Claim
from verdict_court.record.calls import Call
from verdict_court.record.checks import (
    PLAIN_ANSWERS,
    CheckStatus,
    FactCheck,
    FactChecks,
    finding_id,
    finding_meant,
    is_word_for_word,
)
from verdict_court.record.errors import Mistrial
from verdict_court.record.guidance import Brief
from verdict_court.record.reading import Point
from verdict_court.runtime.act import Act, leaving_a_gap, perform
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Draft
from verdict_court.runtime.view import View, with_locators
from verdict_court.trial.absence import check_absences
from verdict_court.trial.prompts import LABELS, ids_of, keyed
from verdict_court.trial.state import Checks, ExaminerView, TrialState, stop_on_failure

Fact = Claim | Point

CHECK = """\
You check a statement against its passages, and against nothing else. Compare who it is about, the period, the \
direction, what each figure measures, and any condition or exception. Other words for the same thing are no fault, \
and neither is a fair rounding."""
# Told of more, or of contradiction, a small model takes any other wording for one.
_SHORT_CHECK = """\
Say whether a statement is true, going by its passages alone. Mind who it is about, the period, the direction, what \
each figure measures, and any exception."""

_Found = Annotated[
    Literal["supported", "contradicted", "not_shown"],
    BeforeValidator(lambda answer: finding_meant(answer, get_args(CheckStatus))),
]


class CheckDraft(Draft):
    reason: str = Field(
        description="in up to 15 words, what the passages say on this, or what they say nothing about"
    )
    finding: _Found = Field(
        description="supported if they show all of it; contradicted if they say otherwise, or make an exception "
        "that it denies; not_shown if they do not say"
    )
    about_absence: bool = Field(
        False, description="true only if it says that the documents lack some term or fact"
    )


class ShortCheckDraft(CheckDraft):
    reason: str = Field(description="in up to 15 words, what the passages say on this")
    finding: _Found = Field(description="true, false, or not stated")


class ChecksDraft(Draft):
    statements: Draft


def _text(fact: Fact) -> str:
    return fact.statement if isinstance(fact, Claim) else fact.finding


def _material(trial: TrialContext, fact: Fact) -> str:
    quotes = [citation.quote for citation in fact.citations]
    lines = [with_locators(trial.casefile.get(ids_of(fact.citations))) or "It cites no passage."]
    lines += [f"Computed by code, which did not judge the operands: {line}" for line in fact.computed]
    loose = unsourced(_text(fact), [*quotes, *fact.computed])
    if asked := [figure.text for figure in loose if not unsourced(figure.text, [trial.case.asked])]:
        lines.append(
            f"The asker's question names {', '.join(asked)}, as something to decide on and not as a fact."
        )
    if isinstance(fact, Point):
        lines.append(f"It answers: {fact.question}")
    elif fact.absent:
        lines.append(f"Take as shown that the documents lack: {fact.absent}")
    return "\n".join([*lines, f"Statement: {_text(fact)}"])


async def _ask(trial: TrialContext, asker: str, facts: dict[str, Fact]) -> list[FactCheck]:
    profile, materials = await trial.profile("witness"), [_material(trial, fact) for fact in facts.values()]

    def judged(subject: str, draft: CheckDraft) -> FactCheck:
        fact = facts[subject]
        return FactCheck(
            subject=subject,
            status=draft.finding if fact.citations else "not_shown",
            by="model",
            reason=draft.reason if fact.citations else "",
            absence=draft.about_absence or (isinstance(fact, Claim) and bool(fact.absent)),
            figures=[figure.text for figure in unsourced(_text(fact), [trial.case.asked])],
            strikes=profile.check_strikes,
        )

    def build(draft: CheckDraft | ChecksDraft, call: Call) -> FactChecks:
        drafts = [draft] if isinstance(draft, CheckDraft) else [item for _, item in draft.statements]
        return FactChecks(checks=[judged(*pair) for pair in zip(facts, drafts, strict=True)])

    cited = dict.fromkeys(name for fact in facts.values() for name in ids_of(fact.citations))
    one = ShortCheckDraft if profile.short_replies else CheckDraft
    several = keyed(ChecksDraft, "statements", one, "each judged by its own passages", len(facts))
    numbered = [f"{label}:\n{material}" for label, material in zip(LABELS, materials, strict=False)]
    act: Act[CheckDraft | ChecksDraft, FactChecks] = Act(
        key=f"facts:{'+'.join(facts)}",
        role="witness",
        agent="witness_fact",
        name="check",
        view=View(own=trial.casefile.get(cited)),
        task=(_SHORT_CHECK if profile.short_replies else CHECK)
        + (f"\n“We” and “I” are the asker: {asker}" if asker else ""),
        # The instructions come first, so that a prefix cache serves every check.
        closing="\n\n".join(numbered if len(facts) > 1 else materials)
        + "\nIs the statement true?" * profile.short_replies,
        draft=several if len(facts) > 1 else one,
        choices={"finding": PLAIN_ANSWERS} if profile.short_replies else {},
        output=FactChecks,
        build=build,
        max_tokens=30 + 110 * len(facts),
        temperature=0.1,
    )
    with leaving_a_gap():
        return (await perform(trial, act)).checks
    return [FactCheck(subject=subject, status="unchecked", by=None) for subject in facts]


async def check_facts(trial: TrialContext, asker: str, facts: dict[str, Fact]) -> list[FactCheck]:
    """One call for each. Where requests are rationed, several share one."""
    copied = [name for name, fact in facts.items() if is_word_for_word(_text(fact), fact.citations)]
    rest = [(name, fact) for name, fact in facts.items() if name not in copied]
    size = len(LABELS) if (await trial.profile("witness")).is_rationed else 1
    asked = await all_settled(
        *(_ask(trial, asker, dict(rest[at : at + size])) for at in range(0, len(rest), size))
    )
    by_code = [FactCheck(subject=name, status="supported", by="code") for name in copied]
    return [*by_code, *(check for checks in asked for check in checks)]


def _worth_checking(trial: TrialContext, claims: Sequence[Claim]) -> dict[str, Fact]:
    """An assumption is checked only for saying, unmarked, that the record lacks something."""
    return {c.id: c for c in claims if c.citations or (trial.casefile.record and not c.absent)}


async def _check_all(
    trial: TrialContext, brief: Brief, claims: dict[int | None, list[Claim]]
) -> list[Checks]:
    asker = brief.framing.asker
    findings: dict[str, Fact] = {
        finding_id(at): p for at, p in enumerate(brief.points) if p.citations and p.finding
    }

    async def of_facts(option: int | None, facts: dict[str, Fact]) -> list[Checks]:
        return [Checks(option=option, facts=await check_facts(trial.about(option), asker, facts))]

    parts = await all_settled(
        check_absences(trial, brief, claims),
        *(of_facts(option, _worth_checking(trial, made)) for option, made in claims.items()),
        of_facts(None, findings),
    )
    return [checks for part in parts for checks in part]


async def check_node(state: ExaminerView, runtime: Runtime[TrialContext]) -> TrialState:
    stop_on_failure(state["failures"])
    trial, claims = runtime.context, dict[int | None, list[Claim]]()
    if trial.log.all(ev.ExaminationComplete):
        # The trial is being resumed, and its checks are in the record.
        return {"checks": []}
    for plea in sorted(state["pleas"], key=lambda plea: (plea.option or 0, plea.argument.agent)):
        claims.setdefault(plea.option, []).extend(plea.argument.claims)
    try:
        outcome: TrialState = {"checks": await _check_all(trial, state["brief"], claims)}
    except Mistrial as error:
        outcome = {"failures": [error.failure]}
    await trial.log.flush()
    return outcome
