"""Names for columns that SQL takes without quotes, in any script."""

import unicodedata
from itertools import count

# SQLite takes its other keywords as names, such as `plan` and `key`.
_KEYWORDS = frozenset(
    """add all alter and as autoincrement between case cast check collate commit constraint create
    current_date current_time current_timestamp default deferrable delete distinct drop else escape except
    exists false foreign from group having in index insert intersect into is isnull join limit not nothing
    notnull null oid on or order primary raise references returning row rowid select set table then to
    transaction true union unique update using values when where with""".split()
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
