"""Access keys."""

import re
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated

import typer

from verdict_court.cli.terminal import Value, with_database
from verdict_court.record.errors import BadInput

if TYPE_CHECKING:
    from verdict_court.store.keys import KeyStore


app = typer.Typer(help="Create, list and revoke access keys.", no_args_is_help=True)


def _with_keys(work: Callable[["KeyStore"], Awaitable[Value]]) -> Value:
    from verdict_court.store.keys import KeyStore

    return with_database(lambda database: work(KeyStore(database)))


@app.command()
def create(name: str) -> None:
    """Print a new key. Keys of one name open the same trials, and the name `operator` sees the metrics."""
    if not re.fullmatch(r"\w[\w .@+-]{0,63}", name):
        raise BadInput("A name has 1 to 64 letters, digits, spaces or . @ + - _")
    print(_with_keys(lambda keys: keys.create(name)))


@app.command("list")
def list_keys() -> None:
    """List the keys by id and name. The keys themselves are not stored."""
    for key in _with_keys(lambda keys: keys.all()):
        print(f"{key.id}  {key.created_at:%Y-%m-%d}  {'revoked' if key.revoked else 'active '}  {key.name}")


@app.command()
def revoke(
    id_or_name: str,
    end_links: Annotated[
        bool, typer.Option("--end-links", help="Also end the share links of an owner who has no key left.")
    ] = False,
) -> None:
    """Revoke one key by its id, or all keys of a name. The owner's trials stay."""

    async def work(keys: "KeyStore") -> None:
        if not (revoked := await keys.revoke(id_or_name)):
            raise BadInput("No key has that id or name. See verdict keys list.")
        print(f"Keys revoked: {revoked}.")
        if end_links:
            print(f"Share links ended: {await keys.end_links(id_or_name)}.")
        elif left := await keys.links_left(id_or_name):
            print(f"Share links that still open: {left}. To end them, run this again with --end-links.")

    _with_keys(work)
