"""What a run shows, for people."""

from collections.abc import Iterator, Sequence

from verdict_court.evals.attempts import Span
from verdict_court.evals.report import Report
from verdict_court.evals.scoring import Row, Share
from verdict_court.evals.targets import Signal

_BAR = 20
_FORMATS = {"share": ".0%", "score": ".3f", "tokens": ",.0f", "seconds": ".1f"}
_HEADINGS = (
    "System",
    "Right",
    "95%",
    "Opposite",
    "Undecided",
    "Decided yes/no",
    "Gold cited",
    "False none",
    "Brier",
    "Tokens",
    "Seconds",
)
_MARKS = {"state": "", "decision": "- ", "effect": "> "}


def as_text(report: Report) -> str:
    """The traces come first, so that the figures and the actions are what stays on the screen."""
    lines = []
    for miss in report.misses:
        given = miss.given or "no ruling"
        lines += [
            f"Trial {miss.trial_id}: {miss.case_id} expected {miss.expected}, got {given} ({miss.grade})"
        ]
        lines += [f"  {' '.join(miss.question.split())}", *_tree(miss.trace, 1), ""]
    lines += [f"Models: {', '.join(report.models)}", "", *comparison(report.rows), ""]
    for name, result in report.against.items():
        lines.append(
            f"Against {name}: the court alone was right on {result.wins}, and the baseline alone on {result.losses} "
            f"(p = {result.p_value:.2f})."
        )
    lines += [*[""] * bool(report.against), *_table([_gauge(signal) for signal in report.signals])]
    lines += ["", "Next actions", *(f"{n}. {action}" for n, action in enumerate(report.next_actions, 1))]
    return "\n".join(lines)


def comparison(rows: Sequence[Row]) -> list[str]:
    return _table([_HEADINGS, *map(_cells, rows)])


def _tree(spans: Sequence[Span], depth: int) -> Iterator[str]:
    for span in spans:
        yield f"{'  ' * depth}{_MARKS[span.kind]}{span.text}"
        yield from _tree(span.children, depth + 1)


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, cells, widths)).rstrip() for cells in rows]


def _range(interval: tuple[float, float] | None) -> str:
    return f"{interval[0] * 100:.0f}-{interval[1]:.0%}" if interval else ""


def _fraction(part: Share) -> str:
    return f"{part.count}/{part.n}"


def _cells(row: Row) -> list[str]:
    return [
        row.system,
        _fraction(row.right),
        _range(row.right.interval),
        *map(_fraction, (row.opposite, row.undecided, row.decided, row.gold_cited, row.false_none)),
        "" if row.brier is None else f"{row.brier:.3f}",
        f"{row.median_tokens:,.0f}",
        f"{row.median_seconds:.1f}",
    ]


def _gauge(signal: Signal) -> list[str]:
    """The bar runs to the value, and `|` stands at the target."""
    scale = 1 if signal.unit in ("share", "score") else 2 * signal.target
    filled, mark = (round(min(1, number / scale) * _BAR) for number in (signal.value, signal.target))
    bar, spec = ("#" * filled).ljust(_BAR, "."), _FORMATS[signal.unit]
    return [
        signal.name,
        f"[{bar[:mark]}|{bar[mark:]}]",
        f"{signal.value:{spec}}",
        _range(signal.interval),
        f"n={signal.n}",
        f"{'>=' if signal.direction == 'higher' else '<='} {signal.target:{spec}}",
        "met" if signal.met else "MISSED",
    ]
