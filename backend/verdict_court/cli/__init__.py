"""The `verdict` command. Each command imports what it needs when it runs, so that all start quickly."""

import io
import sys

import typer

from verdict_court.cli import ask, backup, evaluate, improve, inspect, keys, mcp, serve, verify
from verdict_court.cli.terminal import complain
from verdict_court.plugins import BrokenPlugin
from verdict_court.record.errors import BadInput, NotFound, VerdictError

app = typer.Typer(
    help="Put a decision on trial and get a ruling that you can check.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (ask.ask, serve.serve, serve.worker, inspect.exhibit, inspect.doctor, verify.verify, mcp.mcp):
    app.command()(command)
app.command()(inspect.examples)
app.command("eval")(evaluate.evaluate)
app.command()(improve.improve)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(keys.app, name="keys")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A redirected stream would otherwise take the locale's encoding, which lacks most scripts.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except (VerdictError, BrokenPlugin) as error:
        complain(str(error))
        sys.exit(2 if isinstance(error, BadInput | NotFound) else 1)
