"""What an appeal brought, and what it changed."""

from verdict_court.account import words
from verdict_court.account.changes import ClaimRow
from verdict_court.account.ruling import Account
from verdict_court.exports.compose import wording as say
from verdict_court.exports.report import Block, Entry
from verdict_court.record.result import Result


def _claims(title: str, rows: list[ClaimRow]) -> list[Block]:
    def statement(row: ClaimRow) -> str:
        named = f" ({row.claim_id})" if row.claim_id else ""
        return (
            row.statement + named + (f" First worded: {row.statement_before}" if row.statement_before else "")
        )

    columns = {"Claim": 3, "Before": 1.2, "On appeal": 1.2}
    cells = ([statement(row), row.before, row.after] for row in rows)
    return say.section(title, say.table(columns.items(), cells), level=2)


def in_full(result: Result, account: Account) -> list[Block]:
    appeal, told = result.appeal, account.changes
    if appeal is None:
        return []
    blocks: list[Block | None] = [
        say.note(f"An appeal against the ruling of trial {appeal.session_id}."),
        Entry(label="Grounds", text=appeal.grounds, quoted=True) if appeal.grounds else None,
    ]
    if told:
        rows = [["Ruling", told.before.headline, told.after.headline]]
        if told.before.chance or told.after.chance:
            chances = (ruled.chance or "None" for ruled in (told.before, told.after))
            rows.append(["Chance that the proposition is right, uncalibrated", *chances])
        decisive = [Entry(label=c.passage_id, text=c.quote, quoted=True) for c in told.decisive]
        blocks += [
            say.table({"What changed": 2, "First trial": 1.7, "Appeal": 1.7}.items(), rows),
            *say.section(told.about_decisive, *decisive, level=2),
            *_claims("Struck before this appeal", told.struck),
            *_claims("Claims that changed", told.moved),
            say.note(
                f"{words.counted(len(told.same), 'claim')} did not change. "
                "Claims are matched by their passages and words, which is a heuristic."
            ),
        ]
    return say.section("The appeal", *blocks)
