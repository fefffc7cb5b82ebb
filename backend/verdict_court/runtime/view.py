"""What one prompt shows of the record. What the roles share comes first, so that a prefix cache serves them all."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from verdict_court.guards.instructions import addresses_court
from verdict_court.record.exhibits import Passage
from verdict_court.runtime.casefile import size, within

WHOLE = "These passages are the whole record."
PART = "These passages are only a part of the record. What is not among them may still be in it."
SAMPLE = " Any rows of a table among them may be only a sample, and do not stand for it."
NOTHING = "The record holds no documents."


def in_order(passages: Iterable[Passage]) -> list[Passage]:
    return sorted(passages, key=lambda passage: _place(passage.id))


@lru_cache(maxsize=4_096)
def _place(passage_id: str) -> tuple[int, ...]:
    return tuple(map(int, passage_id[1:].split(".")))


def _source(passage: Passage) -> str:
    name = " ".join(passage.exhibit.split())[:80]
    name += f" ({' '.join(passage.query.sql.split())})" if passage.query else ""
    return "an exhibit" if addresses_court(name) else name


def _lines(passages: Iterable[Passage], askers: bool = False) -> list[str]:
    lines = []
    for _, grouped in groupby(in_order(passages), key=lambda passage: passage.exhibit_id):
        group = list(grouped)
        source = _source(group[0])
        lines.append(
            f"From the asker ({source.removeprefix('Your ').lower()}):" if askers else f"From {source}:"
        )
        lines += map(line_of, group)
    return lines


def line_of(passage: Passage) -> str:
    return f"[{passage.id}] {' '.join(passage.text.split())}"


def with_locators(passages: Iterable[Passage]) -> str:
    """For a reader who sees nothing around them, and needs each one's heading."""
    lines = []
    for passage in in_order(passages):
        place = "" if addresses_court(passage.locator) else f", {' '.join(passage.locator.split())}"
        lines += [f"From {_source(passage)}{place}:", line_of(passage)]
    return "\n".join(_block(lines))


def _block(lines: Sequence[str]) -> list[str]:
    return ["<passages>", *lines, "</passages>"] if lines else []


@dataclass(frozen=True)
class View:
    record: Collection[str] | None = None
    """Ids of all passages that could be shown. None for a prompt that is not about the record."""
    pinned: Sequence[Passage] = ()
    """The asker's context and grounds. They are never dropped."""
    shared: Sequence[Passage] = ()
    """The same for every role. Best first, as `own` is."""
    own: Sequence[Passage] = ()
    needed: Collection[str] = ()
    """Ids of the passages that are dropped last."""
    findings: str = ""
    before: str = ""
    """Comes ahead of the passages, and so ends what this prompt shares with others."""
    part: str = PART + SAMPLE
    """What the role is told if these are not all of the passages."""
    note: str = ""
    """What else the role should know of how the passages were chosen."""

    @property
    def passages(self) -> list[Passage]:
        return [*self.pinned, *self.shared, *self.own]

    @property
    def whole(self) -> bool:
        record = self.record or ()
        return sum(passage.id in record for passage in self.passages) == len(record)

    @property
    def tokens(self) -> int:
        """Of the passages that can be dropped."""
        return sum(map(size, [*self.shared, *self.own]))

    def cut_to(self, tokens: int) -> "View":
        ranked = sorted([*self.shared, *self.own], key=lambda passage: passage.id not in self.needed)
        kept = {passage.id for passage in within(ranked, tokens) or ranked[:1]}
        return replace(
            self,
            shared=[passage for passage in self.shared if passage.id in kept],
            own=[passage for passage in self.own if passage.id in kept],
        )

    def adding(self, passages: Iterable[Passage], note: str = "") -> "View":
        """With passages that the role has asked for."""
        shown, wanted = {passage.id for passage in self.passages}, {p.id: p for p in passages}
        own = [*(passage for passage in wanted.values() if passage.id not in shown), *self.own]
        return replace(self, own=own, needed={*self.needed, *wanted}, note=note)

    def text(self) -> str:
        if self.record is None:
            return ""
        parts = _block([*_lines(self.pinned, askers=True), *_lines(self.shared)])
        parts += [NOTHING if not self.record else WHOLE if self.whole else self.part, self.findings]
        return "\n".join(filter(None, [self.before, *parts, *_block(_lines(self.own)), self.note]))
