"""Reports of the honest records, and their text as a reader gets it."""

import io
import tempfile
from functools import cache

import docx
import pypdfium2

from tests.support import replies
from tests.support.contract import contract_pages, pointing_at
from tests.support.court import MEMO, running_court
from tests.support.documents import make_pdf
from tests.support.model import MockModel
from tests.support.records import record_of
from verdict_court.account.notices import warned
from verdict_court.exports.compose.followups import FollowUpWork
from verdict_court.exports.compose.whole import compose
from verdict_court.exports.report import Heading
from verdict_court.verifier.record import LoadedRecord

CAP = "The Supplier's total liability is capped at the fees paid in the 12 months before the claim."
INSURANCE = "Must the Supplier be insured?"
# Each point at issue, with the clauses that settle it by their pages.
_POINTS = {
    "Is the Supplier's liability capped?": {15: CAP},
    "What notice must the Client give to end the contract?": {
        4: "The Client may terminate for convenience on 90 days' written notice.",
        18: "The Client may not terminate before the end of the initial term of 36 months.",
    },
    "Can the Supplier raise its prices?": {
        7: "The Supplier may raise the fees by up to 8% on each anniversary."
    },
    "Who owns what is made under the contract?": {
        9: "All rights in the deliverables stay with the Supplier, which grants the Client a licence for the term."
    },
    INSURANCE: {},
    "Which law governs it?": {
        2: "This agreement is governed by the law of Ontario, whose courts alone may hear disputes."
    },
}
_OTHERS = {
    "Does it renew by itself?": {
        11: "The term renews for a further 24 months unless notice is given 180 days before."
    },
    "May the Client hire the Supplier's staff?": {
        13: "The Client shall pay a year's salary for each person that it hires."
    },
}
_CLAUSES = {page: text for found in (_POINTS | _OTHERS).values() for page, text in found.items()}
_LAST_PAGE = "Signed for and on behalf of the parties."
CONTRACT_ASKED = {"question": "Should we sign?", "context": "We are the Client."}


def contract_pdf():
    planted = {f"page_{page}": text for page, text in (_CLAUSES | {23: _LAST_PAGE}).items()}
    return make_pdf(contract_pages(23, **planted))


def script_contract(model, whole=True):
    """Eight findings. The defense says that there is no cap, and no insurance, and only the second is so."""

    def holding(request, *clauses):
        return [
            name for name, text in request.passages.items() if any(clause[:40] in text for clause in clauses)
        ]

    def finding(request, found):
        found = {page: clause for page, clause in found.items() if holding(request, clause)}
        status = ["not_found", "answered", "conflicting"][len(found)]
        return {
            "passage_ids": holding(request, *found.values()),
            "finding": " ".join(found.values()),
            "status": status,
        }

    def read(request):
        if not whole and holding(request, _LAST_PAGE):
            return "No JSON here."
        return pointing_at(lambda text: any(clause[:40] in text for clause in _CLAUSES.values()))(request)

    def research(request):
        return request.default(
            findings={
                label: finding(request, _POINTS[point]) for label, point in replies.points(request).items()
            },
            other_findings=[
                {"question": point, **finding(request, found)} for point, found in _OTHERS.items()
            ],
        )

    def argue(request):
        lacking = [
            {
                "passage_ids": [],
                "statement": f"The contract has no {term}.",
                "absent": term,
                "confidence": 0.7,
            }
            for term in ("liability cap", "duty to insure")
        ]
        return request.default(claims=lacking) if request.side == "defense" else None

    def check(request):
        if "missing: liability cap" in request.prompt:
            return {"finding": "Liability is capped.", "passage_ids": holding(request, CAP), "present": True}
        return None

    model.script(
        "framing", lambda request: request.default(asker="The Client", domain="legal", points=list(_POINTS))
    )
    for act, reply in {"reading": read, "research": research, "argument": argue, "absence": check}.items():
        model.script(act, reply)


def _contract_record(whole, route="/start", **fields):
    with (
        tempfile.TemporaryDirectory() as folder,
        MockModel().running() as model,
        running_court(**model.environment, VERDICT_DATA_DIR=folder, VERDICT_EVIDENCE_TOKENS="4000") as court,
    ):
        script_contract(model, whole)
        exhibit = court.upload("services-agreement.pdf", contract_pdf()).json()["exhibit_id"]
        trial = court.ok("POST", route, json=CONTRACT_ASKED | {"exhibit_ids": [exhibit], **fields})[
            "session_id"
        ]
        court.wait(trial)
        return court.get(f"/{trial}/record").content


@cache
def _record(kind):
    contracts = {
        "contract": lambda: _contract_record(whole=True),
        "contract_in_part": lambda: _contract_record(whole=False),
        "contract_compared": lambda: _contract_record(True, "/compare", options=["Sign it", "Renegotiate"]),
    }
    return LoadedRecord(contracts[kind]() if kind in contracts else record_of(kind))


def report_of(kind, later=None, **changes):
    record = _record(kind)
    return compose(
        record.result.model_copy(update=changes),
        record.exhibits,
        later or FollowUpWork(**dict(warned(record.events, False))),
    )


def wordy_report():
    """A memo without findings, each part as long as the prompts allow."""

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
        points=[],
        prosecutor_argument=result.prosecutor_argument.model_copy(update={"claims": claims}),
        verdict=result.verdict.model_copy(update=verdict),
        synthesis=result.synthesis.model_copy(update={"actions": actions}),
    )


def report_with(*blocks, title="Title"):
    report = report_of("proceed")
    return type(report)(**dict(report) | {"title": title, "blocks": list(blocks)})


def text(report, start=None, stop=None):
    return "\n".join(report.model_copy(update={"blocks": report.blocks[start:stop]}).texts())


def under(report, title):
    """The text from a major heading to the next."""
    start = report.blocks.index(Heading(text=title))
    later = [n for n, b in enumerate(report.blocks) if n > start and isinstance(b, Heading) and b.level == 1]
    return text(report, start, later[0])


def pdf_pages(content):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(content)]


def docx_text(content):
    body = docx.Document(io.BytesIO(content)).element.body
    return "\n".join(paragraph.text for paragraph in body.xpath(".//w:p"))
