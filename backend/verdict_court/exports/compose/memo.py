"""The memo that opens a report: the ruling, why, its conditions, the findings and the next steps."""

from collections import Counter
from math import ceil

from verdict_court.exports import words
from verdict_court.exports.compose import appeal, comparison, hearing
from verdict_court.exports.compose import wording as say
from verdict_court.exports.compose.findings import findings
from verdict_court.exports.report import Banner, Block, Bullets, Heading, PageBreak, Paragraph, Table
from verdict_court.record.acts import Claim, Verdict
from verdict_court.record.result import Result
from verdict_court.record.stress import Stress

_KEY_FACTORS = 3
_PAGE_LINES = 44
_LINE_CHARS = 86
_KEY = (
    "P marks a claim for, and D a claim against. E marks a passage, by exhibit and number. "
    "Both are set out in the pages that follow."
)
_BECAUSE = {"split": ": the votes are split", "insufficient_evidence": ": the evidence is insufficient"}


def _confidence(result: Result, verdict: Verdict) -> list[str]:
    if verdict.ruling == "undecided":
        return []
    sentences = [f"Confidence {say.percent(verdict.confidence)}, uncalibrated."]
    if corrected := result.analysis and result.analysis.calibrated:
        sentences.append(
            f"Corrected by {words.counted(corrected.outcomes, 'recorded outcome')}, the chance that the proposition "
            f"is right is {say.percent(corrected.probability)}."
        )
    return sentences


def _banner(result: Result, verdict: Verdict, subject: str) -> Banner:
    votes = Counter(vote.choice for vote in verdict.votes)
    if result.comparison:
        headline, subject = comparison.outcome(result.comparison)
        agreeing = max(votes["proposition"], votes["opposite"])
        tally = f"{agreeing} of {len(verdict.votes)} votes put it above the runner-up."
        tally = "The votes do not set them apart." if verdict.ruling == "undecided" else tally
    else:
        headline = say.RULINGS[verdict.ruling] + _BECAUSE.get(verdict.undecided_because or "", "")
        unsure = f", {votes['insufficient']} found the evidence insufficient" if votes["insufficient"] else ""
        tally = f"Votes: {votes['proposition']} for, {votes['opposite']} against{unsure}."
    return Banner(
        headline=headline, subject=subject, standing=" ".join([tally, *_confidence(result, verdict)])
    )


def _no_ruling(result: Result, subject: str) -> list[Block]:
    kept = "Nothing in this report is a ruling. It holds what the court had heard by then."
    if failure := result.failure:
        return [
            Banner(headline="Mistrial: no ruling", subject=subject, standing=kept),
            *say.section("Cause", say.paragraph(failure.cause)),
            *say.section("Remedy", say.paragraph(failure.remedy)),
        ]
    dismissed = result.review and result.review.action == "dismiss"
    ending = "Dismissed by the reviewer" if dismissed else "Cancelled"
    return [Banner(headline=f"{ending}: no ruling", subject=subject, standing=kept)]


def _cautions(result: Result, verdict: Verdict, stress: Stress | None) -> list[str]:
    cautions = words.caveats(result, verdict)
    if result.failure:
        cautions.append(f"The trial stopped after the ruling. {result.failure.cause} {result.failure.remedy}")
    elif result.status == "cancelled":
        cautions.append("The trial was cancelled after the ruling.")
    if result.comparison and result.comparison.order_changed:
        cautions.append("A vote ranked the options differently when they were shown in reverse.")
    elif verdict.order_flipped and verdict.ruling != "undecided":
        cautions.append("A vote changed when the sides changed places.")
    if stress and any(probe.flipped for probe in stress.probes):
        cautions.append(f"From a later stress test: {stress.summary}")
    return cautions


def _factor(claim: Claim) -> str:
    unsourced = f"; no source for {', '.join(claim.unsourced_figures)}" if claim.unsourced_figures else ""
    return f"{claim.statement} ({claim.id}; {say.ids(claim.citations) or 'assumption'}{unsourced})"


def _why(result: Result, verdict: Verdict, factors: int) -> list[Block]:
    """With no winner, the claims that the votes named most would suggest one."""
    reasoning, points = verdict.reasoning or "The guards struck the judge's reasons.", []
    if result.comparison:
        return say.section("Why", say.paragraph(reasoning))
    if verdict.undecided_because == "split":
        views = {vote.choice: vote.reasoning for vote in reversed(verdict.votes)}
        points = [f"{name}: {views[choice]}" for choice, name in hearing.CHOICES.items() if views.get(choice)]
    elif verdict.ruling != "undecided":
        claims = {claim.id: claim for argument in result.arguments for claim in argument.claims}
        points = [_factor(claims[name]) for name in verdict.key_claim_ids[:factors]]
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
            return 4.5 + wrapped(block.subject, 0.85)
        case Paragraph():
            return 0.5 + wrapped(block.text)
        case Bullets():
            return sum(0.3 + wrapped(item, 0.95) for item in block.items)
        case Table():
            shares = [width / sum(block.widths) for width in block.widths]
            return sum(0.6 + max(map(wrapped, row, shares)) for row in (block.header, *block.rows))
    return 0


def memo(result: Result, stress: Stress | None) -> list[Block]:
    subject = f"Proposition: {result.proposition}" if result.proposition and not result.options else ""
    verdict, plan = result.verdict, result.synthesis
    if verdict is None:
        return [*_no_ruling(result, subject), *findings(result)]
    cautions = _cautions(result, verdict, stress)
    steps = ([say.day(step.due), step.action] for step in (plan.actions if plan else ()))
    above = [
        _banner(result, verdict, subject),
        *([say.warning("\n".join(cautions))] if cautions else []),
        *appeal.in_brief(result),
        *comparison.standings(result),
    ]
    below = [
        *say.section(
            "Conditions",
            say.paragraph(words.about_conditions(verdict)),
            say.bullets(words.conditions(verdict)),
        ),
        *findings(result),
        *say.section("What to find out", say.bullets(verdict.missing)),
        *say.section("Next steps", say.table({"By": 1, "Action": 5.5}.items(), steps)),
        say.note(_KEY),
    ]
    # The key claims give way, to keep the memo on one page or else the findings high. Later pages hold them all.
    drafts = [[*above, *_why(result, verdict, count), *below] for count in range(_KEY_FACTORS, -1, -1)]
    fitting = ([*draft, PageBreak()] for draft in drafts if sum(map(_lines, draft)) <= _PAGE_LINES)
    # After a memo that runs over, a break would leave a page nearly empty.
    return next(fitting, drafts[-1])


def plan(result: Result) -> list[Block]:
    written = result.synthesis
    if written is None:
        return []
    undecided = result.verdict and result.verdict.ruling == "undecided"
    answers = ([f"{item.objection} ({item.claim_id})", item.response] for item in written.responses)
    wires = ([say.day(wire.check_on), wire.signal, wire.response] for wire in written.tripwires)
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
