"""The fictional cases that ship with Verdict."""

from pathlib import Path

import yaml

from verdict_court.record.base import Format, Frozen
from verdict_court.record.errors import NotFound

_FOLDER = Path(__file__).parent.parent / "examples"


class Example(Frozen):
    id: str
    title: str
    question: str
    context: str | None = None
    output_format: Format
    files: list[str]


def catalogue() -> list[Example]:
    return [
        Example(id=path.parent.name, **yaml.safe_load(path.read_bytes()))
        for path in sorted(_FOLDER.glob("*/case.yaml"))
    ]


def find(example_id: str) -> Example:
    examples = {example.id: example for example in catalogue()}
    if example_id not in examples:
        raise NotFound(f"There is no such example. There are: {', '.join(examples)}.")
    return examples[example_id]


def files(example: Example) -> list[Path]:
    return [_FOLDER / example.id / name for name in example.files]
