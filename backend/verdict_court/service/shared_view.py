"""Builds what a share link shows from the list of what may be shown. The preview is the same call."""

import hashlib
import re
from collections.abc import Collection, Sequence
from typing import Any, Literal, TypeVar, cast

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from verdict_court.account.notices import Beside
from verdict_court.account.ruling import Account, account_of
from verdict_court.analysis.changes import retold
from verdict_court.record import events as ev
from verdict_court.record.acts import Claim
from verdict_court.record.base import Format, Frozen
from verdict_court.record.exhibits import Citation, Exhibit, ExhibitSummary
from verdict_court.record.result import Result
from verdict_court.service.privacy import Privacy
from verdict_court.service.private_words import spelled
from verdict_court.service.shared_fields import SHOWN

Part = TypeVar("Part", bound=BaseModel)

PARAGRAPH_ID = "[0-9a-f]{12}"
WITHHELD = "[Withheld: it draws on something private.]"
HIDDEN = "[Hidden by the owner.]"

_UNNAMED = "Part of an exhibit that this link does not name"
_ADJUSTED = "A request was changed to suit the model's provider."
_CLAIM_ID = re.compile(r"[A-Z]\d{1,2}(?:\.\d{1,2})?")
_SECTIONS = {
    "The question": "decision proposition opposite asker advice retrial_of",
    "The ruling": "verdict comparison",
    "Findings": "points",
    "Next steps": "synthesis",
    "Research": "research_package web_queries",
    "The two sides": "prosecutor_argument defense_argument options struck",
    "Cross-examination": "examination answers witness_reports review",
    "The appeal": "appeal",
    "Analysis": "analysis",
}
_SECTION_OF = {name: section for section, names in _SECTIONS.items() for name in names.split()}
_QUOTED, _NOTES = "Quoted passages", "Exhibits and notices"
_ORDER = [*_SECTIONS, _QUOTED, _NOTES]


class Shared(Frozen):
    question: str
    domain: str
    output_format: Format
    result: Result
    account: Account
    include_private: bool
    gaps: int
    """How many texts are withheld or hidden. A mark stands in the place of each."""


class Paragraph(Frozen):
    """For the owner alone."""

    id: str
    section: str
    text: str
    state: Literal["shown", "withheld", "hidden"]
    """A text that repeats a hidden one is hidden with it."""


class SharedView(Frozen):
    shared: Shared
    paragraphs: list[Paragraph]


def _id_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def _blank(field: FieldInfo, value: object) -> object:
    if not field.is_required():
        return field.get_default(call_default_factory=True)
    return type(value)() if field.annotation is str or isinstance(value, list | dict) else None


def _warning(event: ev.Warned) -> str:
    """A provider's or a tool's own words can name the operator's account, so no link holds them."""
    notice = event.data
    if notice.kind in ("exhibit", "secret"):
        return notice.message
    if notice.claim_id:
        return f"No witness could check claim {notice.claim_id}."
    if notice.kind == "search":
        return "The web search failed."
    if notice.kind == "provider":
        return _ADJUSTED
    return "The court noted a gap in its work. The trial's owner can read the details."


class _Builder:
    def __init__(self, privacy: Privacy | None, hidden: Collection[str] = ()) -> None:
        """With no `privacy`, everything is included. `hidden` holds texts."""
        self._privacy = privacy
        self._hidden = set(hidden)
        self._hidden_words = {spelled(text) for text in hidden} - {spelled("")}
        self.paragraphs: dict[str, Paragraph] = {}

    def part(self, part: Part, section: str = _NOTES) -> Part:
        if isinstance(part, Citation) and self._privacy and self._privacy.withholds_citation(part):
            quote = self._text(part.quote, _QUOTED, withheld=True)
            return cast(
                Part, Citation(passage_id=part.passage_id, exhibit="Withheld", locator="private", quote=quote)
            )
        kinds, fields = SHOWN[type(part)].kinds, type(part).model_fields
        built: dict[str, Any] = {}
        for name, value in part:
            kind = kinds.get(name)
            if kind is None or (kind == "private" and self._privacy):
                built[name] = _blank(fields[name], value)
            elif isinstance(part, Citation) and kind == "notices":
                built[name] = self._text(value, _QUOTED if name == "quote" else _NOTES)
            else:
                within = _SECTION_OF.get(name, _NOTES) if isinstance(part, Result) else section
                built[name] = self._value(value, kind, within)
        if isinstance(part, Claim):
            built["evidence"] = " ".join(citation.quote for citation in built["citations"])
        if isinstance(part, ExhibitSummary) and built["name"] != part.name:
            built["url"] = None
        return type(part).model_construct(**built)

    def _value(self, value: object, kind: str, section: str) -> object:
        if isinstance(value, BaseModel):
            return self.part(value, section)
        if isinstance(value, list):
            return [self._value(item, kind, section) for item in value]
        if isinstance(value, dict):
            return {key: self._value(item, kind, section) for key, item in value.items()}
        if not isinstance(value, str) or kind == "plain" or not value:
            return value
        if kind == "ids":
            return value if _CLAIM_ID.fullmatch(value) else ""
        if self._privacy is None:
            return self._text(value, section)
        screen = self._privacy.names_unlisted if kind == "notices" else self._privacy.withholds_prose
        return self._text(value, section, screen(value))

    def _text(self, text: str, section: str, withheld: bool = False) -> str:
        spelling = spelled(text)
        hidden = text in self._hidden or any(words in spelling for words in self._hidden_words)
        paragraph = Paragraph(
            id=_id_of(text),
            section=section,
            text=text,
            state="withheld" if withheld else "hidden" if hidden else "shown",
        )
        # A text is listed once, under its first section. If it is shown anywhere, it is listed as shown.
        self.paragraphs[text] = min(
            self.paragraphs.get(text, paragraph),
            paragraph,
            key=lambda p: (p.state == "withheld", _ORDER.index(p.section)),
        )
        return WITHHELD if withheld else HIDDEN if hidden else text


def _without_unlisted(result: Result, privacy: Privacy) -> Result:
    """A reader must still learn that something was not read."""
    unnamed = sorted(filter(privacy.names_unlisted, result.coverage.unread), key=len, reverse=True)

    def reworded(text: str) -> str:
        for place in unnamed:
            text = text.replace(place.rstrip("."), _UNNAMED)
        return text

    verdict, unread = result.verdict, [reworded(place) for place in result.coverage.unread]
    return result.model_copy(
        update={
            "exhibits": [exhibit for exhibit in result.exhibits if exhibit.id in privacy.listed],
            "coverage": result.coverage.model_copy(update={"unread": list(dict.fromkeys(unread))}),
            "verdict": verdict and verdict.model_copy(update={"caveats": [*map(reworded, verdict.caveats)]}),
        }
    )


def _account(shown: Result, whole: Result, beside: Beside) -> Account:
    """Made of what is shown. That the reviewer left a note is told, though its words may not be."""
    if shown.review and whole.review and whole.review.note:
        shown = shown.model_copy(update={"review": shown.review.model_copy(update={"note": WITHHELD})})
    warnings = {
        "gaps": [text for text in shown.errors if text != _ADJUSTED],
        "adjustments": [text for text in shown.errors if text == _ADJUSTED],
    }
    return account_of(shown, beside.model_copy(update=warnings))


def shared_view(
    events: Sequence[ev.Event],
    exhibits: Sequence[Exhibit],
    include_private: bool,
    hidden: Collection[str],
    beside: Beside | None = None,
) -> SharedView:
    """`hidden` holds ids of paragraphs."""
    result = retold(events)
    warnings = dict.fromkeys(_warning(event) for event in events if isinstance(event, ev.Warned))
    stopped = {
        "cause": "The trial could not go on.",
        "remedy": "Its owner can read the cause and the remedy.",
    }
    failure = result.failure and result.failure.model_copy(update=stopped)
    result = result.model_copy(update={"errors": list(warnings), "failure": failure})

    hidden_texts: list[str] = []
    privacy = None if include_private else Privacy(result, events, exhibits)
    # An id stands for its text under either choice, also where that text is withheld or left out.
    versions = [result, _without_unlisted(result, privacy)] if privacy else [result]
    if hidden:
        everything = _Builder(None)
        for version in versions:
            everything.part(version)
        hidden_texts = [p.text for p in everything.paragraphs.values() if p.id in hidden]
    builder = _Builder(privacy, hidden_texts)
    shown = builder.part(versions[-1])
    paragraphs = sorted(builder.paragraphs.values(), key=lambda paragraph: _ORDER.index(paragraph.section))
    shared = Shared(
        question=shown.decision.question,
        domain=shown.domain,
        output_format=shown.output_format,
        result=shown,
        account=_account(shown, result, beside or Beside()),
        include_private=include_private,
        gaps=sum(paragraph.state != "shown" for paragraph in paragraphs),
    )
    return SharedView(shared=shared, paragraphs=paragraphs)
