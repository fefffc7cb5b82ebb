"""The schema. A change here needs a migration in `migrations/versions`."""

from datetime import UTC, datetime

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
)


class Moment(TypeDecorator[datetime]):
    """SQLite drops the time zone, and PostgreSQL answers in the session's."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


metadata = MetaData()


def _trial_id(primary_key: bool) -> Column[str]:
    return Column(
        "trial_id", Text, ForeignKey("trials.id", ondelete="CASCADE"), primary_key=primary_key, nullable=False
    )


trials = Table(
    "trials",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("question", Text, nullable=False),
    # As a search compares them: the question with the options, and the proposition.
    Column("search_text", Text, nullable=False),
    Column("search_proposition", Text, nullable=False, server_default=""),
    Column("output_format", Text, nullable=False),
    # These repeat what the events say, so that lists need not read them.
    Column("status", Text, nullable=False),
    Column("domain", Text, nullable=False),
    Column("proposition", Text),
    Column("ruling", Text),
    Column("confidence", Double),
    Column("probability", Double),
    Column("judges", Text),
    Column("option_count", Integer, nullable=False, server_default="0"),
    Column("winner", Text),
    Column("appeal_of", Text),
    # A trial, its appeals and its retrials share it, so they stay one decision when any of them is deleted.
    Column("first_trial", Text, index=True),
    Column("check_on", Date),
    Column("event_count", Integer, nullable=False),
    Column("head_hash", Text, nullable=False),
    # Raised at each claim and checked at each write, which shuts out a worker that has lost the trial.
    Column("epoch", Integer, nullable=False),
    Column("lease_until", Double, nullable=False),
    Column("idempotency_key", Text),
    Column("request_hash", Text),
    Column("share_token", Text, unique=True),
    Column("share_choices", Text),
    Column("proposition_held", Boolean),
    Column("outcome_note", Text),
    Column("outcome_at", Moment),
    UniqueConstraint("owner", "idempotency_key"),
    Index("trials_by_owner", "owner", "created_at"),
    Index("trials_by_outcome", "owner", "outcome_at"),
    Index("trials_by_status", "status", "created_at"),
)

events = Table(
    "events",
    metadata,
    _trial_id(primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("event_type", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("frame", Text, nullable=False),
    Index("events_by_type", "event_type", "created_at"),
)

exhibits = Table(
    "exhibits",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("created_at", Moment, nullable=False, index=True),
    Column("characters", Integer, nullable=False),
    Column("document", Text, nullable=False),
    Column("tables", Text),
)

# Files as they were uploaded, with nothing masked.
originals = Table(
    "originals",
    metadata,
    Column("exhibit_id", Text, ForeignKey("exhibits.id", ondelete="CASCADE"), primary_key=True),
    Column("name", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

trial_exhibits = Table(
    "trial_exhibits",
    metadata,
    _trial_id(primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("exhibit_id", Text, ForeignKey("exhibits.id"), nullable=False, index=True),
)

# What comes after the ruling. It stands apart, so that a finished record and its hash never change.
annexes = Table(
    "annexes",
    metadata,
    Column("id", Integer, primary_key=True),
    _trial_id(primary_key=False),
    Column("kind", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("body", Text, nullable=False),
    Column("events", Text, nullable=False),
    Index("annexes_by_trial", "trial_id", "kind"),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", Text, primary_key=True),
    _trial_id(primary_key=False),
    Column("kind", Text, nullable=False),
    Column("question", Text),
    Column("created_at", Moment, nullable=False),
    Column("status", Text, nullable=False, index=True),
    Column("epoch", Integer, nullable=False),
    Column("crashes", Integer, nullable=False),
    Column("lease_until", Double, nullable=False),
    Column("failure", Text),
    Column("annex_id", Integer),
    Index("jobs_by_trial", "trial_id"),
)

# Those of a running job. They move to its annex when it is done.
job_events = Table(
    "job_events",
    metadata,
    Column("job_id", Text, ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("frame", Text, nullable=False),
)

# Model calls and objections as figures. They name no trial and hold no text, so they outlast an erasure.
activity = Table(
    "activity",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("body", Text, nullable=False),
    Index("activity_by_kind", "kind", "id"),
)

choices = Table(
    "choices",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

access_keys = Table(
    "access_keys",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("revoked", Boolean, nullable=False),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("key_hash", Text, ForeignKey("access_keys.hash"), nullable=False),
    Column("expires_at", Moment, nullable=False),
)
