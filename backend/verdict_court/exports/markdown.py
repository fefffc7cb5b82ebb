"""The report as Markdown. No text from a user, a document or a model can become markup."""

import re
from collections.abc import Iterable

from verdict_court.exports.export import Export
from verdict_court.exports.report import (
    Banner,
    Block,
    Bullets,
    Entry,
    Heading,
    PageBreak,
    Paragraph,
    Report,
    Table,
)

_INLINE = re.compile(r"[\\`*_\[\]<>|~#]|&(?=#?\w+;)")
_OPENS_A_BLOCK = re.compile(r"^(?=[-+=:])|^\d+(?=[.)](?: |$))", re.MULTILINE)


def _escaped(text: str, line_break: str = " ") -> str:
    escaped = _OPENS_A_BLOCK.sub(r"\g<0>\\", _INLINE.sub(r"\\\g<0>", text))
    # Some viewers set whatever stands between two dollar signs as a formula.
    if text.count("$") > 1:
        escaped = escaped.replace("$", r"\$")
    return escaped.replace("\n", line_break)


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _block(block: Block) -> str:
    match block:
        case Heading():
            return f"{'#' * (block.level + 1)} {_escaped(block.text)}"
        case Paragraph(tone="warning"):
            return f"> {_escaped(block.text)}"
        case Paragraph():
            return _escaped(block.text, "\n\n")
        case Banner():
            lines = [f"## {_escaped(block.headline)}", _escaped(block.subject), _escaped(block.standing)]
            return "\n\n".join(filter(None, lines))
        case Bullets():
            return "\n".join(f"- {_escaped(item)}" for item in block.items)
        case Entry():
            text = f"“{block.text}”" if block.quoted else block.text
            notes = [f"  - {_escaped(note)}" for note in block.notes]
            return "\n".join([f"- **{_escaped(block.label)}** {_escaped(text)}", *notes])
        case Table():
            header, *rows = (_row(map(_escaped, row)) for row in (block.header, *block.rows))
            return "\n".join([header, _row("---" for _ in block.header), *rows])
        case PageBreak():
            return "---"


def write(report: Report) -> bytes:
    parts = [f"# {_escaped(report.title)}", _escaped(report.subtitle), *map(_block, report.blocks)]
    return ("\n\n".join(parts) + "\n").encode()


PROVIDES = [Export("markdown", (".md", ".markdown"), "text/markdown; charset=utf-8", write)]
