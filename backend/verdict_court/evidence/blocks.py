"""What readers hand on: a document's text in its own units, before masking and splitting."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from textwrap import shorten
from typing import Literal

from verdict_court.record.errors import BadInput, TooLarge
from verdict_court.record.exhibits import Box
from verdict_court.record.limits import MAX_TRIAL_CHARS


@dataclass(frozen=True, slots=True)
class Block:
    """A heading, a paragraph, a list item or clause (prose with a marker), a table's row, or an aside.

    All of the file's words are in `text`, `place` and `context`, since only those are masked.
    """

    kind: Literal["heading", "prose", "row", "aside"]
    text: str
    """In a row, `CELL_BREAK` stands between the cells. Make an aside with `comment` or `aside`."""
    place: str = ""
    """Such as `page 3`. Prose with no place and no line is counted in paragraphs under its heading."""
    line: int | None = None
    """The line on which the text starts, in a file that has nothing else to go by."""
    boxes: tuple[Box, ...] = ()
    """One for each line of `text`, or one for all of it."""
    marker: str = ""
    """The number or bullet with which `text` starts, such as `2.1`, `(a)` or `•`, where the format says so.

    A parser that sees only characters leaves this empty and the number or bullet in `text`, where it is found.
    """
    depth: int | None = None
    """How deep an item or a heading lies, from 0. None where the format does not say: the markers then tell."""
    context: str = ""
    """What each of its passages starts with, in brackets, such as a mail's sender or a slide's title."""


END_OF_SECTION = Block("heading", "")
END_OF_BOX = Block("prose", "")
"""What follows is no part of the lists before it."""


def marked_prose(text: str, marker: str, depth: int | None) -> Block:
    """Prose after its number or bullet, if it has one."""
    return Block("prose", f"{marker} {text}".strip(), marker=marker, depth=depth if marker else None)


def aside(what: str, text: str, place: str = "", boxes: tuple[Box, ...] = ()) -> Block:
    """Text beside the body, such as a speaker's notes. Each of its passages starts with `[what]`."""
    return Block("aside", f"{' '.join(what.split())}\n{text}", place, boxes=boxes)


def comment(
    text: str, place: str = "", author: str = "", about: str = "", boxes: tuple[Box, ...] = ()
) -> Block:
    """A reviewer's remark on the words `about`. It may stand anywhere, even between the items of a list."""
    by = f" by {author}" if author.strip() else ""
    on = f" on “{first_words(about, 80)}”" if about.strip() else ""
    return aside(f"Comment{by}{on}", text, place, boxes)


def footnote(kind: str, number: int, text: str, after: str) -> Block:
    """`after` is the paragraph up to the note's mark."""
    words = first_words(phrase_at(after, len(after.rstrip(" .,;"))), 80)
    return aside(f"{kind.capitalize()} {number}{words and f' on “{words}”'}", text, f"{kind} {number}")


def phrase_at(text: str, at: int) -> str:
    """From the start of the phrase at that point, since a password is masked only after its label."""
    return text[max(text.rfind(stop, 0, at) + 2 if stop in text[:at] else 0 for stop in (". ", "; ", ", ")) :]


def first_words(text: str, most: int) -> str:
    """Cut between words, since half of a secret would no longer be masked."""
    words = " ".join(text.split(maxsplit=most)[:most])
    return shorten(words, most, placeholder="…", break_long_words=False, break_on_hyphens=False)


# Not frozen, which would take four times as long to make each of a large table's.
@dataclass(slots=True)
class Row:
    place: str
    cells: dict[int, str]
    """Only the cells that hold something, by column, so that a far-off cell costs nothing."""
    is_header: bool | None = None
    """None where the format does not say."""
    spans: dict[int, int] | None = None
    """How many columns each merged cell covers. A cell merged downwards is repeated in each of its rows."""
    boxes: tuple[Box, ...] = ()
    exact: dict[int, str] | None = None
    """What a query counts in place of a cell: all digits of a rounded figure, and nothing for a repeated one."""


EMPTY_ROW = Row("", {})


@dataclass(frozen=True, slots=True)
class Grid:
    """A table or a sheet, as its cells stand. A row with no cells is an empty row."""

    rows: list[Row]
    caption: str = ""
    """Its title, or the text just above it, which may give its period or scale."""
    hidden_rows: int = 0
    """How many were hidden or filtered out, and are not among `rows`."""
    sure: bool = True
    """False if the parser may have put cells in the wrong columns."""
    context: str = field(default="", kw_only=True)
    """As a block's, for each of its rows."""


@dataclass(frozen=True, slots=True)
class Gap:
    """Something in the file that was not read, as a sentence for the user."""

    warning: str
    hides_text: bool = False
    """Text that would be evidence is missing, so nobody can say what the document lacks."""


Piece = Block | Grid | Gap

CELL_BREAK = "\n\u2029"


class Unreadable(BadInput):
    """The message goes on from the file's name: "is empty. ..."."""


class Oversized(TooLarge):
    """The message goes on from the file's name."""


def too_much_text() -> Oversized:
    return Oversized(
        f"holds more than the limit of {MAX_TRIAL_CHARS:,} characters. Send only the part that matters."
    )


def damaged(kind: str) -> Unreadable:
    return Unreadable(f"is damaged, or is not really {kind}. Open it, save a new copy and send that.")


@contextmanager
def failures_as(refusal: Unreadable) -> Iterator[None]:
    """A library may raise anything on a damaged file."""
    try:
        yield
    except (BadInput, MemoryError):
        raise
    except Exception as error:
        raise refusal from error


def unread_pictures(count: int) -> list[Gap]:
    advice = "If one matters, send it as a picture of its own."
    return [Gap(f"Pictures and embedded objects were not read ({count} in all). {advice}")] if count else []


def password_protected() -> Unreadable:
    return Unreadable("is password-protected. Save a copy without the password and send that.")


def listed(items: list[str], most: int = 10) -> str:
    rest = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + rest
