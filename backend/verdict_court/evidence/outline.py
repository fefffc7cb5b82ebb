"""Finds what each piece of a document's text cannot be read without: its number, title, lead-in and proviso."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from verdict_court.evidence.blocks import Block, first_words
from verdict_court.evidence.characters import one_line
from verdict_court.evidence.markers import TICKS, Marker, Rank, marker_in, readings
from verdict_court.evidence.sentences import passage_spans, qualifies, shared_ends
from verdict_court.record.exhibits import Box

MAX_TITLE_CHARS = 60
MAX_SECTION_LEAD_CHARS = 100
MAX_OPENING_CHARS = 300
MAX_DEPTH = 8
MAX_PROVISOS = 2

_FULL_STOP = re.compile(r"[.!?。！？][\"'”’)\]⁰¹²³⁴-⁹]*(?:\[[^\]]{1,14}\])*$")
_POINTS_ON = re.compile(r"\b(?:the following|as follows|(?:listed|set out|described) below)\b", re.IGNORECASE)
# "The parties agree as follows:" opens a whole contract, and adds nothing to any clause of it.
_ENACTS = re.compile(r"\b(?:part(?:y|ies)|it is|hereby)\b.{0,40}\bagreed?\b.{0,45}$", re.IGNORECASE)
_RUN_IN = re.compile(r"([^.:\n]{2,60})[.:](?:\s+\S|$)")
_SIGNING = re.compile(
    r"[\[(]?(?:in witness|signature page|signatures?$|(?:signed|executed) (?:by|as|for))", re.IGNORECASE
)
_VERB = re.compile(r"\b(?:is|are|was|were|has|have|shall|will|may|must|means)\b")
_MARGIN = re.compile(r"(?:header|footer|note \d+)$")


@dataclass(eq=False)
class Part:
    """A sentence or two of a paragraph, or a whole row or aside."""

    index: int
    block: Block
    text: str
    where: str
    section: str
    boxes: tuple[Box, ...] = ()
    label: str = ""
    """The title and number that its own words do not show."""
    leads: tuple["Part", ...] = ()
    """What it goes on from, outermost first."""
    provisos: list["Part"] = field(default_factory=list)
    """Later paragraphs that qualify it, and all that goes on from it."""
    is_bullet: bool = False


@dataclass
class _Clause:
    """A paragraph that later items may belong to."""

    marker: Marker | None
    depth: int | None
    number: str
    title: str
    is_title: bool
    parts: list[Part]

    def opens_list(self) -> bool:
        last = self.parts[-1].text
        return not _FULL_STOP.search(last) or bool(_POINTS_ON.search(last))

    def handed_down(self) -> tuple[Part, ...]:
        """Its own lead-in, for what lies in it. A long one that opens whole sections is not repeated in them."""
        first = self.parts[0]
        is_section = self.is_title and self.marker and self.marker.rank <= Rank.DECIMAL
        is_long = sum(len(lead.text) for lead in first.leads) > MAX_SECTION_LEAD_CHARS
        return () if not first.leads or (is_section and is_long) else (*first.leads, first)[-MAX_DEPTH:]


def outline(blocks: list[Block]) -> list[Part]:
    blocks = [_plain_if_sentence(block) for block in blocks]
    walk = _Walk(Counter(block.text for block in blocks if block.kind == "heading"))
    for block, following in zip(blocks, [*blocks[1:], Block("prose", "")], strict=False):
        walk.add(block, following.text)
    return walk.parts


def _plain_if_sentence(block: Block) -> Block:
    """Contracts often give whole clauses a heading's style, to have them numbered."""
    if block.kind != "heading":
        return block
    words = block.text[len(block.marker) :].strip()
    is_sentence = len(words) > 160 or (words.endswith((".", ";", ":", ",")) and not _is_title(words[:-1]))
    return replace(block, kind="prose") if is_sentence and (block.marker or len(words) > 80) else block


class _Walk:
    def __init__(self, headings: Counter[str]) -> None:
        self.parts: list[Part] = []
        self._repeated = {text for text, times in headings.items() if times > 1}
        self._headings: list[tuple[int, str]] = []
        self._section = ""
        self._paragraph = 0
        self._open: list[_Clause] = []
        """The clauses and items that enclose this point, outermost first."""
        self._last: _Clause | None = None
        """The paragraph just before, unless a table or a heading came between."""

    def add(self, block: Block, following: str) -> None:
        if self._last and block.kind == "prose" and block.context != self._last.parts[0].block.context:
            self._open, self._last = [], None
        if block.kind == "heading":
            self._add_heading(block)
        elif block.kind != "prose" or _MARGIN.search(block.place):
            self._last = None if block.kind == "row" else self._last
            if block.kind == "prose":
                self._cut(block)
            else:
                where = self._where(block, 0)
                self.parts.append(Part(len(self.parts), block, block.text, where, self._section, block.boxes))
        elif not block.text:
            self._open, self._last = [], None
        elif any(map(str.isalnum, block.text)):
            self._paragraph += not (block.place or block.line)
            if marker := self._marker(block, following):
                self._add_item(block, marker)
            else:
                self._add_paragraph(block, following)

    def _add_heading(self, block: Block) -> None:
        title, depth = _short(block.text), block.depth or 0
        self._headings = [*(above for above in self._headings if above[0] < depth), (depth, title)]
        # "Fees" says too little where each of several plans has such a section.
        shown = self._headings[-2 if block.text in self._repeated else -1 :]
        self._section = ", ".join(filter(None, (title for _, title in shown)))
        self._paragraph, self._last = 0, None
        if title and (marker := self._marker(block, "")):
            self._add_item(block, marker)
        else:
            self._open = []
            self._cut(block)

    def _marker(self, block: Block, following: str) -> Marker | None:
        text = block.text.strip()
        written = block.marker if block.marker and text.startswith(block.marker) else marker_in(text)
        if not written and (bare := re.match(r"\d{1,2}(?=\s+[A-Z])", text)):
            written = bare[0] if block.kind == "heading" or following.startswith(f"{bare[0]}.1") else ""
        if not written:
            return None
        options = readings(written)
        marker = next((option for option in options if self._before(option) is not None), options[0])
        if marker.text.strip("().") == "i" and following.startswith(written.replace("i", "ii")):
            marker = options[0]
        is_initial = re.fullmatch(r"[A-Z]\.", written) and re.match(r"\s+[A-Z][a-z]+ [a-z]", text[2:])
        if (
            is_initial
            and not block.marker
            and self._before(marker) is None
            and not following.startswith("B.")
        ):
            return None
        # "2.5 million were sold" is no clause, unless it follows 2.4 or lies in 2.
        may_be_figure = (
            not block.marker and len(marker.path) == 2 and text[len(written) :].strip()[:1].islower()
        )
        return None if may_be_figure and not any(_shares_path(c, marker, 1) for c in self._open) else marker

    def _before(self, marker: Marker) -> int | None:
        """Which of the open clauses the marker is next after."""
        for at, clause in reversed(list(enumerate(self._open))):
            if clause.marker and (clause.marker.style, clause.marker.value) == (
                marker.style,
                marker.value - 1,
            ):
                return at
        return None

    def _enclosing(self, marker: Marker, depth: int | None) -> list[_Clause]:
        opened, last = self._open, self._last
        if len(marker.path) > 1:
            inside = [at for at, clause in enumerate(opened) if _lies_in(marker, clause)]
            if inside:
                return opened[: inside[-1] + 1]
        if (at := self._before(marker)) is not None:
            return opened[:at]
        if last and not last.marker and not (opened and opened[-1] is last):
            # A new list, after a paragraph that ended the lists before it.
            return [*self._titles(marker.rank), last]
        for at, clause in reversed(list(enumerate(opened))):
            if clause.marker and clause.marker.rank == marker.rank == Rank.BULLET and depth is not None:
                if (clause.depth or 0) < depth:
                    return opened[: at + 1]
                opened = opened[:at]
            elif clause.marker and clause.marker.style == marker.style:
                starts_inner = marker.value == 1 and clause is last and last.parts[-1].text.endswith(":")
                return opened if starts_inner or (depth or 0) > (clause.depth or 0) else opened[:at]
        while opened and (top := opened[-1]).marker and top.marker.rank >= marker.rank:
            is_inner = marker.rank > Rank.DECIMAL or (marker.value == 1 and len(marker.path) == 1)
            if top is last and is_inner and top.opens_list():
                break
            opened = opened[:-1]
        return opened

    def _titles(self, rank: Rank = Rank.BULLET) -> list[_Clause]:
        """The open clauses down to the last bare title. Only a title says whose the paragraphs below it are."""
        titled = [
            at
            for at, clause in enumerate(self._open, 1)
            if clause.is_title and clause.marker and clause.marker.rank <= rank
            if clause.marker.rank <= Rank.DECIMAL or clause.title.isupper()
        ]
        return self._open[: max(titled, default=0)]

    def _add_item(self, block: Block, marker: Marker) -> None:
        around = self._enclosing(marker, block.depth)[-MAX_DEPTH:]
        words = block.text.strip()[len(marker.text) :].strip().lstrip("-–— ")
        is_bullet = marker.rank == Rank.BULLET
        parent = around[-1] if around else None
        leads = _leads(parent, marker, words) if parent and block.kind == "prose" else ()
        outer = parent.number if parent else ""
        title = (parent.title if parent else "") or ("" if block.kind == "heading" else self._section)
        own = "" if is_bullet else marker.text.rstrip(".:")
        stands_alone = len(marker.path) > 1 or marker.rank <= Rank.DECIMAL
        number = own if stands_alone else f"{outer}{'' if own[:1] in '(' else ' '}{own}".strip()
        is_title = block.kind == "heading" or (
            not is_bullet and len(words) <= MAX_TITLE_CHARS and _is_heading(words)
        )
        own_title = _short(words) if is_title else "" if is_bullet else _run_in(words)
        is_dropped = is_bullet and marker.text not in TICKS
        has_run_in = bool(own_title) and not is_title
        parts = self._cut(block, len(marker.text) if is_dropped else 0, own_title if has_run_in else "")
        if not parts:
            return
        for part in parts:
            part.label = _label(own_title or title, number)
            is_later = leads and part is not parts[0] and len(parts[0].text) <= MAX_OPENING_CHARS
            part.leads = (*leads, parts[0]) if is_later else leads
        first = parts[0]
        first.is_bullet = is_dropped
        first.label = (
            "" if is_title and not leads and stands_alone else _label(title, "" if stands_alone else outer)
        )
        self._last = _Clause(marker, block.depth, number, own_title or title, is_title, parts)
        self._open = [*around, self._last]
        self._tie_cuts(parts)

    def _add_paragraph(self, block: Block, following: str) -> None:
        text, last = one_line(block.text), self._last
        if last and not qualifies(text) and _is_unmarked_item(text, last, following):
            self._add_item(replace(block, depth=None), Marker("", Rank.BULLET, ""))
            return
        parts = self._cut(block)
        is_title = len(text) <= MAX_TITLE_CHARS and _is_heading(text)
        if last and (rule := _rule_of(text, last)):
            if len(rule.provisos) < MAX_PROVISOS:
                rule.provisos.append(parts[0])
            for part in parts:
                part.label = _label(last.title, last.number)
            parts[0].leads = (*rule.leads, rule)[-MAX_DEPTH:]
            self._last = _Clause(None, None, last.number, last.title, False, parts)
        elif is_title and last and last.marker and last.parts[0].text == last.marker.text:
            # "ARTICLE V", with its title on the next line.
            last.title = _short(text)
            parts[0].leads = (last.parts[0],)
        else:
            if _SIGNING.match(text):
                self._open = []
            elif is_title and text.isupper():
                self._open = [clause for clause in self._open if clause.parts[0].block.kind == "heading"]
            above = self._titles()
            number, title = (above[-1].number, above[-1].title) if above else ("", "")
            for part in parts:
                part.label = _label(title, number)
                part.leads = above[-1].handed_down() if above else ()
            self._last = _Clause(None, None, number, _short(text) if is_title else title, is_title, parts)
        self._tie_cuts(parts)

    def _cut(self, block: Block, skip: int = 0, run_in: str = "") -> list[Part]:
        """Leaves out its first `skip` characters. A run-in title stays with the sentence after it."""
        text = block.text
        start_at = len(text) - len(text.lstrip()) + skip
        text = re.sub(r"[^\n]", " ", text[:start_at]) + text[start_at:]
        box_a_line = len(block.boxes) == text.count("\n") + 1
        parts = []
        pieces = list(pieces_by_line(text))
        if run_in and len(pieces) > 1 and pieces[0][2][:-1].endswith(run_in):
            pieces[:2] = [(pieces[0][0], pieces[1][1], f"{pieces[0][2]} {pieces[1][2]}")]
        for first, last, words in pieces:
            where = self._where(block, first)
            boxes = block.boxes[first : last + 1] if box_a_line else block.boxes
            parts.append(Part(len(self.parts), block, words, where, self._section, boxes))
            self.parts.append(parts[-1])
        return parts

    def _where(self, block: Block, lines_down: int) -> str:
        if block.line:
            return _label(block.place, f"line {block.line + lines_down}")
        if (
            0 < lines_down < len(block.boxes)
            and (page := block.boxes[lines_down].page) != block.boxes[0].page
        ):
            return block.place.replace(f"page {block.boxes[0].page}", f"page {page}")
        return block.place or ("heading" if block.kind == "heading" else f"paragraph {self._paragraph or 1}")

    @staticmethod
    def _tie_cuts(parts: list[Part]) -> None:
        """Where one sentence had to be cut, each piece gets its opening and its exception."""
        for at, opening, exception in shared_ends([part.text for part in parts]):
            part = parts[at]
            if opening is not None and parts[opening] not in part.leads:
                part.leads = (*part.leads, parts[opening])
            if exception is not None:
                part.provisos = [*part.provisos, parts[exception]]


def pieces_by_line(text: str) -> Iterator[tuple[int, int, str]]:
    """A paragraph's sentences, each with the first and last line that it stands on, from 0."""
    lines_down = 0
    for start, end in passage_spans(text):
        piece = text[start:end]
        first = lines_down + piece[: len(piece) - len(piece.lstrip())].count("\n")
        if any(map(str.isalnum, piece)):
            yield first, first + piece.strip().count("\n"), one_line(piece)
        lines_down += piece.count("\n")


def _leads(parent: _Clause, marker: Marker, words: str) -> tuple[Part, ...]:
    """What an item goes on from."""
    last, goes_on = parent.parts[-1], words[:1].islower()
    chain = (*last.leads, last)[-MAX_DEPTH:]
    if marker.text in TICKS or (goes_on and parent.opens_list()):
        return chain
    if parent.is_title or not parent.opens_list():
        return parent.handed_down() if parent.marker else ()
    if not parent.marker and marker.rank <= Rank.DECIMAL:
        is_announced = last.text.endswith((":", "：", "—")) or _POINTS_ON.search(last.text)
        return chain if is_announced and not _ENACTS.search(last.text) else ()
    return chain


def _rule_of(text: str, last: _Clause) -> Part | None:
    """What a paragraph finishes or qualifies. After a list that is the lead-in, so it bears on every item."""
    before = last.parts[-1]
    lead_in = last.parts[0].leads[-1] if last.marker and last.parts[0].leads else None
    if last.is_title and not lead_in:
        return None
    if qualifies(text):
        return lead_in or before
    if before.text.endswith(":") and _is_phrase(text) and re.match(r"[-(]?[$€£¥]\s?\d", text):
        return before  # An amount, on the line under its label.
    if not text[0].islower():
        return None
    is_broken = len(before.text) > MAX_TITLE_CHARS and before.text[-1].isalnum() and _FULL_STOP.search(text)
    return before if is_broken else lead_in


def _shares_path(clause: _Clause, marker: Marker, length: int) -> bool:
    return bool(clause.marker and clause.marker.path[:length] == marker.path[:length])


def _lies_in(marker: Marker, clause: _Clause) -> bool:
    length = len(clause.marker.path) if clause.marker else 0
    return 0 < length < len(marker.path) and _shares_path(clause, marker, length)


def _is_unmarked_item(text: str, last: _Clause, following: str) -> bool:
    """Bullets that are drawn, or left out, leave only the wording to go by."""
    if not (last.parts[-1].text.endswith((":", "：")) or (last.marker and not last.marker.text)):
        return False
    if text[0].islower() or text.endswith((";", "; and", "; or")):
        return True
    if last.marker and not last.marker.text:
        before = last.parts[-1].text
        return before.endswith((";", "; and", "; or")) or (_is_phrase(before) and _is_phrase(text))
    return len(last.parts[-1].text.split()) > 2 and _is_phrase(text) and _is_phrase(following)


def _is_phrase(text: str) -> bool:
    return 0 < len(text) < 100 and ":" not in text and not _FULL_STOP.search(text) and not text.isupper()


def _is_heading(words: str) -> bool:
    if words.endswith("."):
        return _is_title(words[:-1])
    is_short = len(words.split()) <= 6 and not _VERB.search(words) and not re.search(r"[:;,]$|: |\d", words)
    return not words or (words[0].isupper() and is_short) or _is_title(words)


def _is_title(words: str) -> bool:
    """In Title Case or capitals, or a word or two."""
    long = [word for word in words.split() if len(word) > 4]
    if not words[:1].isupper() or re.search(r"[.:]|[;,]$|\d", words) or _VERB.search(words):
        return False
    return len(words.split()) <= 2 or (bool(long) and not any(word[0].islower() for word in long))


def _run_in(words: str) -> str:
    """The title in "Liability Cap. Neither party…"."""
    found = _RUN_IN.match(one_line(words[:200]))
    return found[1] if found and _is_title(found[1]) else ""


def _short(heading: str) -> str:
    heading = one_line(heading).strip(" -–—").rstrip(":.")
    shortened = first_words(heading, MAX_TITLE_CHARS)
    return heading[:MAX_TITLE_CHARS] + "…" if shortened == "…" else shortened


def _label(title: str, number: str) -> str:
    return ", ".join(dict.fromkeys(filter(None, [title, number])))
