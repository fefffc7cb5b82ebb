"""A document's bytes, from this machine."""

from pathlib import Path

from verdict_court.record import limits
from verdict_court.record.errors import BadInput


def read_file(path: Path) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    try:
        if path.exists() and not path.is_file():
            raise BadInput(f"{path} cannot be read: it is not a file.")
        with path.open("rb") as file:
            return file.read(limits.MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
