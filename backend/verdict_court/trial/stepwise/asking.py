"""The two things that a small model is asked for: a choice of one word, and the end of one sentence."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from verdict_court.guards.prose import count_words, split_sentences
from verdict_court.models.request import Request
from verdict_court.record.calls import Message
from verdict_court.record.exhibits import Passage
from verdict_court.runtime.act import weigh
from verdict_court.runtime.calling import Step, call
from verdict_court.runtime.context import TrialContext

ANALYST = "You are a careful analyst."
_UNSEEN = 1e-4
"""The probability of a label that is not among the model's likeliest tokens."""
_FINISHED = re.compile(r"[.!?。！？][\"”')]?$")
_SECOND_SENTENCE = ("\n", ". Th", ". It ", ". We ")
"""Writing is the slow part. A bare full stop would not do, since it ends an abbreviation too."""
_LIST_OR_MARKUP = re.compile(r":\s*(?:\d+\.)?$|[*#`]|\w\s+\d\.$")


@dataclass(frozen=True)
class Prompt:
    """What stays the same comes first, so that the server's prefix cache can skip it."""

    user: str
    system: str = ANALYST
    examples: Sequence[tuple[str, str]] = ()
    begun: str = ""
    """The start of the reply, for the model to continue."""
    shown: Sequence[Passage] = ()

    def messages(self) -> list[Message]:
        messages = [Message(role="system", content=self.system)]
        for asked, replied in self.examples:
            messages += [Message(role="user", content=asked), Message(role="assistant", content=replied)]
        messages.append(Message(role="user", content=self.user))
        return [*messages, Message(role="assistant", content=self.begun)] if self.begun else messages


def part(step: Step, name: str) -> Step:
    return replace(step, key=f"{step.key}/{name}")


async def choose(trial: TrialContext, step: Step, prompt: Prompt, labels: Sequence[str]) -> dict[str, float]:
    return await weigh(trial, step, prompt.messages(), labels, prompt.shown)


async def complete(trial: TrialContext, step: Step, prompt: Prompt, max_tokens: int) -> str:
    """What the model adds to `prompt.begun` to finish one sentence. Empty if it finishes none."""
    request = Request(
        messages=prompt.messages(), max_tokens=max_tokens, temperature=0, stop=list(_SECOND_SENTENCE)
    )
    reply = (await call(trial, step, 1, prompt.shown, lambda passages: request)).reply
    # llama.cpp repeats the begun words, and other servers do not.
    return first_sentence(reply.text.removeprefix(prompt.begun), reply.truncated)


def first_sentence(text: str, truncated: bool) -> str:
    sentences = split_sentences(text.lstrip(" ,:"))
    if not sentences:
        return ""
    sentence = sentences[0]
    if truncated and len(sentences) == 1:
        # The cut may have fallen inside a figure, so only whole clauses are kept.
        sentence = re.sub(r"(?:, (?:and|but|which|so|as|while|\w+ing)\b.*)?$", "", sentence, count=1)
        if sentence == sentences[0] or count_words(sentence) < 6:
            return ""
    if _LIST_OR_MARKUP.search(sentence):
        return ""
    return sentence if _FINISHED.search(sentence) else f"{sentence}."


def log_odds(chances: Mapping[str, float], one: str, other: str) -> float:
    return math.log((chances[one] + _UNSEEN) / (chances[other] + _UNSEEN))


def chance(odds: float) -> float:
    return round(1 / (1 + math.exp(-odds)), 4)


def plain(passages: Sequence[Passage]) -> str:
    return " ".join(as_sentence(passage.text) for passage in passages)


def as_sentence(text: str) -> str:
    text = " ".join(text.split())
    first = text.partition(" ")[0]
    text = text[:1].upper() + text[1:] if first.islower() else text
    return text if _FINISHED.search(text) else f"{text.rstrip(',;:')}."


def excerpt(text: str, words: int = 55) -> str:
    """A passage's own words, cut between words if they run long."""
    kept = text.split()
    while len(kept) > 1 and count_words(" ".join(kept)) > words:
        kept = kept[: min(words, len(kept) - 1)]
    if len(kept) == 1 and count_words(kept[0]) > words:
        return re.sub(r"[\d.,]*$", "", kept[0][:words]) + "…"
    if len(kept) == len(text.split()):
        return as_sentence(text)
    # A figure at the cut may have lost its scale.
    while len(kept) > 1 and any(map(str.isdigit, kept[-1])):
        kept.pop()
    return " ".join(kept).rstrip(",;:.") + "…"
