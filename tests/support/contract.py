"""A made-up contract of any length, and a mock reader that points at given text when it is shown it."""

import random
from itertools import cycle

from tests.support import replies

_DUTIES = [
    "keep full and accurate records of the work done under each order",
    "give written notice of any change of address or of its named contacts",
    "make its staff available for meetings at reasonable times",
    "follow the site rules that have been made known to it in advance",
    "return all badges, keys and equipment when the work ends",
    "report on progress in the form set out in the relevant schedule",
    "hold the permits that the work requires in each place where it is done",
]
_RIDERS = [
    "unless the parties have agreed otherwise in writing",
    "and shall do so at its own expense",
    "in keeping with good practice in the trade",
    "except where the law of that place provides otherwise",
    "and shall confirm on request that it has done so",
]


def contract_pages(count, **planted):
    """About 400 words a page. `page_140="..."` adds that sentence to that page."""
    chance = random.Random(count)
    pages = [
        [
            f"{page}.{clause} The {chance.choice(['Supplier', 'Client'])} shall {chance.choice(_DUTIES)}, "
            f"{chance.choice(_RIDERS)}. It shall also {chance.choice(_DUTIES)}, {chance.choice(_RIDERS)}."
            for clause in range(1, 10)
        ]
        for page in range(1, count + 1)
    ]
    for name, sentence in planted.items():
        pages[int(name.removeprefix("page_")) - 1].insert(4, sentence)
    return ["\n\n".join(page) for page in pages]


def contract(count, name="contract.txt", **planted):
    return {"name": name, "text": "\n\n".join(contract_pages(count, **planted))}


def pointing_at(wanted):
    """A reader that names, for the points in turn, each passage whose text `wanted` accepts."""

    def read(request):
        names = [name for name, text in request.passages.items() if wanted(text)]
        if request.act == "pointer":
            offered = request.schema["schema"]["properties"]["passage_id"]["enum"]
            return next(({"passage_id": name} for name in names if name in offered), None)
        labels = cycle(replies.points(request))
        return {"found": [{"point": next(labels), "passage_ids": [name]} for name in names]}

    return read
