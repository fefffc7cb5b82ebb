"""What the owner chose for a share link. A link that exists has no choices, so it follows the default."""

import json

import sqlalchemy as sa
from alembic import op

from verdict_court.record.events import EVENT
from verdict_court.store.activity import row_of
from verdict_court.store.searching import searchable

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
    _add_jobs()
    _add_activity()
    _widen_search()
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


def _add_jobs() -> None:
    op.create_table(
        "jobs",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("trial_id", sa.Text(), sa.ForeignKey("trials.id", ondelete="CASCADE"), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("question", sa.Text()),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("status", sa.Text(), nullable=False, index=True),
        sa.Column("epoch", sa.Integer(), nullable=False),
        sa.Column("crashes", sa.Integer(), nullable=False),
        sa.Column("lease_until", sa.Double(), nullable=False),
        sa.Column("failure", sa.Text()),
        sa.Column("annex_id", sa.Integer()),
    )
    op.create_index("jobs_by_trial", "jobs", ["trial_id"])
    op.create_table(
        "job_events",
        sa.Column("job_id", sa.Text(), sa.ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seq", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("frame", sa.Text(), nullable=False),
    )


def _add_activity() -> None:
    """It starts with enough of the past to fill the Monitor."""
    activity = op.create_table(
        "activity",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
    )
    op.create_index("activity_by_kind", "activity", ["kind", "id"])
    latest, found = "ORDER BY created_at DESC LIMIT 2000", []
    for types in ("'model_call', 'call_failed'", "'objection'"):
        query = sa.text(f"SELECT frame FROM events WHERE event_type IN ({types}) {latest}")
        found += [
            (event.timestamp, row_of(event))
            for event in map(EVENT.validate_json, op.get_bind().scalars(query))
        ]
    for frames in op.get_bind().scalars(sa.text(f"SELECT events FROM annexes {latest}")):
        found += [
            (event.timestamp, row_of(event)) for event in map(EVENT.validate_python, json.loads(frames))
        ]
    op.bulk_insert(activity, [row for _, row in sorted(found, key=lambda pair: pair[0]) if row])


def _widen_search() -> None:
    op.add_column("trials", sa.Column("search_proposition", sa.Text(), nullable=False, server_default=""))
    listed = sa.text(
        "SELECT id, question, proposition, frame FROM trials "
        "LEFT JOIN events ON trial_id = id AND seq = 1 AND option_count > 0"
    )
    change = sa.text("UPDATE trials SET search_text = :asked, search_proposition = :framed WHERE id = :id")
    for trial_id, question, proposition, opening in op.get_bind().execute(listed).all():
        options = json.loads(opening)["data"]["options"] if opening else []
        texts = {"asked": searchable(question, *options), "framed": searchable(proposition or "")}
        op.get_bind().execute(change, texts | {"id": trial_id})
