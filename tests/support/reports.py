"""Reports of the honest records, and their text as a reader gets it."""

import io

import docx
import pypdfium2

from tests.support.records import record_of
from verdict_court.exports.compose.afterwards import Annexes
from verdict_court.exports.compose.whole import compose
from verdict_court.verifier.record import Dossier


def report_of(kind, **changes):
    dossier = Dossier(record_of(kind))
    return compose(dossier.result.model_copy(update=changes), dossier.exhibits, Annexes())


def report_with(*blocks, title="Title"):
    report = report_of("proceed")
    return type(report)(**dict(report) | {"title": title, "blocks": list(blocks)})


def pdf_pages(content):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(content)]


def docx_text(content):
    body = docx.Document(io.BytesIO(content)).element.body
    return "\n".join(paragraph.text for paragraph in body.xpath(".//w:p"))
