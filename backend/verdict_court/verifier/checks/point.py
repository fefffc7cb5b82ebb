"""One thing that a check looked at, and how two values are compared."""

from dataclasses import dataclass

from verdict_court.record.base import Frozen


@dataclass(frozen=True)
class Point:
    pointer: str
    flaw: str | None = None

    def before(self, index: int) -> bool:
        """Whether it is in one of the events before that one."""
        steps = self.pointer.split("/")
        return steps[1:2] == ["events"] and int(steps[2]) < index


def at(index: int, holds: object, flaw: str) -> Point:
    return Point(f"/events/{index}", None if holds else flaw)


def difference(given: object, expected: object) -> str | None:
    """The pointer to the first place where two JSON values differ, or None if they do not."""
    if isinstance(given, dict) and isinstance(expected, dict):
        if odd := sorted(given.keys() ^ expected.keys()):
            return f"/{odd[0].replace('~', '~0').replace('/', '~1')}"
        pairs = [(name, given[name], value) for name, value in expected.items()]
    elif isinstance(given, list) and isinstance(expected, list) and len(given) == len(expected):
        pairs = [(number, *pair) for number, pair in enumerate(zip(given, expected, strict=True))]
    else:
        return None if given == expected and isinstance(given, bool) == isinstance(expected, bool) else ""
    places = ((name, difference(one, other)) for name, one, other in pairs)
    return next((f"/{name}{place}" for name, place in places if place is not None), None)


def as_far_as(given: object, expected: object) -> object:
    """`expected`, less the members that `given` lacks."""
    if isinstance(given, dict) and isinstance(expected, dict):
        return {name: as_far_as(given[name], value) for name, value in expected.items() if name in given}
    if isinstance(given, list) and isinstance(expected, list) and len(given) == len(expected):
        return list(map(as_far_as, given, expected))
    return expected


def follows(index: int, given: Frozen, expected: Frozen, what: str, basis: str) -> Point:
    """An event's data against what code derives again. Only the time of deriving may differ."""
    place = difference(*(value.model_dump(mode="json", exclude={"timestamp"}) for value in (given, expected)))
    if place is None:
        return Point(f"/events/{index}")
    return Point(f"/events/{index}/data{place}", f"{what} does not follow from {basis}.")
