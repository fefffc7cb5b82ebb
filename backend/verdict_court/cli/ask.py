"""One trial, from the terminal."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from verdict_court.cli.terminal import load_settings
from verdict_court.record.base import Format
from verdict_court.record.errors import BadInput


def ask(
    question: Annotated[str | None, typer.Argument(help="The decision, as a question.")] = None,
    context: Annotated[str | None, typer.Option(help="What the court should know.")] = None,
    file: Annotated[list[Path] | None, typer.Option(help="A document. Repeat for more.")] = None,
    web: Annotated[bool | None, typer.Option(help="Search the web. On by default with a Tavily key.")] = None,
    output_format: Annotated[Format | None, typer.Option("--format", help="The plan's audience.")] = None,
    example: Annotated[
        str | None, typer.Option(help="Try a fictional case: pricing, database or lease.")
    ] = None,
    resume: Annotated[str | None, typer.Option(help="Go on with the mistrial that has this id.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the Result alone, as JSON.")] = False,
) -> None:
    """Put a question on trial. Exits with 0 on any ruling, 1 on a mistrial and 2 on bad input."""
    from verdict_court.cli.hearing import Petition, hear
    from verdict_court.cli.summary import print_result

    if sum(given is not None for given in (question, example, resume)) != 1:
        raise BadInput("Give a question, or --example, or --resume.")
    petition = Petition(question, context, file or [], web, output_format, example, resume)
    result = asyncio.run(hear(load_settings("ERROR"), petition))
    if as_json:
        print(result.model_dump_json(indent=2))
    else:
        print_result(result)
    if result.status != "complete":
        raise typer.Exit(1)
