"""The `verdict` command. Each command imports what it needs when it runs, so that all start quickly."""

import sys

import typer

from verdict_court.cli import ask, inspect, keys, serve
from verdict_court.cli.terminal import complain
from verdict_court.record.errors import BadInput, NotFound, VerdictError

app = typer.Typer(
    help="Put a decision on trial and get a ruling that you can check.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (ask.ask, serve.serve, serve.worker, inspect.exhibit, inspect.doctor):
    app.command()(command)
app.add_typer(keys.app, name="keys")


def main() -> None:
    try:
        app()
    except VerdictError as error:
        complain(str(error))
        sys.exit(2 if isinstance(error, BadInput | NotFound) else 1)
