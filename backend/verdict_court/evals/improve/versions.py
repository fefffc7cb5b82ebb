"""Adopted changes, as files in the user's own folder, each with the way back."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

import yaml
from filelock import FileLock
from pydantic import TypeAdapter, ValidationError

from verdict_court.domains.library import Library
from verdict_court.evals.improve.proposal import Proposal, entry_of
from verdict_court.record.base import Frozen, now
from verdict_court.record.errors import BadInput, Conflict, NotFound
from verdict_court.record.guidance import Domain, Skill

_HISTORY = "improvements.json"


class Adoption(Frozen):
    target: str
    replaced: str | None
    """The bytes of the user's earlier file, in hex. Null if the built-in version was in force."""
    before: str
    after: str
    gain: str
    adopted_at: datetime


_ADOPTIONS = TypeAdapter(list[Adoption])


def as_yaml(entry: Domain | Skill) -> str:
    return yaml.safe_dump(entry.model_dump(mode="json"), sort_keys=False, allow_unicode=True, width=100)


def history(folder: Path) -> list[Adoption]:
    path = folder / _HISTORY
    try:
        return _ADOPTIONS.validate_json(path.read_bytes()) if path.exists() else []
    except ValidationError:
        raise BadInput(
            f"{path} is damaged. Restore it, or delete it to forget the earlier versions."
        ) from None


def install(folder: Path, proposal: Proposal) -> None:
    write_whole(_file_of(folder, proposal.target), as_yaml(proposal.after).encode())


def adopt(folder: Path, proposal: Proposal, gain: str) -> Adoption:
    with _amending(folder, proposal.target, proposal.before.version) as adoptions:
        path = _file_of(folder, proposal.target)
        adoption = Adoption(
            target=proposal.target,
            replaced=path.read_bytes().hex() if path.exists() else None,
            before=proposal.before.version,
            after=proposal.after.version,
            gain=gain,
            adopted_at=now(),
        )
        # The way back is on disk before anything is replaced.
        write_whole(folder / _HISTORY, _ADOPTIONS.dump_json([*adoptions, adoption], indent=2))
        install(folder, proposal)
    return adoption


def roll_back(folder: Path, target: str) -> Adoption:
    last = next((adoption for adoption in reversed(history(folder)) if adoption.target == target), None)
    if last is None:
        raise NotFound(f"No adopted change to {target} is left to roll back. `--history` lists them.")
    with _amending(folder, target, last.after) as adoptions:
        path = _file_of(folder, target)
        if last.replaced is None:
            path.unlink()
        else:
            write_whole(path, bytes.fromhex(last.replaced))
        write_whole(
            folder / _HISTORY, _ADOPTIONS.dump_json([kept for kept in adoptions if kept != last], indent=2)
        )
    return last


@contextmanager
def _amending(folder: Path, target: str, expected: str) -> Iterator[list[Adoption]]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(folder / "improvements.lock"):
        entry = entry_of(Library(folder), target)
        if entry is None or entry.version != expected:
            raise Conflict(f"{target} has been edited since version {expected}, so it was left as it is.")
        yield history(folder)


def _file_of(folder: Path, target: str) -> Path:
    """The user's file that is in force, whatever they called it, or else a name that is free."""
    kind, _, name = target.partition("/")
    for path in sorted((folder / kind).glob("*.[yY]*[mM][lL]"), reverse=True):
        with suppress(OSError, yaml.YAMLError, TypeError, KeyError):
            if yaml.safe_load(path.read_bytes())["name"] == name:
                return path
    path = folder / kind / f"{name}.yaml"
    while path.exists():
        path = path.with_stem(f"{path.stem}-improved")
    return path


def write_whole(path: Path, content: bytes) -> None:
    """No reader, such as a running server, ever finds half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    staged = path.with_name(f"{path.name}.tmp")
    staged.write_bytes(content)
    staged.replace(path)
