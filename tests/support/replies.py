"""Replies of a realistic length that pass the guards. They show plumbing, and say nothing about quality."""

import re
from itertools import cycle

LABELS = ["one", "two", "insufficient"]
GOOD = re.compile(r"\b(grew|rose|saves?|gain|pilot|higher|renew|add|would raise|faster|below|cheaper)", re.I)
BAD = re.compile(r"\b(risk|churn|costs?|cancel|lose|lost|complain|penalty|leave|delay|however)", re.I)


def _leaning(request, pattern):
    passages = {name: text for name, text in request.passages.items() if 5 < len(text.split()) < 55}
    passages = passages or request.passages
    other = BAD if pattern is GOOD else GOOD
    return sorted(
        passages, key=lambda name: len(other.findall(passages[name])) - len(pattern.findall(passages[name]))
    )


def framing(request):
    question = request.prompt.rpartition("Question: ")[2].partition("\nReply in JSON")[0].strip()
    action = re.sub(r"(?i)^should (we|i) ", "", question).rstrip("?？")
    options = re.findall(r"^Option (\w+): (.*)", request.prompt, re.M)
    slate = {
        "proposition": "One of the options should be chosen.",
        "opposite": "We should leave things as they are.",
        "options": {label: f"We should choose {name}." for label, name in options},
        "criteria": ["Revenue", "Cost", "Risk", "Speed"],
    }
    return {
        "proposition": f"We should {action}.",
        "opposite": f"We should not {action}.",
        "neutral_question": f"Ought we to {action}?",
        "asker": "The company's management",
        "domain": "business",
        "points": ["What would be gained?", "What could be lost?", "What does it cost to carry out?"],
        "search_terms": re.findall(r"\w{5,}", question)[:6],
        "advice": "",
    } | (slate if options else {})


def new_points(request):
    return {"points": []}


def points(request):
    """The points at issue in a prompt, by label."""
    return dict(re.findall(r"^Point (\w+): (.*)", request.prompt, re.M))


def _by_point(request):
    return zip(points(request), cycle([_leaning(request, GOOD), _leaning(request, BAD)]), strict=False)


def reading(request):
    return {"found": [{"point": label, "passage_ids": names[:2]} for label, names in _by_point(request)]}


def pointer(request):
    offered = (
        request.schema["schema"]["properties"]["passage_id"]["enum"] if request.schema else request.passages
    )
    pattern = BAD if "lost" in request.prompt.rpartition("Question: ")[2] else GOOD
    return {
        "passage_id": next(
            (name for name in _leaning(request, pattern) if name in offered), next(iter(offered))
        )
    }


def research(request):
    findings = {
        label: {"passage_ids": [name], "finding": request.passages[name], "status": "answered"}
        if (name := next(iter(names[at // 2 :] or names), None))
        else {"passage_ids": [], "finding": "", "status": "not_found"}
        for at, (label, names) in enumerate(_by_point(request))
    }
    return {
        "findings": findings,
        "other_findings": [],
        "summary": "The company must decide whether to go ahead. The documents give measured results on both the "
        "expected gain and the risks, and they do not settle every point that the decision turns on.",
        "market_context": "Customers have alternatives, and the company's position depends on keeping their trust.",
        "precedents": [],
        "stakeholders": ["Existing customers", "The sales and support teams", "The board"],
        "risk_landscape": [
            "Customers may react worse than the early evidence suggests.",
            "Waiting leaves the underlying problem in place for longer.",
            "The team may lack the time to carry the change out well.",
        ],
    }


def argument(request):
    in_favour = request.side == "prosecutor"
    lead, tail = (
        ("Encouragingly", "That is measured support for going ahead without further delay.")
        if in_favour
        else ("Worryingly", "This downside has no answer anywhere in the documents so far.")
    )
    claims = [
        {
            "passage_ids": [name],
            "calculation": "",
            "statement": f"{lead}: {request.passages[name]} {tail}",
            "confidence": 0.8,
        }
        for name in _leaning(request, GOOD if in_favour else BAD)[:3]
    ]
    assumed = (
        "Acting early usually beats waiting for rivals." if in_favour else "Changes like this often overrun."
    )
    return {
        "opening": f"{lead}, the record speaks plainly. {tail} "
        "The claims below set out where it does so, strongest first.",
        "claims": [*claims, {"passage_ids": [], "calculation": "", "statement": assumed, "confidence": 0.5}],
        "confidence": 0.75 if in_favour else 0.6,
    }


def absence(request):
    return {"finding": "Nothing shown speaks to it.", "passage_ids": [], "present": False}


def check(request, judge=lambda statement: "supported"):
    """Answers for one statement or for several, as it is asked."""
    found = [
        {"reason": "The passages were compared with it.", "finding": judge(statement), "about_absence": False}
        for statement in re.findall(r"^Statement: (.*)", request.prompt, re.M)
    ]
    labels = re.findall(r"^(\w+):$", request.prompt, re.M)
    return {"statements": dict(zip(labels, found, strict=True))} if len(found) > 1 else found[0]


def examination(request):
    contested = zip(["A1", "B1", "A2"], ["data", "fact", "precedent"], strict=True)
    return {
        "contested": [
            {
                "claim_id": claim,
                "witness_type": kind,
                "issue": "Whether the documents bear this out as it is stated.",
            }
            for claim, kind in contested
            if f"\n{claim} (" in request.prompt
        ],
        "question_for_side_a": "What shows that the early results will hold across the whole business?",
        "question_for_side_b": "What shows that the downside cannot be contained by a staged rollout?",
    }


def answer(request):
    return {
        "answer": f"The passage cited is the best evidence {'for' if request.side == 'prosecutor' else 'against'} it. "
        "It was measured rather than forecast, though it covers only part of the business and a limited period.",
        "claim_ids": re.findall(r"^([PD][\d.]+):", request.prompt, re.M)[:1],
        "passage_ids": list(request.passages)[:1],
    }


def testimony(request):
    claim = request.prompt.partition("\nClaim: ")[2].partition("\nIt cites")[0]
    cited = [name for name, text in request.passages.items() if text in claim]
    return {
        "passage_ids": cited[:2],
        "calculation": "",
        "resolution": "The cited passage says what the claim says, and no other passage shown contradicts it."
        if cited
        else "No passage speaks to this claim.",
        "finding": "sustained" if cited else "inconclusive",
        "confidence": 0.9,
    }


def for_first(request):
    return "should not" not in re.search(r"^Statement one.*", request.prompt, re.M)[0]


def vote(request, choice="proposition", probability=0.8):
    """`choice` is what the vote means. The label that says so depends on the order shown."""
    reasons = {
        "reasoning": "The measured results outweigh the forecasts on the other side. The main risk is real, but the "
        "documents suggest that it is limited in size, can be seen early, and leaves time to change course.",
        "conditions": [],
        "missing": ["How the largest customers would respond."],
    }
    if "\nStatement one" not in request.prompt:
        answer = {"proposition": "yes", "opposite": "no", "insufficient": "unknown"}[choice]
        shown = re.findall(r"^([AB]1): ", request.prompt, re.M)
        return reasons | {
            "conclusion": answer,
            "choice": answer,
            "confidence": probability,
            "relies_on": shown,
        }
    first = (choice == "proposition") == for_first(request)
    standing = re.findall(rf"^({'A' if first else 'B'}\d) \(", request.prompt, re.M)
    return reasons | {
        "relies_on": standing[:2],
        "passage_ids": list(request.passages)[:1],
        "choice": LABELS[2 if choice == "insufficient" else 0 if first else 1],
        "probability": probability,
    }


def ranking(request, merit=None):
    """`merit` gives a place to a word of each option's statement. By default they rank as their names sort."""
    options = dict(re.findall(r"^Option (\w+): (.*)", request.prompt, re.M))
    criteria = request.prompt.rpartition("Criteria: ")[2].partition("\n")[0].split("; ")

    def place(statement):
        if merit:
            return next(place for word, place in merit.items() if word in statement)
        return 1 + sorted(options.values()).index(statement)

    cited = list(request.passages)[:1]
    return {
        "reasoning": "The measured results favour the first choice. The others cost more or take longer, and "
        "leaving things as they are gives up a gain that the documents show to be within reach.",
        "marks": [
            {
                "option": label,
                "criterion": name,
                "passage_ids": cited,
                "rating": "strong" if place(text) == 1 else "fair",
            }
            for label, text in options.items()
            for name in criteria
        ],
        "places": {label: place(text) for label, text in options.items()},
        "relies_on": re.findall(r"^([A-L]1) \(", request.prompt, re.M),
        "passage_ids": cited,
        "probability": 0.7,
        "missing": ["How the largest customers would respond."],
    }


def consultation(request):
    return {
        "calls": [
            {"tool": name, "input": "churn"}
            for name in re.findall(r"^(\w+\.\w+): ", request.prompt, re.M)[:2]
        ]
    }


def plan(request):
    return {
        "improved_idea": "Go ahead in stages. Start with the group where the evidence is strongest, give everyone else "
        "notice, and widen the change only after a review of the first results. Keep a way back open until then, "
        "and put one person in charge of watching the numbers each week.",
        "responses": [
            {
                "claim_id": name,
                "response": "The staged start limits the exposure, and a tripwire stops the rollout if it appears.",
            }
            for name in re.findall(r"^Objection ([\w.]+):", request.prompt, re.M)
        ],
        "actions": [
            {
                "action": "The owner agrees the first stage and its success measure with finance.",
                "due_in_days": 7,
            },
            {
                "action": "Account managers speak to the 10 largest customers before any announcement.",
                "due_in_days": 21,
            },
            {
                "action": "The leadership team reviews the first stage and decides on the next.",
                "due_in_days": 90,
            },
        ],
        "tripwires": [
            {
                "signal": "Cancellations exceed 6% in a month.",
                "response": "Pause the rollout.",
                "check_in_days": 45,
            },
            {
                "signal": "A major customer gives notice.",
                "response": "Reopen the decision.",
                "check_in_days": 90,
            },
        ],
    }


def followup(request):
    name = next(iter(request.passages), None)
    return {
        "passage_ids": [name] if name else [],
        "answer": f"The record says this. {request.passages.get(name, '')}",
    }


DEFAULTS = {
    reply.__name__: reply
    for reply in (
        framing,
        new_points,
        reading,
        pointer,
        research,
        argument,
        absence,
        check,
        examination,
        answer,
        testimony,
        vote,
        ranking,
        consultation,
        plan,
        followup,
    )
}
