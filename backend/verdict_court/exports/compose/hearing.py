"""What the court heard: both sides, the testimony, the votes, and what was struck."""

from collections.abc import Mapping, Sequence
from typing import Literal

from verdict_court.account import words
from verdict_court.account.checked import Checked
from verdict_court.account.ruling import Account
from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Block, Entry
from verdict_court.record.acts import Answer, Argument, Choice, Claim, Testimony, Vote
from verdict_court.record.comparison import OptionHearing
from verdict_court.record.result import Result

_FINDINGS = {True: "Sustained by a witness.", False: "Overruled by a witness.", None: ""}
_STRUCK = "What was struck"
CHOICES: Mapping[Choice, str] = {
    "proposition": "For",
    "opposite": "Against",
    "insufficient": "Evidence insufficient",
}


def _claim(claim: Claim, checked: Checked | None) -> Entry:
    notes = [
        *say.cites(claim.citations),
        "Assumption: no passage stands behind it." if claim.basis == "assumption" else "",
        f"It had cited {say.ids(claim.not_shown_by)}." if claim.not_shown_by else "",
        f"No source for {', '.join(claim.unsourced_figures)}." if claim.unsourced_figures else "",
        words.sums(claim),
        _FINDINGS[claim.verified],
    ]
    lines = [
        claim.inference and f"What its side says follows, which is not checked: {claim.inference}",
        " ".join(filter(None, notes)),
        checked and checked.line,
    ]
    doubted = checked and checked.status != "supported" and claim.verified is None
    mark = "OVERRULED" if claim.verified is False else checked.label.upper() if checked and doubted else ""
    text = f"{mark}: {claim.statement}" if mark else claim.statement
    return Entry(label=claim.id, text=text, notes=list(filter(None, lines)))


def side(
    result: Result, account: Account, argument: Argument, answers: Sequence[Answer], level: Literal[1, 2] = 1
) -> list[Block]:
    """What was withheld from the votes stands with what was struck."""
    heard = not words.withheld_by(argument, result.review)
    own = [answer for answer in answers if heard and answer.agent == argument.agent]
    notes = words.about_side(argument, result.review)
    fallen = ", ".join(claim.id for claim in argument.struck_claims)
    return say.section(
        say.CASES[argument.agent],
        say.warning(" ".join(notes)) if notes else None,
        say.paragraph(argument.opening if heard else None),
        *(_claim(claim, account.checks.get(claim.id)) for claim in argument.claims),
        say.note(f"Struck, and set out under “{_STRUCK}”: {fallen}.") if fallen else None,
        *(block for answer in own for block in say.exchange(answer)),
        level=level,
    )


def testimony(result: Result, report: Testimony) -> Entry:
    notes = [
        f"{report.witness_type.capitalize()} witness.",
        *say.cites(report.citations),
        *filter(None, [words.sums(report)]),
        *(
            ["The reviewer struck this claim."]
            if result.review and report.claim_id in result.review.strike
            else []
        ),
    ]
    text = f"{report.verdict_on_claim.capitalize()}. {report.resolution}"
    return Entry(label=report.claim_id, text=text, notes=[" ".join(notes)])


def one_matter(result: Result, account: Account) -> list[Block]:
    heard = {report.claim_id: testimony(result, report) for report in result.witness_reports}
    contested = result.examination.contested if result.examination else []
    entries = [
        heard.get(summons.claim_id)
        or Entry(label=summons.claim_id, text="Contested, and no witness checked it.")
        for summons in contested
    ]
    uncontested = "No claim was contested." if result.examination and not contested else None
    return [
        *(
            block
            for argument in result.arguments
            for block in side(result, account, argument, result.answers)
        ),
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


def _all_sides(result: Result) -> list[tuple[Argument, list[Answer]]]:
    """Each argument with its side's answers. In a comparison, those about every option."""
    matters: Sequence[OptionHearing | Result] = result.options or [result]
    return [
        (argument, [answer for answer in heard.answers if answer.agent == argument.agent])
        for heard in matters
        for argument in words.arguments_of(heard)
    ]


def _vote(number: int, vote: Vote) -> Entry:
    first = "for" if vote.order == "for_first" else "against"
    notes = [
        f"{vote.model}, reading the case {first} first.",
        f"Chance that the proposition is right: {words.percent(vote.probability)}.",
        *say.grounds(vote.relies_on, vote.citations),
        *filter(None, [words.sums(vote)]),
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


def struck(result: Result, account: Account) -> list[Block]:
    entries = []
    for argument, answers in _all_sides(result):
        for claim in argument.struck_claims:
            checked = account.checks.get(claim.id)
            notes = [words.why_struck(claim), *([checked.sentences] if checked else [])]
            entries.append(Entry(label=claim.id, text=words.struck(claim), notes=notes))
        if strike := ", ".join(words.withheld_by(argument, result.review)):
            said = [("Opening", argument.opening), *(("Answer", answer.answer) for answer in answers)]
            note = f"Of {say.CASES[argument.agent].lower()}. It may repeat {strike}, so no vote read it."
            entries += [
                Entry(label=label, text=f"WITHHELD: {text}", notes=[note]) for label, text in said if text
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
        *say.section(_STRUCK, *lead, *entries),
        *say.section("Warnings", say.bullets(account.gaps)),
        *say.section("Advice", say.bullets(result.advice)),
    ]


def _speaker(agent: str) -> str:
    return " ".join(reversed(agent.split("_", 1)))


def background(result: Result) -> list[Block]:
    research = result.research_package
    if research is None:
        return []
    lists = {
        # It repeats the findings, where there are any.
        "Key data": [] if result.points else research.key_data_points,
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
