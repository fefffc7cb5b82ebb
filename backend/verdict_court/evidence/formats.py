"""Chooses a file's reader. Each is imported at first use, because their libraries load slowly."""

from collections.abc import Iterable

from verdict_court.evidence.blocks import Gap, Piece, Unreadable, too_much_text
from verdict_court.evidence.characters import clean
from verdict_court.evidence.parsers.delimited import read_delimited
from verdict_court.evidence.parsers.plain import read_plain
from verdict_court.record.limits import MAX_FILE_BYTES, MAX_TRIAL_CHARS

_HTML = (".html", ".htm", ".xhtml")
_MARKDOWN = (".md", ".markdown")
_DELIMITED = (".csv", ".tsv")
_PLAIN = (".txt", ".text", ".log", ".rst", "")
# What today's programs save. Museum pieces would win on a file with a single accent.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman", "cp874"),
    *(f"cp{page}" for page in range(1250, 1258)),
    *("cp932", "euc_jp", "gb18030", "big5hkscs", "cp949"),
)
_WESTERN = "Windows-1252"
_SAVE_AS = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages"), "DOCX"),
    **dict.fromkeys((".xlsb", ".numbers"), "XLSX"),
    **dict.fromkeys((".ppt", ".pptx", ".odp", ".key"), "PDF"),
}


def pieces_of_file(extension: str, data: bytes) -> Iterable[Piece]:
    if extension == ".pdf" or data.startswith(b"%PDF-"):
        from verdict_court.evidence.parsers.pdf import read_pdf

        return read_pdf(data)
    if extension == ".docx":
        from verdict_court.evidence.parsers.word import read_word

        return read_word(data)
    if extension == ".ods":
        from verdict_court.evidence.parsers.workbook_ods import read_ods

        return read_ods(data)
    if extension == ".xls" and not data.startswith(b"PK"):
        from verdict_court.evidence.parsers.workbook_xls import named_xls, read_xls

        return _pieces_of_encoded(really, data) if (really := named_xls(data)) else read_xls(data)
    if extension in (".xlsx", ".xlsm", ".xls"):
        from verdict_court.evidence.parsers.workbook import read_workbook

        return read_workbook(data)
    if extension in (*_HTML, *_MARKDOWN, *_DELIMITED, *_PLAIN):
        return _pieces_of_encoded(extension, data)
    wanted = _SAVE_AS.get(extension, "PDF, DOCX, XLSX, CSV, TSV, HTML, Markdown or text (.txt)")
    raise Unreadable(f"is of an unsupported type ({extension}). Save it as {wanted} and send that.")


def pieces_of_text(extension: str, text: str) -> Iterable[Piece]:
    # Most of a saved web page is markup, and a table is limited by its rows.
    if len(text) > (MAX_FILE_BYTES if extension in (*_HTML, *_DELIMITED) else MAX_TRIAL_CHARS):
        raise too_much_text()
    text = clean(text.replace("\x0c", " "))
    if extension in _HTML:
        from verdict_court.evidence.parsers.html import read_html

        return read_html(text)
    if extension in _MARKDOWN:
        from verdict_court.evidence.parsers.markdown import read_markdown

        return read_markdown(text)
    return read_delimited(text) if extension in _DELIMITED else read_plain(text)


def _pieces_of_encoded(extension: str, data: bytes) -> Iterable[Piece]:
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
    yield from pieces_of_text(extension, text)
    if "\ufffd" in text:
        yield Gap("Some characters could not be decoded and are shown as \ufffd. Save it again as UTF-8.")
    elif guess["confidence"] < 0.5 and encoding != _WESTERN and not encoding.lower().startswith("utf"):
        yield Gap(
            f"Its encoding is ambiguous and was taken to be {encoding}. "
            "If letters or currency signs look wrong, save it again as UTF-8."
        )
