"""Writes docs/reference.md from the program."""

from typer.main import get_command

from tests.docs.pages import DOCS
from verdict_court.api.app import create_app
from verdict_court.api.middleware import PREFIX
from verdict_court.cli import app
from verdict_court.settings import Settings

PAGE = DOCS / "reference.md"


def _table(*rows):
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])


def _summary(text):
    return " ".join((text or "").partition("\n\n")[0].split())


def _commands(group, path):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from _commands(command, f"{path} {name}")
            continue
        arguments = [p.name.upper() for p in command.params if p.param_type_name == "argument"]
        options = [
            (f"`{', '.join([*p.opts, *p.secondary_opts])}`", p.help or "")
            for p in command.params
            if p.param_type_name == "option"
        ]
        yield f"### `{' '.join([path, name, *arguments])}`"
        yield _summary(command.help)
        if options:
            yield _table(("Option", "Meaning"), *options)


def _settings():
    for name, field in Settings.model_fields.items():
        shown = isinstance(field.default, str | int | float)
        yield f"`{name.upper()}`", f"`{field.default}`" if shown else "", _summary(field.description)


def _routes():
    for path, operations in create_app().openapi()["paths"].items():
        for method, operation in operations.items():
            short = path.removeprefix(PREFIX).replace("session_id", "id")
            yield f"`{method.upper()} {short}`", _summary(operation["description"])


def render():
    parts = [
        "# Reference",
        "Generated from the program.",
        "## Commands",
        *_commands(get_command(app), "verdict"),
        "## Settings",
        "From the environment, or `.env` in the current folder. An empty value means unset.",
        _table(("Name", "Default", "Meaning"), *_settings()),
        "## Routes",
        f"Under `{PREFIX}`, except `/health` and `/metrics`. See [the API](api.md) for conventions and the WebSocket.",
        _table(("Route", "Does"), *_routes()),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
