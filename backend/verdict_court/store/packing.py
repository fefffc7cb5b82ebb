"""A document as the store holds it. A parser's process makes it, so this imports no SQL."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from verdict_court.record.exhibits import Document
from verdict_court.record.tables import Table

_TABLES = TypeAdapter(list[Table])
# How the first release, whose documents have no `unread`, worded each warning of missing text.
_MISSING_TEXT = ("Run OCR", "was not read. Open it in Word", "formulas with no saved value", "may be missing")


@dataclass(frozen=True)
class Packed:
    name: str
    characters: int
    document: str
    tables: str | None
    """Apart, as they may be a hundred times the passages, and showing a passage needs none."""


def pack(document: Document) -> Packed:
    tables = _TABLES.dump_json(document.tables).decode() if document.tables else None
    return Packed(document.name, document.characters, document.model_dump_json(exclude={"tables"}), tables)


def unpack_tables(tables: str) -> list[Table]:
    return _TABLES.validate_json(tables)


def unpack(stored: str, tables: str | None = None) -> Document:
    document = Document.model_validate_json(stored)
    if "unread" not in document.model_fields_set:
        unread = [text for text in document.warnings if any(words in text for words in _MISSING_TEXT)]
        document = document.model_copy(update={"unread": unread})
    return document.model_copy(update={"tables": unpack_tables(tables)}) if tables else document
