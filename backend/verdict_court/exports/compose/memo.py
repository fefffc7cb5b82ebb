"""The memo that opens a report: the ruling, why, its conditions, the findings and the next steps."""

from collections.abc import Iterator, Sequence
from math import ceil

from verdict_court.account import words
from verdict_court.account.checked import Checked
from verdict_court.account.notices import cause_of
from verdict_court.account.ruling import Account
from verdict_court.exports.compose import comparison, hearing
from verdict_court.exports.compose import wording as say
from verdict_court.exports.compose.findings import IN_FULL, findings, in_brief
from verdict_court.exports.report import Banner, Block, Bullets, Heading, PageBreak, Paragraph, Table
from verdict_court.record.acts import Claim, Verdict
from verdict_court.record.result import Result

_KEY_FACTORS = 3
_PAGE_LINES = 47
_LINE_CHARS = 90
_UNDER_A_HEADING = 8.5
_KEY = "P marks a claim for, D a claim against, and E a passage of an exhibit. Later pages set them out."


def _opening(result: Result, account: Account) -> list[Block]:
    """Whatever overtakes the ruling, then the ruling, then whatever weakens it."""
    figures = [*account.counts, *filter(None, [account.chance])]
    subject = [f"Proposition: {account.subject}"] if account.subject else []
    if result.comparison:
        subject = comparison.standings(result.comparison)
    banner = Banner(
        headline=account.headline,
        subject="\n".join(subject if result.verdict else [*subject, account.meaning]),
        standing=" ".join(figure.line for figure in figures),
    )
    before, after = (
        "\n".join(n.text for n in account.notices if n.leads == leads) for leads in (True, False)
    )
    return [*([say.warning(before)] if before else []), banner, *([say.warning(after)] if after else [])]


def _failure(result: Result) -> list[Block]:
    if result.failure is None:
        return []
    return [
        *say.section("Cause", say.paragraph(cause_of(result.failure))),
        *say.section("Remedy", say.paragraph(result.failure.remedy)),
    ]


def _factor(claim: Claim, checked: Checked | None) -> str:
    notes = [
        claim.id,
        say.ids(claim.citations) or ("assumption" if claim.basis == "assumption" else words.LOOKED_FOR),
        f"no source for {', '.join(claim.unsourced_figures)}" if claim.unsourced_figures else "",
        checked.label.lower() if checked and checked.status != "supported" else "",
    ]
    return f"{claim.statement} ({'; '.join(filter(None, notes))})"


def _why(result: Result, account: Account, verdict: Verdict, factors: int) -> list[Block]:
    """With no winner, the claims that the votes named most would suggest one."""
    reasoning, points = verdict.reasoning or "The guards struck the judge's reasons.", []
    if result.comparison:
        return say.section("Why", say.paragraph(reasoning))
    if verdict.undecided_because == "split":
        views = {vote.choice: vote.reasoning for vote in reversed(verdict.votes)}
        points = [f"{name}: {views[choice]}" for choice, name in hearing.CHOICES.items() if views.get(choice)]
    elif verdict.ruling != "undecided":
        claims = {claim.id: claim for argument in result.arguments for claim in argument.claims}
        points = [_factor(claims[name], account.checks.get(name)) for name in verdict.key_claim_ids[:factors]]
        if not factors:
            reasoning = " ".join([reasoning, *say.grounds(verdict.key_claim_ids, verdict.citations)])
        points += [f"In dissent. {view}" for view in verdict.dissent[:1]]
    return say.section("Why", say.paragraph(reasoning), say.bullets(points))


def _lines(block: Block) -> float:
    """Roughly how much of a page it takes."""

    def wrapped(text: str, share: float = 1) -> int:
        return sum(ceil(len(line) / (_LINE_CHARS * share)) for line in text.splitlines())

    match block:
        case Heading():
            return 2.5
        case Banner():
            headline = 1.7 * wrapped(block.headline, 0.52)
            return 2.2 + headline + 1.2 * wrapped(block.subject, 0.85) + wrapped(block.standing, 1.12)
        case Paragraph(tone="warning"):
            return 1.4 + wrapped(block.text)
        case Paragraph(tone="note"):
            return 0.4 + 0.85 * wrapped(block.text, 1.18)
        case Paragraph():
            return 0.5 + wrapped(block.text)
        case Bullets():
            return sum(0.2 + wrapped(item, 0.97) for item in block.items) + 0.2
        case Table():
            shares = [width / sum(block.widths) - 0.02 for width in block.widths]
            return 0.6 + sum(
                0.6 + 0.95 * max(map(wrapped, row, shares)) for row in (block.header, *block.rows)
            )
    return 0


def _fits(title: str, blocks: Sequence[Block]) -> bool:
    """On one page. A heading too near its foot moves to the next."""
    used = 0.5 + 1.65 * ceil(len(title) / (_LINE_CHARS * 0.48))
    for block in blocks:
        if isinstance(block, Heading) and used + _UNDER_A_HEADING > _PAGE_LINES:
            return False
        used += _lines(block)
    return used <= _PAGE_LINES


def _drafts(result: Result, account: Account, verdict: Verdict) -> Iterator[tuple[list[Block], list[Block]]]:
    """Ever shorter first pages, each with what must then follow it.

    The key claims give way first, then the table of findings, then its lines. Later pages hold them all.
    """
    plan = result.synthesis
    steps = [f"By {words.day(step.due)}: {step.action}" for step in (plan.actions if plan else ())]
    targets = words.targets(plan) if plan else None
    above = _opening(result, account)
    below = [
        *say.section("Conditions", say.paragraph(account.about_conditions), say.bullets(account.conditions)),
        *say.section("What to find out", say.bullets(verdict.missing)),
        *say.section("Next steps", say.bullets(steps)),
        say.note(" ".join(filter(None, [targets, _KEY]))),
    ]
    table, overleaf = findings(result, account), findings(result, account, IN_FULL)
    for factors in range(_KEY_FACTORS, -1, -1):
        yield [*above, *_why(result, account, verdict, factors), *table, *below], []
    for most in range(len(result.points), -1, -1) if result.points else ():
        yield [*above, *_why(result, account, verdict, 0), *in_brief(result, most), *below], overleaf


def memo(title: str, result: Result, account: Account) -> list[Block]:
    if result.verdict is None:
        return [*_opening(result, account), *_failure(result), *findings(result, account)]
    drafts = list(_drafts(result, account, result.verdict))
    fitting = ([*page, PageBreak(), *rest] for page, rest in drafts if _fits(title, page))
    # After a memo that runs over all the same, a break would leave a page nearly empty.
    return next(fitting, [*drafts[-1][0], *drafts[-1][1]])


def plan(result: Result) -> list[Block]:
    written = result.synthesis
    if written is None:
        return []
    undecided = result.verdict and result.verdict.ruling == "undecided"
    answers = ([f"{item.objection} ({item.claim_id})", item.response] for item in written.responses)
    wires = ([words.day(wire.check_on), wire.signal, wire.response] for wire in written.tripwires)
    return say.section(
        "The plan for finding out" if undecided else "The plan",
        say.paragraph(written.improved_idea),
        *say.section(
            "Answers to the objections", say.table({"Objection": 1, "Answer": 1}.items(), answers), level=2
        ),
        *say.section(
            "Tripwires", say.table({"Check on": 1, "Warning sign": 3, "Then": 2.5}.items(), wires), level=2
        ),
    )
