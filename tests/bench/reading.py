"""How much of a long record a trial reads, what that costs, and whether the deciding text reaches the vote.

python -m tests.bench.reading CASES.jsonl     for cases whose `evidence` holds the deciding text
"""

import re
import sys
import time
from pathlib import Path

from tests.bench.rig import SPEED, figure, seconds_in_flight, server, timed_trials
from tests.support.contract import contract_pages, pointing_at
from tests.support.documents import make_pdf
from tests.support.free_tier import FreeTier
from tests.support.model import MockModel, count_tokens
from verdict_court.evals.cases import read_suite

_RUN_OF_WORDS = 8


def _uploaded(client, pdf):
    exhibit = client.upload("contract.pdf", pdf).json()
    filing = {
        "question": "Should we sign?",
        "context": "We are the Client.",
        "exhibit_ids": [exhibit["exhibit_id"]],
    }
    return exhibit, filing


def _how_it_read(client, pages, filing, timing):
    estimate, result = client.ok("POST", "/estimate", json=filing), client.result(timing.trial_id)
    coverage = result["coverage"]
    unread = coverage["passages_total"] - coverage["passages_read"]
    yield figure(f"{pages} pages, passages not read of {coverage['passages_total']:,}", unread, at_most=0)
    yield figure(f"{pages} pages, estimated at {estimate['seconds']} s", timing.whole, " s")
    yield figure(
        f"{pages} pages, estimated at {estimate['tokens']:,} tokens", result["usage"]["tokens"], " tokens"
    )


def reading():
    with MockModel(*SPEED).running() as model, server(model.environment) as client:
        memo = min(timed_trials(client)[0].whole for _ in range(2))
        for pages in (25, 200):
            model.requests.clear()
            pdf, started = make_pdf(contract_pages(pages)), time.monotonic()
            exhibit, filing = _uploaded(client, pdf)
            upload, [timing] = time.monotonic() - started, timed_trials(client, filing=filing)
            yield from _how_it_read(client, pages, filing, timing)
            if pages == 25:
                what = f"25 pages with their upload of {upload:.1f} s, over a memo's {memo:.1f} s"
                yield figure(what, (upload + timing.whole) / memo, at_most=1.5)
            ratio = timing.whole / seconds_in_flight(model.requests)
            yield figure(f"{pages} pages, wall time over time in model calls", ratio, at_most=1.1)
            record = sum(count_tokens(passage["text"]) for passage in exhibit["passages"])
            uncached = sum(r.input_tokens - r.cached_tokens + r.output_tokens for r in model.requests)
            most = int(1.3 * record) + 30_000
            yield figure(f"{pages} pages of {record:,} tokens, uncached", uncached, " tokens", most)


def free_reading():
    with FreeTier(*SPEED).running() as model, server(model.environment) as client:
        _, filing = _uploaded(client, make_pdf(contract_pages(25)))
        yield from _how_it_read(client, 25, filing, *timed_trials(client, filing=filing))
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
