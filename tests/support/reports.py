"""Reports of the honest records, and their text as a reader gets it."""

import io

import docx
import pypdfium2

from tests.support.court import MEMO
from tests.support.records import record_of
from verdict_court.exports.compose.followups import FollowUpWork
from verdict_court.exports.compose.whole import compose
from verdict_court.verifier.record import LoadedRecord


def report_of(kind, **changes):
    record = LoadedRecord(record_of(kind))
    return compose(record.result.model_copy(update=changes), record.exhibits, FollowUpWork())


def wordy_report():
    """Each part of the memo is as long as the prompts allow."""

    def words(count):
        return " ".join((MEMO.split() * 2)[:count])

    result = report_of("conditional").result
    claims = [
        c.model_copy(update={"statement": f"So: {words(39)}"}) for c in result.prosecutor_argument.claims
    ]
    verdict = {
        "reasoning": words(90),
        "key_claim_ids": ["P1", "P2", "P3"],
        "conditions": [words(25), words(24)],
    }
    actions = [result.synthesis.actions[0].model_copy(update={"action": words(24)})] * 5
    return report_of(
        "conditional",
        decision=result.decision.model_copy(update={"question": words(16)}),
        proposition=words(20),
        prosecutor_argument=result.prosecutor_argument.model_copy(update={"claims": claims}),
        verdict=result.verdict.model_copy(update=verdict),
        synthesis=result.synthesis.model_copy(update={"actions": actions}),
    )


def report_with(*blocks, title="Title"):
    report = report_of("proceed")
    return type(report)(**dict(report) | {"title": title, "blocks": list(blocks)})


def pdf_pages(content):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(content)]


def docx_text(content):
    body = docx.Document(io.BytesIO(content)).element.body
    return "\n".join(paragraph.text for paragraph in body.xpath(".//w:p"))
