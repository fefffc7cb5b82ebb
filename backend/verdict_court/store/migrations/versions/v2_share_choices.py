"""What the owner chose for a share link. A link that exists has no choices, so it follows the default."""

import json

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _join_appeals() -> None:
    op.add_column("trials", sa.Column("first_trial", sa.Text(), nullable=True))
    op.add_column("trials", sa.Column("winner", sa.Text(), nullable=True))
    op.create_index("ix_trials_first_trial", "trials", ["first_trial"])
    op.execute("UPDATE trials SET first_trial = id")
    run, firsts = op.get_bind().execute, dict[str, str]()
    appeals = "SELECT id, appeal_of FROM trials WHERE appeal_of IS NOT NULL ORDER BY created_at"
    for trial, appealed in run(sa.text(appeals)).all():
        first = firsts[trial] = firsts.get(appealed, appealed)
        run(sa.text("UPDATE trials SET first_trial = :first WHERE id = :id"), {"first": first, "id": trial})
    compared = "SELECT trial_id, frame FROM events WHERE event_type = 'comparison_complete'"
    for trial, frame in run(sa.text(compared)).all():
        winner, *tied = (s["name"] for s in json.loads(frame)["data"]["standings"] if s["place"] == 1)
        if not tied:
            run(sa.text("UPDATE trials SET winner = :winner WHERE id = :id"), {"winner": winner, "id": trial})


def upgrade() -> None:
    _join_appeals()
    op.add_column("trials", sa.Column("share_choices", sa.Text(), nullable=True))
    op.add_column("exhibits", sa.Column("tables", sa.Text(), nullable=True))
    op.create_table(
        "originals",
        sa.Column(
            "exhibit_id", sa.Text(), sa.ForeignKey("exhibits.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "choices",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("value", sa.Text(), nullable=False),
    )
