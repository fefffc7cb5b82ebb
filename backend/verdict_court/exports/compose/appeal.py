"""What an appeal brought, and what it changed."""

from verdict_court.account import words
from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Block, Entry
from verdict_court.record.appeal import ClaimChange
from verdict_court.record.result import Result


def in_brief(result: Result) -> list[Block]:
    changes = result.appeal and result.appeal.changes
    if not changes:
        return []
    decisive = f" See {say.ids(changes.decisive)}." if changes.decisive else ""
    return say.section("On appeal", say.paragraph(changes.summary + decisive))


def _row(claim: ClaimChange) -> list[str]:
    def stood(name: str | None, finding: str | None) -> str:
        return ", ".join(filter(None, [name, finding])) or "Not made"

    return [
        claim.statement,
        stood(claim.id_before, claim.finding_before),
        stood(claim.id_after, claim.finding_after),
    ]


def in_full(result: Result) -> list[Block]:
    appeal = result.appeal
    if appeal is None:
        return []
    blocks: list[Block | None] = [
        say.note(f"An appeal against trial {appeal.session_id}, which is untouched."),
        Entry(label="Grounds", text=appeal.grounds, quoted=True) if appeal.grounds else None,
    ]
    if changes := appeal.changes:
        rows = [
            ["Ruling", words.RULINGS[changes.ruling_before], words.RULINGS[changes.ruling_after]],
            [
                "Chance that the proposition is right, uncalibrated",
                words.percent(changes.probability_before),
                words.percent(changes.probability_after),
            ],
        ]
        if changes.proposition_before != result.proposition:
            rows.insert(0, ["Proposition", changes.proposition_before, result.proposition or ""])
        moved = [c for c in changes.claims if c.change != "kept" or c.finding_before != c.finding_after]
        kept = words.counted(len(changes.claims) - len(moved), "claim")
        decisive = [Entry(label=c.passage_id, text=c.quote, quoted=True) for c in changes.decisive]
        turned = (
            "The passages that made the difference"
            if changes.ruling_changed
            else "New passages in the ruling"
        )
        blocks += [
            say.table(
                {"What changed": 3, "First trial": 1.2, "Appeal": 1.2}.items(), [*rows, *map(_row, moved)]
            ),
            say.note(
                f"{kept} did not change. Claims are matched by their passages and words, which is a heuristic."
            ),
            *say.section(turned, *decisive, level=2),
        ]
    return say.section("The appeal", *blocks)
