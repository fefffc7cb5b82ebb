"""Reads a file or a string into a document of located passages."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, islice
from pathlib import PurePath

from verdict_court.evidence.blocks import Block, Gap, Grid, Oversized, Piece, Unreadable, too_much_text
from verdict_court.evidence.characters import clean
from verdict_court.evidence.formats import pieces_of_file, pieces_of_text
from verdict_court.evidence.masking import Scrub, mask_together, shown
from verdict_court.evidence.passages import excerpts
from verdict_court.evidence.tables.reader import TableReader
from verdict_court.evidence.tables.sheets import Sheet
from verdict_court.record.errors import BadInput, TooLarge
from verdict_court.record.exhibits import Document, Excerpt, Origin
from verdict_court.record.limits import MAX_FILE_BYTES, MAX_TRIAL_CHARS

OPENING_PIECES = 300


def read_document(name: str, data: bytes, scrub: Scrub) -> Document:
    """Raises `BadInput` or `TooLarge`, naming the file and the cause. Safe to call from several threads."""
    name = shown(name, scrub)
    with _refusals_naming(name):
        if len(data) > MAX_FILE_BYTES:
            raise Oversized(
                f"is larger than the limit of {MAX_FILE_BYTES // 2**20} MB. Send only the part that matters."
            )
        if not data:
            raise Unreadable("is empty. Check that it was saved, and send it again.")
        return _read(name, pieces_of_file(_extension(name), data), scrub)


def read_text(
    name: str, text: str, scrub: Scrub, origin: Origin = "file", url: str | None = None
) -> Document:
    """As `read_document`, for text that is already a string. Text with no words in it is refused."""
    name = shown(name, scrub)
    with _refusals_naming(name):
        # A web page's name is its title, which says nothing about the form of its text.
        extension = "" if origin == "web" else _extension(name)
        document = _read(name, pieces_of_text(extension, text), scrub)
    passages = document.passages
    if url:
        url = shown(url, scrub)
        passages = [Excerpt(locator=url, text=passage.text) for passage in passages]
    # What a trial finds travels in its events, to every browser that watches. Tables never do.
    tables = document.tables if origin in ("file", "context") else []
    return document.model_copy(update={"passages": passages, "origin": origin, "url": url, "tables": tables})


def _extension(name: str) -> str:
    return PurePath(name).suffix.lower()


@contextmanager
def _refusals_naming(name: str) -> Iterator[None]:
    try:
        yield
    except Oversized as cause:
        raise TooLarge(f"{name} {cause}") from None
    except Unreadable as cause:
        raise BadInput(f"{name} {cause}") from None


def _opening(pieces: Iterator[Piece]) -> Iterator[Piece]:
    """Enough to tell the language by. A sheet ends it, so that two are never held at once."""
    for piece in islice(pieces, OPENING_PIECES):
        yield piece
        if isinstance(piece, Sheet):
            return


def _read(name: str, pieces: Iterable[Piece], scrub: Scrub) -> Document:
    blocks: list[Block] = []
    warnings: list[str] = []
    unread: list[str] = []
    characters = 0
    reader = TableReader(scrub)

    def flattened() -> Iterator[Block | Gap]:
        rest = iter(pieces)
        opening = list(_opening(rest))
        reader.notice(opening)
        for piece in chain(opening, rest):
            if isinstance(piece, Grid):
                for read in reader.read(piece, characters):
                    yield replace(read, context=piece.context) if isinstance(read, Block) else read
            else:
                yield piece
        yield from reader.warnings()

    for piece in flattened():
        if isinstance(piece, Gap):
            warnings.append(shown(piece.warning, scrub))
            unread += warnings[-1:] if piece.hides_text else []
            continue
        characters += len(piece.text)
        if characters > MAX_TRIAL_CHARS:
            raise too_much_text()
        blocks.append(piece)
    texts = mask_together([clean(block.text) for block in blocks], scrub)
    places = mask_together([clean(block.place) for block in blocks], scrub)
    contexts = {context: shown(context, scrub) for context in {block.context for block in blocks}}
    masked = [
        replace(block, text=text, place=place.strip(), context=contexts[block.context])
        for block, text, place in zip(blocks, texts, places, strict=True)
    ]
    passages: list[Excerpt] = []
    characters = 0
    for passage in excerpts(masked):
        if (characters := characters + len(passage.text)) > MAX_TRIAL_CHARS:
            raise too_much_text()
        passages.append(passage)
    if not passages:
        raise Unreadable(
            " ".join(["has no text to read.", *(warnings or ["Check that it is the right one."])])
        )
    return Document(name=name, passages=passages, warnings=warnings, unread=unread, tables=reader.tables)
