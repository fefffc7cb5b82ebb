"""What office files share: an archive that is checked before it is unpacked, its XML, and the text of drawings."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from lxml import etree

from verdict_court.evidence.blocks import (
    Oversized,
    Unreadable,
    damaged,
    failures_as,
    password_protected,
    too_much_text,
)
from verdict_court.evidence.characters import raised
from verdict_court.record.limits import MAX_TRIAL_CHARS, MAX_UNZIPPED_BYTES

Element = etree._Element

A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
MAX_ELEMENTS = 2_000_000
_CHUNK_BYTES = 2**20
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_TAG = re.compile(rb"<[^<>]*>")


@contextmanager
def checked_archive(data: bytes, kind: str, max_elements: int | None = MAX_ELEMENTS) -> Iterator[io.BytesIO]:
    """The file, if it is within the limits. Whatever a library then raises means that it is damaged."""
    if data.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise password_protected()
        raise Unreadable(f"is in an old Office format, or is password-protected. Save it as {kind}.")
    with failures_as(damaged(kind)), zipfile.ZipFile(io.BytesIO(data)) as archive:
        _check(archive, kind, max_elements)
        is_strict = "_rels/.rels" in archive.namelist() and b"purl.oclc.org" in archive.read("_rels/.rels")
    strict = Unreadable(f"is in the Strict Open XML format. Save it as {kind} that is not Strict.")
    with failures_as(strict if is_strict else damaged(kind)):
        yield io.BytesIO(data)


def parse_xml(part: bytes) -> Element:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    return etree.fromstring(part, parser)


def open_document(archive: zipfile.ZipFile) -> tuple[Element, Element]:
    """The content and the styles of an ODT or ODS file."""

    def part(name: str) -> bytes:
        return archive.read(name) if name in archive.namelist() else b"<none/>"

    if b"encryption-data" in part("META-INF/manifest.xml"):
        raise password_protected()
    return parse_xml(archive.read("content.xml")), parse_xml(part("styles.xml"))


def drawn_line(paragraph: Element) -> str:
    """A paragraph of a slide, a chart or a sheet's text box, without what is struck out."""
    words = []
    for run in paragraph.iterchildren(f"{A}r", f"{A}fld", f"{A}br"):
        form = dict(run[0].items()) if len(run) and run[0].tag == f"{A}rPr" else {}
        if form.get("strike", "noStrike") == "noStrike" and run.get("type") != "slidenum":
            text = "\n" if run.tag == f"{A}br" else run.findtext(f"{A}t", "")
            words.append(text if form.get("baseline", "0").startswith(("0", "-")) else raised(text))
    return "".join(words).strip()


def drawn_text(body: Element) -> str:
    return "\n".join(filter(None, map(drawn_line, body.iter(f"{A}p"))))


def _check(archive: zipfile.ZipFile, kind: str, max_elements: int | None) -> None:
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > MAX_UNZIPPED_BYTES:
        raise Oversized(
            f"unzips to more than the limit of {MAX_UNZIPPED_BYTES // 2**20} MB. "
            "Send only the part that matters."
        )
    if any(part.flag_bits & 1 for part in parts):
        raise password_protected()
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise damaged(kind)
    if max_elements is None:  # Its parser streams, and counts for itself.
        return
    elements = text_bytes = 0
    for part in parts:
        with archive.open(part) as stream:
            # Pictures are read too, which shows whether they are the size they claim.
            while chunk := stream.read(_CHUNK_BYTES):
                if part.filename.endswith((".xml", ".rels")):
                    elements += chunk.count(b"<") - chunk.count(b"</")
                    text_bytes += len(_TAG.sub(b"", chunk))
                if text_bytes > 4 * MAX_TRIAL_CHARS:
                    raise too_much_text()
                if elements > max_elements:
                    raise Oversized(
                        f"has more than the limit of {max_elements:,} XML elements (cells, runs of text). "
                        "Send only the part that matters."
                    )
