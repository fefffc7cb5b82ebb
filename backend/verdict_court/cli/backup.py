"""Making a backup, and restoring one."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from verdict_court.cli.terminal import complain, load_settings
from verdict_court.record.errors import BadInput


def backup(path: Annotated[Path, typer.Argument(help="A file that does not exist yet.")]) -> None:
    """Write all stored data to one private file. The server may be running."""
    from verdict_court.store.backup import back_up
    from verdict_court.store.opening import open_database

    settings = load_settings("ERROR")
    folder = settings.verdict_data_dir
    if path.exists():
        raise BadInput(f"{path} already exists. Name a new file, so that no earlier backup is lost.")
    if not settings.verdict_database_url and not (folder / "verdict.db").exists():
        raise BadInput(f"There is no database in {folder}. Set VERDICT_DATA_DIR as it is set for the server.")

    async def run() -> int:
        async with open_database(settings) as database:
            return await back_up(database, folder, path)

    try:
        print(f"Trials backed up to {path}: {asyncio.run(run()):,}.")
    except OSError as error:
        raise BadInput(f"The backup cannot be written to {path} ({error.strerror}).") from None


def restore(path: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Restore a backup into an empty SQLite or PostgreSQL database. Its keys replace any that are there."""
    from verdict_court.store import backup as backups
    from verdict_court.wiring import open_services

    settings = load_settings("ERROR")

    async def run() -> tuple[int, list[str]]:
        # Opening the services drops the checkpoints of a lost database, which would be ahead of the backup.
        async with open_services(settings) as services:
            return await backups.restore(services.stores.database, settings.verdict_data_dir, path)

    try:
        count, kept = asyncio.run(run())
    except OSError as error:
        raise BadInput(f"{path} cannot be restored ({error.strerror}).") from None
    for name in kept:
        complain(f"{name} in the data folder differs from the backup's, and was kept.")
    print(f"Trials restored: {count:,}.")
