"""What the owner chose for a share link. A link that exists has no choices, so it follows the default."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("trials", sa.Column("share_choices", sa.Text(), nullable=True))
