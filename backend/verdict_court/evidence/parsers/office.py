"""Checks an office file's archive before a library unpacks it into memory."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from lxml import etree

from verdict_court.evidence.blocks import Oversized, Unreadable, damaged, password_protected, too_much_text
from verdict_court.record.errors import BadInput
from verdict_court.record.limits import MAX_TRIAL_CHARS, MAX_UNZIPPED_BYTES

_CHUNK_BYTES = 2**20
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_TAG = re.compile(rb"<[^<>]*>")


@contextmanager
def checked_archive(data: bytes, kind: str, max_elements: int | None) -> Iterator[io.BytesIO]:
    """The file, if it is within the limits. Whatever a library then raises means that it is damaged."""
    if data.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise password_protected()
        raise Unreadable(f"is in an old Office format, or is password-protected. Save it as {kind}.")
    is_strict = False
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check(archive, kind, max_elements)
            is_strict = "_rels/.rels" in archive.namelist() and b"purl.oclc.org" in archive.read(
                "_rels/.rels"
            )
        yield io.BytesIO(data)
    except (BadInput, MemoryError):
        raise
    except Exception as error:
        if is_strict:
            raise Unreadable(
                f"is in the Strict Open XML format. Save it as {kind} that is not Strict."
            ) from None
        raise damaged(kind) from error


def parse_xml(part: bytes) -> etree._Element:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    return etree.fromstring(part, parser)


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
