"""Finds the passages that bear on a question."""

import heapq
import json
import re
import sqlite3
import threading
import weakref
from collections.abc import Sequence
from dataclasses import dataclass

from verdict_court.evidence.terms import match_expression, terms
from verdict_court.record.exhibits import Passage

_TOKENIZER = "porter unicode61 remove_diacritics 2 categories 'L* N* Co M*'"
_NOT_A_SECTION = re.compile(r"https?://\S+|\b(?:page|line|paragraph|table|row) \d+|^sheet |\bheading$")
SECTION_WEIGHT = 0.3
FRAGMENT_WEIGHT = 0.4
"""A bare heading matches well because it is short, and proves nothing."""
REPEAT_WEIGHT = 0.6
ALIKE = 0.6
"""The share of their words, figures aside, that makes two passages near-duplicates."""
MAX_CANDIDATES = 10_000
MAX_FAMILIES = 100


@dataclass
class _Family:
    """Passages of one exhibit that say nearly the same."""

    exhibit_id: str
    words: frozenset[str]
    size: int = 0


class PassageIndex:
    """BM25 over an SQLite FTS5 table in memory. Usable from any thread."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        first_of_each: dict[tuple[str, str, str], Passage] = {}
        for passage in passages:
            section = _NOT_A_SECTION.sub("", passage.locator)
            first_of_each.setdefault((passage.exhibit_id, section, passage.text), passage)
        self._passages = list(first_of_each.values())
        self._lock = threading.Lock()
        self._found: dict[tuple[str, int], list[Passage]] = {}
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._database.execute(
            f'CREATE VIRTUAL TABLE passages USING fts5(text, section, tokenize="{_TOKENIZER}")'
        )
        with self._database:
            self._database.executemany(
                "INSERT INTO passages (rowid, text, section) VALUES (?, ?, ?)",
                (
                    (number, " ".join(terms(text)), " ".join(terms(section)))
                    for number, (_, section, text) in enumerate(first_of_each)
                ),
            )

    def search(self, query: str, limit: int) -> list[Passage]:
        """Best first. A passage that shares no word with the query is never returned."""
        if (query, limit) not in self._found:
            self._found[query, limit] = self._search(query, limit)
        return list(self._found[query, limit])

    def _search(self, query: str, limit: int) -> list[Passage]:
        expression = match_expression(query)
        if not expression or limit <= 0:
            return []
        with self._lock:
            # One row: sqlite3 gives up the GIL for each, and a busy process is slow to get it back.
            [rows] = self._database.execute(
                "SELECT json_group_array(json_array(rowid, score, text)) FROM ("
                "SELECT rowid, -bm25(passages, 1, ?) AS score, text FROM passages WHERE passages MATCH ? "
                "ORDER BY score DESC, rowid LIMIT ?)",
                (SECTION_WEIGHT, expression, MAX_CANDIDATES),
            ).fetchone()
        matches = sorted(json.loads(rows), key=lambda match: (-match[1], match[0]))
        best: list[tuple[float, int]] = []
        families: list[_Family] = []
        for number, score, indexed in matches:
            # Weights only lower a score, so nothing further down can get in.
            if len(best) == limit and score <= best[0][0]:
                break
            weight = _weight(self._passages[number], indexed.split(), families)
            (heapq.heappush if len(best) < limit else heapq.heappushpop)(best, (score * weight, -number))
        return [self._passages[-number] for _, number in sorted(best, reverse=True)]


def _is_fragment(passage: Passage, words: Sequence[str]) -> bool:
    return len(words) < 5 and not any(word[0].isdigit() for word in words) and passage.text[-1:].isalnum()


def is_fragment(passage: Passage) -> bool:
    """A few words with no figure and no full stop, as a heading is."""
    return _is_fragment(passage, terms(passage.text))


def _weight(passage: Passage, words: list[str], families: list[_Family]) -> float:
    """Lower for fragments, and for each near-duplicate after the second. Counts it into its family."""
    wording = frozenset(word for word in words if not word[0].isdigit())
    family = next((family for family in families if _is_alike(family, passage.exhibit_id, wording)), None)
    if family is None:
        family = _Family(passage.exhibit_id, wording)
        if len(families) < MAX_FAMILIES:
            families.append(family)
    family.size += 1
    return (FRAGMENT_WEIGHT if _is_fragment(passage, words) else 1) * REPEAT_WEIGHT ** max(family.size - 2, 0)


def _is_alike(family: _Family, exhibit_id: str, wording: frozenset[str]) -> bool:
    shared = len(family.words & wording)
    return family.exhibit_id == exhibit_id and shared >= ALIKE * max(len(family.words), len(wording))
