"""Chooses a file's reader. Each is imported at first use, because their libraries load slowly."""

from collections.abc import Callable, Iterable
from pkgutil import resolve_name

from verdict_court.evidence import parsers
from verdict_court.evidence.blocks import Gap, Piece, Unreadable, too_much_text
from verdict_court.evidence.characters import clean
from verdict_court.evidence.parsers.delimited import read_delimited
from verdict_court.evidence.parsers.plain import read_plain
from verdict_court.record.limits import FILE_TYPES, FILE_TYPES_IN_WORDS, MAX_FILE_BYTES, MAX_TRIAL_CHARS

_HTML, _MARKDOWN, _DELIMITED = FILE_TYPES["HTML"], FILE_TYPES["Markdown"], FILE_TYPES["CSV"]
_PLAIN = (*FILE_TYPES["text"], "")
_READERS = {
    ".pdf": "pdf:read_pdf",
    ".docx": "word:read_word",
    ".odt": "odt:read_odt",
    ".pptx": "slides:read_slides",
    ".ods": "workbook_ods:read_ods",
    **dict.fromkeys((".xlsx", ".xlsm", ".xls"), "workbook:read_workbook"),
    **dict.fromkeys(FILE_TYPES["photo"], "image:read_image"),
}
# What today's programs save. Museum pieces would win on a file with a single accent.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman", "cp874"),
    *(f"cp{page}" for page in range(1250, 1258)),
    *("cp932", "euc_jp", "gb18030", "big5hkscs", "cp949"),
)
_WESTERN = "Windows-1252"
_INSTEAD = {
    **dict.fromkeys((".doc", ".docm", ".dotx", ".rtf", ".pages", ".wpd"), "Save it as DOCX and send that."),
    **dict.fromkeys((".xlsb", ".numbers"), "Save it as XLSX and send that."),
    **dict.fromkeys((".ppt", ".pps", ".ppsx", ".pptm", ".odp", ".key"), "Save it as PPTX and send that."),
    **dict.fromkeys((".heic", ".heif", ".avif", ".webp", ".gif", ".bmp"), "Save it as JPEG and send that."),
    **dict.fromkeys((".msg", ".mbox", ".pst"), "Save the message as EML, or print it to PDF, and send that."),
    **dict.fromkeys((".zip", ".7z", ".rar", ".gz", ".tar"), "Unpack it, and send the files that matter."),
    **dict.fromkeys((".json", ".xml", ".yaml", ".yml"), "Add .txt to its name to have it read as text."),
}


def pieces_of_file(extension: str, data: bytes) -> Iterable[Piece]:
    extension = ".pdf" if data.startswith(b"%PDF-") else extension
    if extension == ".eml":
        from verdict_court.evidence.parsers.mail import read_mail

        return read_mail(data, pieces_of_file, lambda text: _decoded(text)[0])
    if extension == ".xls" and not data.startswith(b"PK"):
        from verdict_court.evidence.parsers.workbook_xls import named_xls, read_xls

        return _pieces_of_encoded(really, data) if (really := named_xls(data)) else read_xls(data)
    if extension in _READERS:
        read: Callable[[bytes], Iterable[Piece]] = resolve_name(f"{parsers.__name__}.{_READERS[extension]}")
        return read(data)
    if extension in (*_HTML, *_MARKDOWN, *_DELIMITED, *_PLAIN):
        return _pieces_of_encoded(extension, data)
    advice = _INSTEAD.get(extension, f"Save it as {FILE_TYPES_IN_WORDS}, and send that.")
    raise Unreadable(f"is of an unsupported type ({extension}). {advice}")


def pieces_of_text(extension: str, text: str) -> Iterable[Piece]:
    # Most of a saved web page is markup, and a table is limited by its rows.
    if len(text) > (MAX_FILE_BYTES if extension in (*_HTML, *_DELIMITED) else MAX_TRIAL_CHARS):
        raise too_much_text()
    pages = [clean(page) for page in text.split("\f")]
    text = " ".join(pages)
    if extension in _HTML:
        from verdict_court.evidence.parsers.html import read_html

        return read_html(text)
    if extension in _MARKDOWN:
        from verdict_court.evidence.parsers.markdown import read_markdown

        return read_markdown(text)
    return read_delimited(text) if extension in _DELIMITED else read_plain("\f".join(pages))


def _pieces_of_encoded(extension: str, data: bytes) -> Iterable[Piece]:
    text, doubts = _decoded(data)
    yield from pieces_of_text(extension, text)
    yield from map(Gap, doubts)


def _decoded(data: bytes) -> tuple[str, list[str]]:
    import chardet

    # A log's colour codes would pass for binary data.
    sample = data.replace(b"\x1b[", b"")
    guesses = chardet.detect_all(
        sample, ignore_threshold=True, max_bytes=len(data), prefer_superset=True, include_encodings=_ENCODINGS
    )
    # A near tie goes to the commonest encoding, or Genève would read Genčve.
    guess = max(
        guesses, key=lambda guess: guess["confidence"] * (1.1 if guess["encoding"] == _WESTERN else 1)
    )
    encoding = guess["encoding"]
    if encoding is None:
        raise Unreadable("holds binary data, not text. Check its extension, or save it again as UTF-8 text.")
    text = data.decode(encoding, errors="replace")
    if "\ufffd" in text:
        return text, ["Some characters could not be decoded and are shown as \ufffd. Save it again as UTF-8."]
    if guess["confidence"] < 0.5 and encoding != _WESTERN and not encoding.lower().startswith("utf"):
        return text, [
            f"Its encoding is ambiguous and was taken to be {encoding}. "
            "If letters or currency signs look wrong, save it again as UTF-8."
        ]
    return text, []
