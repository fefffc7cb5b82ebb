"""A web page's visible content, without its scripts and navigation."""

import re
from collections.abc import Iterator
from itertools import count, islice

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from verdict_court.evidence.blocks import Block, Gap, Oversized, Piece, Row
from verdict_court.evidence.characters import raised
from verdict_court.evidence.parsers.plain import read_plain
from verdict_court.evidence.tables import row_blocks

MAX_TAGS = 1_000_000
MAX_SPAN = 50

_UNSEEN = frozenset(
    {"head", "script", "style", "noscript", "template", "nav", "svg", "iframe", "object", "button", "select"}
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
    r"|(?:opacity|font-size)\s*:\s*0(?:\.0+)?(?![\d.])|(?:left|top|text-indent)\s*:\s*-\d{4})",
    re.IGNORECASE,
)
_HIDING_CLASSES = frozenset({".sr-only", ".visually-hidden", ".mw-editsection", ".mw-jump-link"})
_PLAIN_SELECTOR = re.compile(r"[.#][\w-]+")
_MENU = re.compile(r"(?:^|[\s_-])(?:nav|navbar|navigation|menu|breadcrumbs?|catlinks)(?:$|[\s_-])")


def read_html(markup: str) -> Iterator[Piece]:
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
    for superscript in page.iter("sup"):
        for part in superscript.iter():
            part.text = raised(part.text or "")
    yield from _blocks(page)


def _drop_unseen(page: HtmlElement) -> None:
    hiding = _HIDING_CLASSES.union(*(_hiding_selectors(style.text or "") for style in page.iter("style")))
    for element in [element for element in page.iterdescendants() if _is_unseen(element, hiding)]:
        element.clear(keep_tail=True)
        element.tag = "td" if element.tag in ("td", "th") else "span"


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


def _blocks(page: HtmlElement) -> Iterator[Block]:
    tables = count(1)
    words: list[str] = []
    walk = etree.iterwalk(page, events=("start", "end"))
    for event, element in walk:
        if element.tag in _BLOCKS:
            yield from _paragraphs("".join(words))
            words = []
        if event == "end":
            words.append(_collapsed(element.tail))
        elif element.tag in _HEADINGS:
            if heading := _text(element):
                yield Block("heading", heading)
            walk.skip_subtree()
        elif element.tag == "pre":
            yield from _paragraphs(element.text_content())
            walk.skip_subtree()
        elif element.tag == "table" and _holds_data(element):
            yield from (Block("prose", _text(caption)) for caption in element.iter("caption"))
            yield from row_blocks(list(_rows(element, next(tables))))
            walk.skip_subtree()
        else:
            words.append("\n" if element.tag == "br" else _collapsed(element.text))
    yield from _paragraphs("".join(words))


def _paragraphs(text: str) -> Iterator[Block]:
    if text.strip():
        yield from (Block(block.kind, block.text) for block in read_plain(text))


def _collapsed(text: str | None) -> str:
    return re.sub(r"\s+", " ", text or "")


def _text(element: HtmlElement) -> str:
    for inner in element.iterdescendants("br", *_BLOCKS):
        inner.text, inner.tail = f" {inner.text or ''}", f" {inner.tail or ''}"
    return _collapsed(element.text_content()).strip()


def _holds_data(table: HtmlElement) -> bool:
    """Emails and old pages use tables for layout."""
    is_frame = next(table.iterdescendants("table", *_HEADINGS), None) is not None
    has_cells = next(table.iterdescendants("td", "th"), None) is not None
    return has_cells and not is_frame and table.get("role") != "presentation"


def _rows(table: HtmlElement, table_number: int) -> Iterator[Row]:
    marks_headers = table.find(".//th") is not None
    from_above: dict[int, tuple[str, int]] = {}
    for number, row in enumerate(table.iter("tr"), 1):
        from_above = {column: held for column, held in from_above.items() if held[1] >= number}
        cells = {column: text for column, (text, _) in from_above.items()}
        own = [(cell, _text(cell)) for cell in row.iterchildren("td", "th")]
        is_header = len(own) > 1 and all(cell.tag == "th" or not text for cell, text in own)
        column = 0
        for cell, text in own:
            while column in cells:
                column += 1
            for offset in range(_span(cell, "colspan") if column < MAX_SPAN else 1):
                cells[column] = text if is_header or not offset else ""
                if column < MAX_SPAN:
                    from_above[column] = (cells[column], number + _span(cell, "rowspan") - 1)
                column += 1
        if held := {column: cells[column] for column in sorted(cells) if cells[column]}:
            yield Row(f"table {table_number}, row {number}", held, is_header if marks_headers else None)


def _span(cell: HtmlElement, attribute: str) -> int:
    span = cell.get(attribute, "").strip()[:4]
    return min(max(int(span), 1), MAX_SPAN) if span.isdecimal() else 1
