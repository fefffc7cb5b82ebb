"""Making a backup, and restoring one."""

from pathlib import Path
from typing import Annotated

import typer

from verdict_court.cli.terminal import complain, load_settings, with_database
from verdict_court.record.errors import BadInput


def backup(path: Annotated[Path, typer.Argument(help="A file that does not exist yet.")]) -> None:
    """Write all stored data to one private file. The server may be running."""
    from verdict_court.store.backup import back_up

    settings = load_settings()
    folder = settings.verdict_data_dir
    if path.exists():
        raise BadInput(f"{path} already exists. Name a new file, so that no earlier backup is lost.")
    if not settings.verdict_database_url and not (folder / "verdict.db").exists():
        raise BadInput(f"There is no database in {folder}. Set VERDICT_DATA_DIR as it is set for the server.")

    try:
        count = with_database(lambda database: back_up(database, folder, path))
        print(f"Trials backed up to {path}: {count:,}.")
    except OSError as error:
        raise BadInput(f"The backup cannot be written to {path} ({error.strerror}).") from None


def restore(path: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Restore a backup into an empty SQLite or PostgreSQL database. Its keys replace any that are there."""
    from verdict_court.store import backup as backups

    folder = load_settings().verdict_data_dir
    try:
        count, kept = with_database(lambda database: backups.restore(database, folder, path))
    except OSError as error:
        raise BadInput(f"{path} cannot be restored ({error.strerror}).") from None
    for name in kept:
        complain(f"{name} in the data folder differs from the backup's, and was kept.")
    print(f"Trials restored: {count:,}.")
