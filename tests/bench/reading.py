"""How much of a long record a trial reads, what that costs, and whether the deciding text reaches the vote.

python -m tests.bench.reading CASES.jsonl     for cases whose `evidence` holds the deciding text
"""

import re
import sys
import time
from pathlib import Path

from tests.bench.rig import SPEED, figure, server
from tests.support.contract import contract_pages, pointing_at
from tests.support.documents import make_pdf
from tests.support.free_tier import FreeTier
from tests.support.model import MockModel, count_tokens
from verdict_court.evals.cases import read_suite

_RUN_OF_WORDS = 8


def _try_contract(client, pages):
    exhibit = client.upload("contract.pdf", make_pdf(contract_pages(pages))).json()
    filing = {
        "question": "Should we sign?",
        "context": "We are the Client.",
        "exhibit_ids": [exhibit["exhibit_id"]],
    }
    estimate = client.ok("POST", "/estimate", json=filing)
    started = time.monotonic()
    trial = client.start(documents=[], **filing)
    client.wait(trial, seconds=3_600)
    seconds, result = time.monotonic() - started, client.result(trial)
    assert result["status"] == "complete", result["failure"]
    coverage = result["coverage"]
    unread = coverage["passages_total"] - coverage["passages_read"]
    yield figure(f"{pages} pages, passages not read of {coverage['passages_total']:,}", unread, at_most=0)
    yield figure(f"{pages} pages, estimated at {estimate['seconds']} s", seconds, " s")
    yield figure(
        f"{pages} pages, estimated at {estimate['tokens']:,} tokens", result["usage"]["tokens"], " tokens"
    )
    return sum(count_tokens(passage["text"]) for passage in exhibit["passages"])


def reading():
    with MockModel(*SPEED).running() as model, server(model.environment) as client:
        for pages in (25, 200):
            model.requests.clear()
            record = yield from _try_contract(client, pages)
            uncached = sum(r.input_tokens - r.cached_tokens + r.output_tokens for r in model.requests)
            yield figure(
                f"{pages} pages of {record:,} tokens, uncached",
                uncached,
                " tokens",
                int(1.3 * record) + 30_000,
            )


def free_reading():
    with FreeTier(*SPEED).running() as model, server(model.environment) as client:
        yield from _try_contract(client, 25)
    yield figure(
        "Requests that the free tier refused", sum(r.status != 200 for r in model.requests), at_most=0
    )


def _words(text):
    return re.findall(r"\w+", text.casefold())


def _runs(text, length=_RUN_OF_WORDS):
    words = _words(text)
    return {tuple(words[at : at + length]) for at in range(len(words) - length + 1)}


def _holds_part_of(spans):
    def holds(text):
        plain = f" {' '.join(_words(text))} "
        return any(
            _runs(text) & _runs(span) or plain in (whole := f" {' '.join(_words(span))} ") or whole in plain
            for span in spans
        )

    return holds


def _reaches(span, request):
    """All of its words, in order. Passages are shown in the record's order, so neighbours join up."""
    shown = sorted(request.passages, key=lambda name: [int(part) for part in name[1:].split(".")])
    words = iter(
        word
        for name in shown
        if _holds_part_of([span])(request.passages[name])
        for word in _words(request.passages[name])
    )
    return all(word in words for word in _words(span))


def deciding_text(path):
    cases, missed = [case for case in read_suite([path]).trials if case.evidence], []
    with MockModel().running() as model, server(model.environment) as client:
        for case in cases:
            model.requests.clear()
            model.script("reading", pointing_at(_holds_part_of(case.evidence)))
            client.trial(case.question, documents=[document.model_dump() for document in case.documents])
            votes = model.asked("vote")
            if not votes or not all(_reaches(span, vote) for span in case.evidence for vote in votes):
                missed.append(case.id)
    print("Missed:", ", ".join(missed) or "none")
    return figure(
        f"Cases of {len(cases)} whose deciding text did not reach every vote", len(missed), at_most=0
    )


if __name__ == "__main__":
    sys.exit(not deciding_text(Path(sys.argv[1])))
