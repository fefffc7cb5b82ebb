"""Names for columns that SQL takes without quotes, in any script."""

import unicodedata
from itertools import count

_KEYWORDS = frozenset(
    """abort action add after all alter always analyze and as asc attach autoincrement before begin between by
    cascade case cast check collate column commit conflict constraint create cross current current_date
    current_time current_timestamp database default deferrable deferred delete desc detach distinct do drop each
    else end escape except exclude exclusive exists explain fail false filter first following for foreign from
    full generated glob group groups having if ignore immediate in index indexed initially inner insert instead
    intersect into is isnull join key last left like limit match materialized natural no not nothing notnull null
    nulls of offset oid on or order others outer over partition plan pragma preceding primary query raise range
    recursive references regexp reindex release rename replace restrict returning right rollback row rowid rows
    savepoint select set table temp temporary then ties to transaction trigger true unbounded union unique update
    using vacuum values view virtual when where window with without""".split()
)
MAX_NAME_CHARS = 48


def sql_names(labels: list[str]) -> list[str]:
    names: dict[str, None] = {}
    repeats: dict[str, count[int]] = {}
    for number, label in enumerate(labels, 1):
        spelt = unicodedata.normalize("NFKC", label).lower().replace("%", " pct ").replace("#", " number ")
        words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in spelt).split()
        # The end of a stacked heading is what sets it apart from its neighbours.
        while len(words) > 1 and len("_".join(words)) > MAX_NAME_CHARS:
            del words[(len(words) - 1) // 2]
        stem = "_".join(words)[:MAX_NAME_CHARS] or f"column_{number}"
        stem = f"{stem}_value" if stem in _KEYWORDS else stem if stem[0].isalpha() else f"c_{stem}"
        name = stem
        while name in names:
            name = f"{stem}_{next(repeats.setdefault(stem, count(2)))}"
        names[name] = None
    return list(names)
