"""One trial, from the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from verdict_court.cli.terminal import with_services
from verdict_court.record.base import Format
from verdict_court.record.errors import BadInput


def ask(
    question: Annotated[str | None, typer.Argument(help="The decision, as a question.")] = None,
    context: Annotated[str | None, typer.Option(help="What the court should know.")] = None,
    file: Annotated[list[Path] | None, typer.Option(help="A document. Repeat for more.")] = None,
    admit: Annotated[
        list[str] | None,
        typer.Option(
            help="FILE:NUMBER. Let the court read a passage that `verdict exhibit` says is withheld."
        ),
    ] = None,
    web: Annotated[bool | None, typer.Option(help="Search the web. On by default with a Tavily key.")] = None,
    output_format: Annotated[Format | None, typer.Option("--format", help="The plan's audience.")] = None,
    option: Annotated[list[str] | None, typer.Option(help="An option to rank. Give two to five.")] = None,
    read_all: Annotated[
        bool, typer.Option("--read-all", help="Read all of the record, even if that takes over five minutes.")
    ] = False,
    precedents: Annotated[
        bool, typer.Option("--precedents", help="Let a witness read your earlier trials.")
    ] = False,
    export: Annotated[
        list[Path] | None,
        typer.Option(
            help="Write a report (.md, .pdf, .docx, .json) or the record (.record.json). Repeat for more."
        ),
    ] = None,
    include_private: Annotated[
        bool,
        typer.Option("--include-private", help="Let a report hold what --precedents drew from other trials."),
    ] = False,
    example: Annotated[
        str | None,
        typer.Option(help="Try a fictional case. `verdict examples --times` lists them, with their times."),
    ] = None,
    resume: Annotated[str | None, typer.Option(help="Go on with the mistrial that has this id.")] = None,
    use_current_models: Annotated[
        bool,
        typer.Option("--use-current-models", help="With --resume: go on with the models that are set now."),
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the Result alone, as JSON.")] = False,
) -> None:
    """Put a question on trial. Exits with 0 on any ruling, 1 on a mistrial and 2 on bad input."""
    if sum(given is not None for given in (question, example, resume)) != 1:
        raise BadInput("Give a question, or --example, or --resume.")
    if use_current_models and not resume:
        raise BadInput("--use-current-models goes with --resume. A new trial always uses them.")
    if resume and (
        any([context, file, admit, option, output_format, read_all, precedents]) or web is not None
    ):
        raise BadInput(
            "A resumed trial keeps what it was filed with. Only its models, and the output, can change."
        )

    from verdict_court.cli.export import ReportFile
    from verdict_court.cli.hearing import AskOptions, hear
    from verdict_court.cli.summary import print_result
    from verdict_court.service.services import Services

    asked = AskOptions(
        question,
        context,
        file or [],
        web,
        output_format,
        option,
        read_all,
        precedents,
        example,
        resume,
        use_current_models,
        admit or [],
    )
    reports = [ReportFile.checked(path, asked.files) for path in export or []]

    async def run(services: Services) -> bool:
        result, account = await hear(services, asked)
        if as_json:
            print(result.model_dump_json(indent=2))
        else:
            print_result(result, account)
        for report in reports:
            await report.write(services, result.decision.id, include_private)
        return result.status == "complete"

    if not with_services(run):
        raise typer.Exit(1)
