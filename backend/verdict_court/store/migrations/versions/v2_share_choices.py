"""What the owner chose for a share link. A link that exists has no choices, so it follows the default."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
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
