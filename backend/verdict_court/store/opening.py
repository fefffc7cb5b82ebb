"""Opens the database that the settings name, and brings its schema up to date."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.util import find_spec

from sqlalchemy.exc import ArgumentError, OperationalError

from verdict_court.record.errors import CannotStart
from verdict_court.settings import Settings
from verdict_court.store.database import Database


def postgres_url(settings: Settings) -> str | None:
    if not settings.verdict_database_url:
        return None
    scheme, _, rest = settings.verdict_database_url.get_secret_value().partition("://")
    if not scheme.startswith("postgres"):
        raise CannotStart(
            "VERDICT_DATABASE_URL must start with postgresql://. For SQLite, set VERDICT_DATA_DIR instead."
        )
    if not all(map(find_spec, ("psycopg", "psycopg_pool", "langgraph.checkpoint.postgres"))):
        raise CannotStart(
            "VERDICT_DATABASE_URL names PostgreSQL, whose drivers are not installed. Install Verdict with its "
            "postgres extra: in a clone, pip install '.[postgres]'."
        )
    return f"postgresql://{rest}"


@asynccontextmanager
async def open_database(settings: Settings) -> AsyncIterator[Database]:
    url = postgres_url(settings)
    try:
        settings.verdict_data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not url:
            for name in ("verdict.db", "checkpoints.db"):
                with suppress(FileExistsError):
                    (settings.verdict_data_dir / name).touch(mode=0o600, exist_ok=False)
        database = Database(url or settings.verdict_data_dir / "verdict.db")
        await database.migrate()
    except OSError as error:
        raise CannotStart(
            f"The data folder cannot be used ({error.strerror}). Check VERDICT_DATA_DIR."
        ) from None
    except (OperationalError, ArgumentError, ValueError) as error:
        cause = (
            " ".join(str(error.orig).split())
            if isinstance(error, OperationalError)
            else "its address is malformed"
        )
        setting = "VERDICT_DATABASE_URL" if url else "VERDICT_DATA_DIR"
        raise CannotStart(f"The database cannot be opened ({cause}). Check {setting}.") from None
    try:
        yield database
    finally:
        database.close()
