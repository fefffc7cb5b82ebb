"""What a Word paragraph takes from its style and its list, such as the number that Word puts before it."""

import re
from collections.abc import Iterator
from functools import cache

from verdict_court.evidence.markers import TICK_SIGNS, spelled
from verdict_court.evidence.parsers.office import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
LEVELS = 9
_NUMERALS = {
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "decimalZero": "01",
}
_WORDS = "Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve".split()
_TICKS = {**TICK_SIGNS, "\uf0fb": "✗"}
_SIGNS = dict(zip("\uf0a3\uf0b3\uf0b1\uf0b4\uf0b8\uf02d\uf0b0\uf0bb\uf0b9\uf06d", "≤≥±×÷−°≈≠µ", strict=True))


def value(element: Element | None, path: str) -> str | None:
    """The setting at a path such as `pPr/pStyle`."""
    found = None if element is None else element.find(_qualified(path))
    return None if found is None else found.get(f"{W}val", "")


@cache
def _qualified(path: str) -> str:
    return "/".join(f"{W}{name}" for name in path.split("/"))


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")


def symbol(character: str, font: str) -> str:
    """Symbol and Wingdings draw signs and ticks at codes that mean nothing in other fonts."""
    if font == "Symbol":
        return _SIGNS.get(character, chr(ord(character) & 0xFF) if "\uf020" <= character < "\uf040" else "")
    return _TICKS.get(character, "" if character >= "\ue000" else character)


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {style.get(f"{W}styleId"): style for style in root.iterchildren(f"{W}style")}
        self._found: dict[tuple[str | None, str], str | None] = {}

    def lineage(self, style_id: str | None) -> Iterator[str]:
        seen = set()
        while style_id and style_id in self._styles and style_id not in seen:
            yield style_id
            seen.add(style_id)
            style_id = value(self._styles[style_id], "basedOn")

    def setting(self, style_id: str | None, path: str) -> str | None:
        if (style_id, path) not in self._found:
            found = (value(self._styles[name], path) for name in self.lineage(style_id))
            self._found[style_id, path] = next((one for one in found if one is not None), None)
        return self._found[style_id, path]

    def of_paragraph(self, paragraph: Element, path: str) -> str | None:
        own = value(paragraph, path)
        return self.setting(value(paragraph, "pPr/pStyle"), path) if own is None else own

    def is_unseen(self, run: Element, paragraph_style: str | None) -> bool:
        """Hidden or struck out, by its own setting or by a style's."""
        own = {mark.tag: mark.get(f"{W}val", "") for marks in run.iterchildren(f"{W}rPr") for mark in marks}
        for name in ("vanish", "strike", "dstrike"):
            setting = own.get(f"{W}{name}")
            for style in (own.get(f"{W}rStyle"), paragraph_style):
                setting = self.setting(style, f"rPr/{name}") if setting is None and style else setting
            if is_on(setting):
                return True
        return False


class Numbering:
    """Counts the paragraphs of each list. Ask for each paragraph once, in order."""

    def __init__(self, root: Element | None, styles: Styles) -> None:
        parts = [] if root is None else list(root)
        self._styles = styles
        self._lists = {part.get(f"{W}numId"): part for part in parts if part.tag == f"{W}num"}
        self._kinds = {part.get(f"{W}abstractNumId"): part for part in parts if part.tag == f"{W}abstractNum"}
        self._counts: dict[Element, dict[int, int]] = {}
        self._restarts: dict[Element, dict[int, int]] = {}

    def marker(self, paragraph: Element) -> tuple[str, int | None]:
        """Its number or bullet, and its depth in its list."""
        numbered = self._lists.get(self._styles.of_paragraph(paragraph, "pPr/numPr/numId"))
        if numbered is None or (kind := self._kind(numbered)) is None:
            return "", None
        levels = {
            int(level.get(f"{W}ilvl", 0)): level
            for part in (kind, numbered)
            for level in part.iter(f"{W}lvl")
        }
        depth = self._depth(paragraph, levels)
        if depth not in levels:
            return "", None
        counts = self._count(numbered, kind, levels, depth)
        pattern = (value(levels[depth], "lvlText") or "")[:100]
        if value(levels[depth], "numFmt") == "bullet":
            return "☐" if pattern in ("☐", "□") else "☒" if _TICKS.get(pattern) == "☒" else "•", depth

        def numeral(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            form, count = value(levels.get(at), "numFmt") or "", counts.get(at, 0)
            if is_on(value(levels[depth], "isLgl")) and form != "decimalZero":
                return str(count)
            if form == "cardinalText" and 0 <= count < len(_WORDS):
                return _WORDS[count]
            return "" if form in ("none", "bullet") else spelled(count, _NUMERALS.get(form, "1"))

        return " ".join(re.sub(r"%([1-9])", numeral, pattern).split()), depth

    def _kind(self, numbered: Element) -> Element | None:
        kind = self._kinds.get(value(numbered, "abstractNumId"))
        if link := value(kind, "numStyleLink"):
            linked = self._lists.get(self._styles.setting(link, "pPr/numPr/numId"))
            return self._kinds.get(value(linked, "abstractNumId"))
        return kind

    def _depth(self, paragraph: Element, levels: dict[int, Element]) -> int:
        if (own := value(paragraph, "pPr/numPr/ilvl")) is not None:
            return int(own)
        by_style = {value(level, "pStyle"): depth for depth, level in levels.items()}
        for style in self._styles.lineage(value(paragraph, "pPr/pStyle")):
            if style in by_style:
                return by_style[style]
        return int(self._styles.of_paragraph(paragraph, "pPr/numPr/ilvl") or 0)

    def _count(
        self, numbered: Element, kind: Element, levels: dict[int, Element], depth: int
    ) -> dict[int, int]:
        """Lists of one kind share their counts, unless one says that it starts again."""
        counts = self._counts.setdefault(kind, {})
        if numbered not in self._restarts:
            self._restarts[numbered] = {
                int(override.get(f"{W}ilvl", 0)): int(start)
                for override in numbered.iterchildren(f"{W}lvlOverride")
                if (start := value(override, "startOverride"))
            }
        restarts = self._restarts[numbered]
        for at in range(min(depth + 1, LEVELS)):
            if at == depth and at in restarts:
                counts[at] = restarts.pop(at)
            elif at not in counts:
                counts[at] = restarts.pop(at, int(value(levels.get(at), "start") or 0))
            elif at == depth:
                counts[at] += 1
        for at in range(depth + 1, LEVELS):
            if depth < int(value(levels.get(at), "lvlRestart") or at):
                counts.pop(at, None)
        return counts
