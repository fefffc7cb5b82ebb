"""A web page's visible content, without its scripts and navigation."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from verdict_court.evidence.blocks import Block, Gap, Oversized, Piece
from verdict_court.evidence.characters import raised
from verdict_court.evidence.markers import TICKS, marker_in, spelled
from verdict_court.evidence.parsers.grids import Cell, grid_of, span, with_captions
from verdict_court.evidence.parsers.plain import read_plain
from verdict_court.evidence.parsers.running import PAGE_BREAK, running_once

MAX_TAGS = 1_000_000
QUOTED = ">"
"""In a mail, a piece's context has one of these for each quotation that it lies in."""

_UNSEEN = frozenset(
    {
        "head",
        "script",
        "style",
        "noscript",
        "template",
        "nav",
        "svg",
        "iframe",
        "object",
        "button",
        "datalist",
    }
    | {"del", "s", "strike", "annotation", "rt", "rp"}
)
_NAVIGATION_ROLES = frozenset({"navigation", "search", "banner", "contentinfo", "menu", "menubar"})
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_BLOCKS = _HEADINGS | (
    {"p", "div", "li", "ul", "ol", "dl", "dt", "dd", "blockquote", "pre", "hr", "address", "body", "center"}
    | {"section", "article", "main", "aside", "header", "footer", "figure", "figcaption", "form", "fieldset"}
    | {"table", "caption", "tr", "td", "th", "details", "summary"}
)
_HIDING_STYLE = re.compile(
    r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|color\s*:\s*transparent"
    r"|(?:opacity|font-size)\s*:\s*0(?:\.0+)?(?![\d.])|(?:left|top|text-indent)\s*:\s*-\d{4}"
    r"|text-decoration(?:-line)?\s*:[^;]{0,40}line-through|mso-hide\s*:\s*all)",
    re.IGNORECASE,
)
_PAGE_BREAK = re.compile(r"break-(?:before|after)\s*:\s*(?:always|page)", re.IGNORECASE)
_RAISED = re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE)
_LIST_STYLE = re.compile(r"list-style(?:-type)?\s*:\s*([\w-]+)")
_NUMERALS = {
    **{"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"},
    **{"lower-roman": "i", "upper-roman": "I"},
}
_NO_VALUE = ("hidden", "password", "submit", "button", "reset", "image", "file", "search")
_HIDING_CLASSES = frozenset({".sr-only", ".visually-hidden", ".mw-editsection", ".mw-jump-link"})
_PLAIN_SELECTOR = re.compile(r"[a-z]*[.#][\w-]+")
_MENU = re.compile(r"(?:^|[\s_-])(?:nav|navbar|navigation|menu|breadcrumbs?|catlinks)(?:$|[\s_-])")


def read_html(markup: str, mark_quotes: bool = False) -> Iterator[Piece]:
    if markup.count("<") > MAX_TAGS:
        raise Oversized(f"has more than the limit of {MAX_TAGS:,} tags. Send only the part that matters.")
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        page = document_fromstring(markup.encode(), parser)
    except etree.ParserError:
        return
    if parser.error_log.filter_from_fatals():
        yield Gap(
            "The markup is broken or nested too deeply, so the end of the page may be missing.",
            hides_text=True,
        )
    _drop_unseen(page)
    _write_form_values(page)
    _write_markers(page)
    for element in page.iter():
        if element.tag == "sup" or _RAISED.search(element.get("style", "")):
            for part in element.iter():
                part.text = raised(part.text or "")
    yield from with_captions(running_once(_pieces(page, mark_quotes)))


def _drop_unseen(page: HtmlElement) -> None:
    hiding = _HIDING_CLASSES.union(*(_hiding_selectors(style.text or "") for style in page.iter("style")))
    for element in [element for element in page.iterdescendants() if _is_unseen(element, hiding)]:
        is_struck = "line-through" in element.get("style", "")
        # Cells and struck items keep their places, or those after them would move up.
        keeps_place = element.tag in ("td", "th", "tr") or (element.tag == "li" and is_struck)
        spans = {name: element.get(name, "") for name in ("colspan", "rowspan")}
        element.clear(keep_tail=True)
        element.attrib.update({**spans, "data-unseen": ""})
        element.tag = element.tag if keeps_place else "span"


def _write_form_values(page: HtmlElement) -> None:
    """Puts each field's value where the field stands, which is beside its label."""
    for field in list(page.iter("input", "select", "textarea")):
        kind = field.get("type", "").lower()
        if kind in ("checkbox", "radio"):
            shown = "☐" if field.get("checked") is None else "☒"
        elif field.tag == "select":
            options = list(field.iter("option"))
            chosen = [option for option in options if option.get("selected") is not None]
            shown = ", ".join(map(_text, chosen or options[: field.get("multiple") is None]))
        else:
            shown = "" if kind in _NO_VALUE else field.get("value") or _text(field) or "[left blank]"
        del field[:]
        field.tag, field.text = "output", f" {shown} "
    _join_labels(page)


def _join_labels(page: HtmlElement) -> None:
    """A label in a block of its own would otherwise be a passage apart from its value."""
    fields = {field.get("id"): field for field in page.iter("output") if field.get("id")}
    for label in list(page.iter("label", "dt")):
        after = next((one for one in label.itersiblings() if one.tag != "br"), None)
        value = fields.get(label.get("for"))
        if value is None and after is not None and not (label.tail or "").strip():
            value = after if after.tag == "dd" else next(after.iter("output"), None)
        if value is None or label.find(".//output") is not None or not (name := _text(label).rstrip(":")):
            continue
        first = next((part for part in value.iter() if (part.text or "").strip()), None)
        if (
            first is None
            or value.find(".//li") is not None
            or next(label.iterancestors("td", "th"), None) is not None
        ):
            continue
        shown = first.text or ""
        if shown.strip() not in TICKS:
            first.text = f" {name}: {shown}"
        elif label.get("for") in fields:
            first.text = f"{shown}{name} "
        else:
            continue
        label.clear(keep_tail=True)


def _write_markers(page: HtmlElement) -> None:
    """Gives each list item the number or bullet that a browser would draw."""
    for items in page.iter("ol", "ul"):
        style = _LIST_STYLE.search(items.get("style", ""))
        form = _NUMERALS.get(style[1], style[1]) if style else items.get("type", "1")
        step = 1 if items.get("reversed") is None else -1
        number = _whole(items.get("start"), 1 if step > 0 else len(items.findall("li")))
        for item in items.iterchildren("li"):
            number = _whole(item.get("value"), number)
            is_numbered = items.tag == "ol" and form != "none"
            item.set("data-marker", f"{spelled(number, form)}." if is_numbered else "•")
            number += step


def _whole(written: str | None, otherwise: int) -> int:
    return int(written) if written and written.isdecimal() and len(written) < 9 else otherwise


def _hiding_selectors(sheet: str) -> Iterator[str]:
    """The lone classes and ids that a style sheet hides. Rules under `@media` hold only sometimes."""
    depth, selectors = 0, ""
    for part in re.finditer(r"([^{}]*)([{}]|$)", sheet):
        if part[2] == "{":
            depth, selectors = depth + 1, part[1].rpartition("*/")[2]
            continue
        if depth == 1 and _HIDING_STYLE.search(part[1]):
            yield from filter(_PLAIN_SELECTOR.fullmatch, map(str.strip, selectors.split(",")))
        depth = max(depth - 1, 0)


def _is_unseen(element: HtmlElement, hiding: frozenset[str]) -> bool:
    if element.tag in _UNSEEN or (element.tag in ("ul", "ol") and _is_menu(element)):
        return True
    if not element.attrib or element.tag == "body":
        return False
    selectors = [f"#{element.get('id')}", *(f".{name}" for name in element.get("class", "").split())]
    selectors += [f"{element.tag!s}{selector}" for selector in selectors]
    return (
        element.get("hidden") not in (None, "until-found")
        or element.get("aria-hidden") == "true"
        or element.get("role") in _NAVIGATION_ROLES
        or bool(_HIDING_STYLE.search(element.get("style", "")))
        or not hiding.isdisjoint(selectors)
    )


def _is_menu(items: HtmlElement) -> bool:
    """A list of nothing but links, in the page's header or footer or in something named as a menu."""
    around = [items, *islice(items.iterancestors(), 4)]
    if not any(part.tag in ("header", "footer") or _MENU.search(part.get("class", "")) for part in around):
        return False
    return not any(word.isalnum() for text in items.xpath(".//text()[not(ancestor::a)]") for word in text)


def _pieces(page: HtmlElement, mark_quotes: bool) -> Iterator[Piece]:
    tables = count(1)
    words: list[str] = []
    marker, depth, quotes = "", 0, 0
    walk = etree.iterwalk(page, events=("start", "end"))
    for event, element in walk:
        tag, context = element.tag, QUOTED * quotes
        if tag in _BLOCKS:
            text, words = "".join(words), []
            if text.strip():
                yield from _paragraphs(text, context, marker, depth)
                marker = ""
        step = 1 if event == "start" else -1
        depth += step * (tag in ("ul", "ol"))
        quotes += step * (mark_quotes and tag == "blockquote")
        marker = (element.get("data-marker", "•") if event == "start" else "") if tag == "li" else marker
        if event == "end":
            words.append(_collapsed(element.tail))
            continue
        if _PAGE_BREAK.search(element.get("style", "")):
            yield PAGE_BREAK
        if tag in _HEADINGS:
            if heading := _text(element):
                marker = marker.strip("•")
                text = f"{marker} {heading}".strip()
                yield Block("heading", text, marker=marker, depth=int(tag[1]), context=context)
            marker = ""
        elif tag == "pre":
            yield from _paragraphs(element.text_content(), context)
        elif tag == "table" and _holds_data(element):
            caption = " ".join(map(_text, element.iter("caption")))
            yield from [Block("prose", caption, context=context)] if caption else []
            hidden = len(element.findall(".//tr[@data-unseen]"))
            grid = grid_of(_rows(element), f"table {next(tables)}")
            yield replace(grid, caption=caption, hidden_rows=hidden, context=context)
        else:
            words.append("\n" if tag == "br" else _collapsed(element.text))
            continue
        walk.skip_subtree()
    yield from _paragraphs("".join(words), "")


def _paragraphs(text: str, context: str, marker: str = "", depth: int | None = None) -> Iterator[Piece]:
    for piece in read_plain(text) if "\n" in text.strip() else [Block("prose", text.strip())]:
        if not isinstance(piece, Block):
            yield replace(piece, context=context)
        elif piece.text:
            # An item may be numbered by hand, in a list that draws no marker or a bullet.
            marker = "" if marker == "•" and marker_in(piece.text) else marker
            own = f"{marker} {piece.text}".strip()
            yield Block("prose", own, marker=marker, depth=depth if marker else piece.depth, context=context)
            marker = ""


def _collapsed(text: str | None) -> str:
    return re.sub(r"\s+", " ", text or "")


def _text(element: HtmlElement) -> str:
    for inner in element.iterdescendants("br", *_BLOCKS):
        inner.text = f" {inner.attrib.pop('data-marker', '')} {inner.text or ''}"
        inner.tail = f" {inner.tail or ''}"
    return _collapsed(element.text_content()).strip()


def _holds_data(table: HtmlElement) -> bool:
    """Emails and old pages use tables for layout."""
    is_frame = next(table.iterdescendants("table", *_HEADINGS), None) is not None
    has_columns = any(len(row) > 1 for row in table.iter("tr"))
    return has_columns and not is_frame and table.get("role") != "presentation"


def _rows(table: HtmlElement) -> Iterator[tuple[list[Cell], bool | None]]:
    marks_headers = table.find(".//th") is not None
    feet = dict.fromkeys(row for foot in table.iter("tfoot") for row in foot.iter("tr"))
    for row in [*(row for row in table.iter("tr") if row not in feet), *feet]:
        own = [(cell, _text(cell)) for cell in row.iterchildren("td", "th")]
        is_header = len(own) > 1 and all(cell.tag == "th" or not text for cell, text in own)
        is_header = is_header or (len(own) > 1 and next(row.iterancestors("thead"), None) is not None)
        cells = [Cell(text, span(cell.get("colspan")), span(cell.get("rowspan"))) for cell, text in own]
        yield cells, is_header if marks_headers else is_header or None
