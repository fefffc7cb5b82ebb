"""What the court heard: both sides, the testimony, the votes, and what was struck."""

from collections.abc import Mapping, Sequence
from typing import Literal

from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Block, Entry
from verdict_court.record.acts import Answer, Argument, Choice, Claim, Testimony, Vote
from verdict_court.record.result import Result

_FINDINGS = {True: "Sustained by a witness.", False: "Overruled by a witness.", None: ""}
CHOICES: Mapping[Choice, str] = {
    "proposition": "For",
    "opposite": "Against",
    "insufficient": "Evidence insufficient",
}


def _claim(claim: Claim) -> Entry:
    notes = [
        *(say.cites(claim.citations) or ["Assumption: no passage stands behind it."]),
        f"No source for {', '.join(claim.unsourced_figures)}." if claim.unsourced_figures else "",
        f"Calculated as {claim.calculation}." if claim.calculation else "",
        _FINDINGS[claim.verified],
    ]
    text = f"OVERRULED: {claim.statement}" if claim.verified is False else claim.statement
    return Entry(label=claim.id, text=text, notes=[" ".join(filter(None, notes))])


def side(argument: Argument, answers: Sequence[Answer], level: Literal[1, 2] = 1) -> list[Block]:
    own = [answer for answer in answers if answer.agent == argument.agent]
    return say.section(
        say.CASES[argument.agent],
        say.paragraph(argument.opening),
        *map(_claim, argument.claims),
        *(
            block
            for answer in own
            for block in say.exchange(answer.question, answer.answer, answer.citations)
        ),
        level=level,
    )


def finding(report: Testimony) -> Entry:
    notes = [
        f"{report.witness_type.capitalize()} witness.",
        *say.cites(report.citations),
        *([f"Calculated as {report.calculation}."] if report.calculation else []),
    ]
    text = f"{report.verdict_on_claim.capitalize()}. {report.resolution}"
    return Entry(label=report.claim_id, text=text, notes=[" ".join(notes)])


def one_matter(result: Result) -> list[Block]:
    heard = {report.claim_id: finding(report) for report in result.witness_reports}
    contested = result.examination.contested if result.examination else []
    entries = [
        heard.get(summons.claim_id)
        or Entry(label=summons.claim_id, text="Contested, and no witness checked it.")
        for summons in contested
    ]
    uncontested = "No claim was contested." if result.examination and not contested else None
    return [
        *(block for argument in result.arguments for block in side(argument, result.answers)),
        *say.section("Testimony", *entries, say.paragraph(uncontested)),
    ]


def review(result: Result) -> list[Block]:
    given = result.review
    if given is None:
        return []
    done = "dismissed the case" if given.action == "dismiss" else "approved the case for the vote"
    struck = f", and struck {', '.join(given.strike)}" if given.strike else ""
    return say.section(
        "Review",
        say.paragraph(f"A person {done}{struck}."),
        Entry(label="Note", text=given.note, quoted=True) if given.note else None,
    )


def all_arguments(result: Result) -> list[Argument]:
    """In a comparison, those about every option."""
    pairs = ((heard.prosecutor_argument, heard.defense_argument) for heard in result.options)
    return [argument for pair in pairs for argument in pair if argument] or result.arguments


def _vote(number: int, vote: Vote) -> Entry:
    first = "for" if vote.order == "for_first" else "against"
    notes = [
        f"{vote.model}, reading the case {first} first.",
        f"Chance that the proposition is right: {say.percent(vote.probability)}.",
        *say.grounds(vote.relies_on, vote.citations),
    ]
    return Entry(
        label=f"Vote {number}",
        text=f"{CHOICES[vote.choice]}. {vote.reasoning}",
        notes=[" ".join(notes), *(f"Condition: {condition}" for condition in vote.conditions)],
    )


def votes(result: Result) -> list[Block]:
    if result.verdict is None:
        return []
    return say.section(
        "Votes",
        say.note("Each vote is cast apart, without role names, and code counts them."),
        *(_vote(number, vote) for number, vote in enumerate(result.verdict.votes, 1)),
    )


def struck(result: Result) -> list[Block]:
    entries = [
        Entry(label=claim.id, text=f"STRUCK: {claim.statement}", notes=[claim.reason])
        for argument in all_arguments(result)
        for claim in argument.struck_claims
    ]
    entries += [
        Entry(
            label="Text",
            text=f"STRUCK: {item.text}",
            notes=[f"From the {_speaker(item.agent)}. {item.reason}"],
        )
        for item in result.struck
    ]
    lead = [say.note("The ruling and the plan do not rest on these. Do not rely on them.")] if entries else []
    return [
        *say.section("What was struck", *lead, *entries),
        *say.section("Gaps and advice", say.bullets([*result.errors, *result.advice])),
    ]


def _speaker(agent: str) -> str:
    return " ".join(reversed(agent.split("_", 1)))


def background(result: Result) -> list[Block]:
    research = result.research_package
    if research is None:
        return []
    lists = {
        "Key data": research.key_data_points,
        "Precedents": research.precedents,
        "Stakeholders": research.stakeholders,
        "Risks": research.risk_landscape,
    }
    return say.section(
        "Background",
        say.paragraph(research.summary),
        say.paragraph(research.market_context),
        *(
            block
            for title, items in lists.items()
            for block in say.section(title, say.bullets(items), level=2)
        ),
    )
