"""Page one: the ruling, why, its conditions and the next steps."""

from collections import Counter

from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Banner, Block
from verdict_court.record.acts import Verdict
from verdict_court.record.result import Result


def standing(verdict: Verdict) -> str:
    votes = Counter(vote.choice for vote in verdict.votes)
    counts = [f"{votes['proposition']} for", f"{votes['opposite']} against"]
    counts += [f"{votes['insufficient']} found the evidence insufficient"] if votes["insufficient"] else []
    tally = f"Votes: {', '.join(counts)}."
    if verdict.ruling == "undecided":
        return tally
    return f"{tally} Confidence {say.percent(verdict.confidence)}, uncalibrated."


def headline(verdict: Verdict) -> str:
    because = {"split": ": the votes are split", "insufficient_evidence": ": the evidence is insufficient"}
    return say.RULINGS[verdict.ruling] + because.get(verdict.undecided_because or "", "")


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


def _cautions(result: Result, verdict: Verdict) -> list[str]:
    cautions = list(verdict.caveats)
    if result.failure:
        cautions.append(f"The trial stopped after the ruling. {result.failure.cause} {result.failure.remedy}")
    elif result.status == "cancelled":
        cautions.append("The trial was cancelled after the ruling.")
    if verdict.order_flipped and verdict.ruling != "undecided":
        cautions.append("A vote changed when the sides changed places.")
    return cautions


def _factors(result: Result, verdict: Verdict) -> list[str]:
    claims = {claim.id: claim for argument in result.arguments for claim in argument.claims}
    factors = []
    for claim in (claims[name] for name in verdict.key_claim_ids):
        unsourced = f"; no source for {', '.join(claim.unsourced_figures)}" if claim.unsourced_figures else ""
        factors.append(
            f"{claim.statement} ({claim.id}; {say.ids(claim.citations) or 'assumption'}{unsourced})"
        )
    return factors


def memo(result: Result) -> list[Block]:
    subject = f"Proposition: {result.proposition}" if result.proposition else ""
    verdict, plan = result.verdict, result.synthesis
    if verdict is None:
        return _no_ruling(result, subject)
    cautions = _cautions(result, verdict)
    steps = ([say.day(step.due), step.action] for step in (plan.actions if plan else ()))
    return [
        Banner(headline=headline(verdict), subject=subject, standing=standing(verdict)),
        *([say.warning("\n".join(cautions))] if cautions else []),
        *say.section(
            "Why",
            say.paragraph(verdict.reasoning or "The guards struck the judge's reasons."),
            say.bullets(_factors(result, verdict)[:3]),
        ),
        *say.section("Conditions", say.bullets(verdict.conditions)),
        *say.section("What to find out", say.bullets(verdict.missing)),
        *say.section("Next steps", say.table({"By": 1, "Action": 5.5}, steps)),
    ]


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
        *say.section("Answers to the objections", say.table({"Objection": 1, "Answer": 1}, answers), level=2),
        *say.section("Tripwires", say.table({"Check on": 1, "Warning sign": 3, "Then": 2.5}, wires), level=2),
    )
