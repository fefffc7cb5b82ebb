"""EML: a message with its sender and date, the earlier ones that it quotes, and its attachments."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from email import message_from_bytes, policy
from email.message import EmailMessage
from itertools import count, groupby
from mimetypes import guess_extension
from pathlib import PurePath
from typing import cast

from verdict_court.evidence.blocks import (
    CELL_BREAK,
    END_OF_SECTION,
    Block,
    Gap,
    Grid,
    Oversized,
    Piece,
    Unreadable,
    damaged,
    failures_as,
    first_words,
    unread_pictures,
)
from verdict_court.evidence.characters import clean
from verdict_court.evidence.parsers.html import QUOTED, read_html
from verdict_court.evidence.parsers.plain import read_plain
from verdict_court.record.limits import MAX_FILES

ReadFile = Callable[[str, bytes], Iterable[Piece]]
Decode = Callable[[bytes], str]

_HEADERS = ("From", "To", "Cc", "Date", "Subject")
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_FROM = re.compile(r"(?:From|Von|De|Van|Da|Från)\s?:\s*(.+)")
_SENT = re.compile(r"(?:Sent|Date|Gesendet|Datum|Envoyé|Enviado(?: el)?|Fecha|Verzonden|Inviato)\s?:\s*(.+)")
_OF_A_MESSAGE = re.compile(r"@|\b(?:Subject|Betreff|Objet|Asunto)\s?:")
_WROTE = re.compile(r"\d.*<\S+@\S+>")
_QUOTE_MARKS = re.compile(r"(?:> ?)*")


def read_mail(data: bytes, read_file: ReadFile, decode: Decode) -> Iterator[Piece]:
    """`read_file` reads an attachment by its extension, and `decode` text whose encoding is not stated."""
    with failures_as(damaged("an email")):
        reader = _Reader(read_file, decode)
        yield from reader.message(reader.parsed(data))
        yield from unread_pictures(reader.pictures)


class _Reader:
    def __init__(self, read_file: ReadFile, decode: Decode) -> None:
        self.pictures = 0
        self._read_file, self._decode = read_file, decode
        self._attachments = count(1)

    def parsed(self, data: bytes) -> EmailMessage:
        if data.startswith((b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf")) or b"\0" in data[:2]:
            data = self._decode(data).lstrip("\ufeff").encode()
        return message_from_bytes(data.lstrip(), policy=policy.default)

    def message(self, message: EmailMessage) -> Iterator[Piece]:
        headers = [f"{name}: {_header(message, name)}" for name in _HEADERS if _header(message, name)]
        if not headers:
            raise Unreadable(
                "is not an email: it has no sender, date or subject. If it is text, name it .txt."
            )
        yield Block("row", CELL_BREAK.join(headers), "message header")
        attached: list[EmailMessage] = []
        yield from _attributed(self._body(message, attached), _sender(message))
        for part in attached:
            yield END_OF_SECTION
            yield from self._attachment(part)

    def _body(self, part: EmailMessage, attached: list[EmailMessage]) -> Iterator[Piece]:
        kind = part.get_content_type()
        if kind in _ENCRYPTED:
            raise Unreadable(
                "is encrypted or sealed. Open it in your mail program, print it to PDF and send that."
            )
        if part.get_content_maintype() == "multipart" and part.is_multipart():
            inner = cast(list[EmailMessage], list(part.iter_parts()))
            if kind != "multipart/alternative":
                yield from (piece for one in inner for piece in self._body(one, attached))
                return
            # The richest comes last, and only it shows what was struck out.
            forms = [one for one in reversed(inner) if one.get_content_type() != "text/calendar"]
            yield from next(filter(None, (list(self._body(one, attached)) for one in forms)), [])
        elif kind in ("text/plain", "text/html") and not (part.is_attachment() or part.get_filename()):
            text = clean(self._text(part))
            yield from read_html(text, mark_quotes=True) if kind == "text/html" else _plain(text, part)
        elif kind.startswith("image/") and part["Content-ID"] and not part.is_attachment():
            self.pictures += 1
        elif not kind.endswith("-signature"):
            attached.append(part)

    def _text(self, part: EmailMessage) -> str:
        data = cast(bytes, part.get_payload(decode=True))
        stated = part.get_content_charset() or "utf-8"
        try:
            # Mail programs say Latin-1 and write Windows-1252, which has the euro sign.
            return data.decode("cp1252" if stated == "iso-8859-1" else stated)
        except (LookupError, ValueError):
            return self._decode(data)

    def _attachment(self, part: EmailMessage) -> Iterator[Piece]:
        number, kind = next(self._attachments), part.get_content_type()
        if number > MAX_FILES:
            if number == MAX_FILES + 1:
                yield Gap(f"Only the first {MAX_FILES} attachments were read. Send the rest as files.", True)
            return
        name = part.get_filename() or str(number)
        extension = PurePath(name).suffix.lower() or guess_extension(kind) or ""
        try:
            if part.is_multipart():
                pieces = list(self.message(cast(EmailMessage, part.get_payload(0))))
            elif not (data := cast(bytes, part.get_payload(decode=True))):
                raise Unreadable("is empty.")
            elif extension == ".eml":
                pieces = list(self.message(self.parsed(data)))
            else:
                pieces = list(self._read_file(extension, data))
        except (Unreadable, Oversized) as cause:
            yield Gap(f"Not read: the attachment {name} {cause}", hides_text=True)
            return
        if all(isinstance(piece, Gap) or piece is END_OF_SECTION for piece in pieces):
            pieces.append(Gap("It has no text to read."))
        yield Block("row", f"Attachment: {name}", f"attachment {name}")
        yield from (_within(piece, f"attachment {name}") for piece in pieces)


def _header(message: EmailMessage, name: str) -> str:
    if name == "Date":
        # As it was written: the library drops one that it cannot parse.
        return next((str(text) for key, text in message.raw_items() if key.lower() == "date"), "")
    return str(message[name] or "")


def _sender(message: EmailMessage) -> str:
    people = getattr(message["From"], "addresses", ())
    who = ", ".join(person.display_name or person.addr_spec for person in people) or "an unnamed sender"
    sent = getattr(message["Date"], "datetime", None)
    return f"From {first_words(who, 60)}{f', {sent.date()}' if sent else ''}"


def _plain(text: str, part: EmailMessage) -> Iterator[Piece]:
    lines = [(_QUOTE_MARKS.match(line) or [""])[0] for line in text.split("\n")]
    marked = zip(lines, text.split("\n"), strict=True)
    for depth, run in groupby(marked, key=lambda pair: pair[0].count(">")):
        words = "\n".join(line[len(marks) :] for marks, line in run)
        if str(part.get_param("format", "")).lower() == "flowed":
            words = re.sub(r"(?<!--) \n(?=\S)", "" if part.get_param("delsp") == "yes" else " ", words)
        for piece in read_plain(words):
            piece = replace(piece, context=QUOTED * depth)
            yield replace(piece, line=None) if isinstance(piece, Block) else piece


def _attributed(body: Iterable[Piece], sender: str) -> Iterator[Piece]:
    """Says who wrote each piece, so that an earlier offer is not taken for this one."""
    pieces = list(body)
    texts = [piece.text if isinstance(piece, Block) else "" for piece in pieces]
    writers = {0: sender}
    last_depth = 0
    for at, piece in enumerate(pieces):
        if isinstance(piece, Gap):
            yield piece
            continue
        depth = piece.context.count(QUOTED)
        introduced = at and texts[at - 1].endswith(":") and depth >= last_depth
        if introduced and (depth > last_depth or _WROTE.search(texts[at - 1][-200:])):
            writers = {outer: writer for outer, writer in writers.items() if outer < depth}
            writers[depth] = f"Quoted: {first_words(texts[at - 1].rstrip(':'), 100)}"
        who, lines = _FROM.match(texts[at]), "\n".join(texts[at : at + 6])
        # "From: Monday" over "Date: …" may be the sender's own list, but that has no address or subject.
        if who and (when := _SENT.search(lines)) and _OF_A_MESSAGE.search(lines):
            name = who[1].partition("<")[0].partition("[")[0].strip() or who[1]
            writers[depth] = f"Earlier message from {first_words(name, 50)}, {first_words(when[1], 50)}"
        last_depth = depth
        yield replace(piece, context=writers.get(depth, "Quoted from an earlier message"))


def _within(piece: Piece, place: str) -> Piece:
    """Boxes are dropped, since they would point into the mail and not into its attachment."""
    if isinstance(piece, Gap):
        return replace(piece, warning=f"In the {place}: {piece.warning}")
    if isinstance(piece, Grid):
        return replace(
            piece, rows=[replace(row, place=f"{place}, {row.place}", boxes=()) for row in piece.rows]
        )
    return replace(piece, place=", ".join(filter(None, [place, piece.place])), boxes=())
