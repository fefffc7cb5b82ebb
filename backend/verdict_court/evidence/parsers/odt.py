"""ODT, through anydoc. What that would run into the text (comments, hidden words) is dealt with first."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import count

import anydoc
from lxml import etree

from verdict_court.evidence.blocks import (
    END_OF_SECTION,
    Block,
    Oversized,
    Piece,
    comment,
    footnote,
    marked_prose,
    phrase_at,
    unread_pictures,
)
from verdict_court.evidence.characters import raised
from verdict_court.evidence.markers import spelled
from verdict_court.evidence.parsers.grids import Cell, cell_text, grid_of, with_captions
from verdict_court.evidence.parsers.office import Element, checked_archive, open_document
from verdict_court.evidence.parsers.running import PAGE_NUMBER

_NUMERALS = {"lower_alpha": "a", "upper_alpha": "A", "lower_roman": "i", "upper_roman": "I"}
# Stands in the text for a comment, so that the comment is given beside its paragraph.
_COMMENT_MARK = re.compile("\U000f0000(\\d+)\U000f0001")


def read_odt(data: bytes) -> Iterator[Piece]:
    with checked_archive(data, "an ODT file") as file, zipfile.ZipFile(file) as archive:
        content, styles = open_document(archive)
        _apply_styles(content, [*styles.iterfind("{*}styles/{*}style"), *content.iter("{*}style")])
        _apply_styles(styles, list(styles.iter("{*}style")))
        _write_form_values(content)
        comments = _take_comments(content)
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as changed:
            changed.writestr("content.xml", etree.tostring(content))
            for name in set(archive.namelist()) - {"content.xml"}:
                if name.endswith((".xml", "mimetype")):
                    changed.writestr(name, archive.read(name))
        try:
            document = anydoc.to_document(packed.getvalue(), "odt")
        except anydoc.ResourceLimitError:
            raise Oversized("is too large or too deeply nested. Send only the part that matters.") from None
        yield from with_captions(_Reader(document, comments).pieces(document.blocks))
        yield END_OF_SECTION
        yield from _margins(styles)
        yield from unread_pictures(
            len(content.xpath("//*[*[local-name()='image' or local-name()='object']]"))
        )


def _name(element: Element) -> str:
    return etree.QName(element).localname


def _attributes(element: Element) -> dict[str, str]:
    return {key.rpartition("}")[2]: setting for key, setting in element.items()}


def _replace(element: Element, text: str) -> None:
    element.clear(keep_tail=True)
    element.tag, element.text = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}span", text


def _apply_styles(root: Element, styles: list[Element]) -> None:
    """Drops hidden and struck-out text, and raises superscripts."""
    own = {
        _attributes(style).get("name"): _attributes(style)
        | {
            key: setting
            for part in style.iterfind("{*}text-properties")
            for key, setting in _attributes(part).items()
        }
        for style in styles
    }

    def look(name: str | None, steps: int = 20) -> dict[str, str]:
        if name is None or name not in own or not steps:
            return {}
        return look(own[name].get("parent-style-name"), steps - 1) | own[name]

    def apply(element: Element, around: dict[str, str]) -> None:
        is_text = _name(element) in ("p", "h", "span")
        style = around | look(_attributes(element).get("style-name")) if is_text else around
        is_unseen = style.get("display") == "none" or style.get("text-line-through-style", "none") != "none"
        is_raised = re.match(r"super|[1-9]", style.get("text-position", ""))

        def seen(text: str | None) -> str | None:
            return None if is_unseen or not text else raised(text) if is_raised else text

        element.text = seen(element.text)
        for child in element:
            child.tail = seen(child.tail)
            apply(child, {} if _name(child) in ("annotation", "note-body") else style)

    for element in list(root.iter("{*}section", "{*}hidden-text", "{*}table-of-content")):
        settings = _attributes(element)
        if (
            settings.get("display") == "none"
            or settings.get("is-hidden") == "true"
            or _name(element) == "table-of-content"
        ):
            _replace(element, "")
    apply(root, {})


def _write_form_values(content: Element) -> None:
    controls = {
        _attributes(control).get("id"): control for form in content.iter("{*}form") for control in form
    }
    for field in list(content.iter("{*}fieldmark")):
        params = {(param := _attributes(part)).get("name"): param.get("value") for part in field}
        if _attributes(field).get("type", "").endswith("FORMCHECKBOX"):
            _replace(field, " ☒ " if params.get("Checkbox_Checked") == "true" else " ☐ ")
    for shown in list(content.iter("{*}control")):
        if (control := controls.get(_attributes(shown).get("control"))) is None:
            continue
        settings = _attributes(control)
        if _name(control) in ("checkbox", "radio"):
            is_ticked = (
                settings.get("current-state") == "checked" or settings.get("current-selected") == "true"
            )
            _replace(shown, f" {'☒' if is_ticked else '☐'} {settings.get('label', '')} ")
        else:
            options = [
                option for option in map(_attributes, control) if option.get("current-selected") == "true"
            ]
            chosen = ", ".join(option.get("label", "") for option in options)
            typed = settings.get("current-value") or settings.get("label")
            _replace(shown, f" {chosen or typed or '[left blank]'} ")


def _take_comments(content: Element) -> list[tuple[str, str]]:
    """Each one's author and words."""
    comments: list[tuple[str, str]] = []
    for note in list(content.iter("{*}annotation")):
        words = "\n".join(map(_words, note.iter("{*}p")))
        author = note.findtext("{*}creator", "")
        _replace(note, f"\U000f0000{len(comments)}\U000f0001")
        comments.append((author, words))
    return comments


def _words(paragraph: Element) -> str:
    for gap in paragraph.iter("{*}s", "{*}tab", "{*}line-break"):
        gap.text = " "
    return "".join(paragraph.itertext()).strip()


def _margins(styles: Element) -> Iterator[Block]:
    for kind in ("header", "footer"):
        margins = [
            part
            for part in styles.iterfind(f".//{{*}}master-page/{{*}}{kind}")
            if _attributes(part).get("display") != "false"
        ]
        lines = dict.fromkeys(_words(paragraph) for part in margins for paragraph in part.iter("{*}p"))
        yield from (Block("prose", line, f"page {kind}") for line in lines if not PAGE_NUMBER.fullmatch(line))


def _is_bold(cell: anydoc.Cell) -> bool:
    return all(inline.style.bold for block in cell.blocks for inline in block.content or [] if inline.style)


class _Reader:
    def __init__(self, document: anydoc.Document, comments: list[tuple[str, str]]) -> None:
        self._notes = {note.id: note for note in document.notes}
        self._comments = dict(enumerate(comments))
        self._tables, self._note_numbers = count(1), count(1)

    def pieces(self, blocks: list[anydoc.Block], marker: str = "", depth: int = -1) -> Iterator[Piece]:
        """The first block gets the marker."""
        for block in blocks:
            if block.list:
                yield from self._items(block.list, depth + 1)
            elif block.table:
                yield from self._table(block.table)
            elif block.blocks:
                yield from self.pieces(block.blocks)
            else:
                beside: list[Piece] = []
                marked = block.text or self._words(block.content or [], beside)
                text = _COMMENT_MARK.sub("", marked).strip()
                if text and block.kind == "heading":
                    yield Block("heading", f"{marker} {text}".strip(), marker=marker, depth=block.level)
                elif text:
                    yield marked_prose(text, marker, depth)
                yield from beside
                for mark in _COMMENT_MARK.finditer(marked):
                    if remark := self._comments.pop(int(mark[1]), None):
                        about = _COMMENT_MARK.sub("", phrase_at(marked, mark.start()))
                        yield comment(remark[1], author=remark[0], about=about)
            marker = ""

    def _items(self, items: anydoc.List, depth: int) -> Iterator[Piece]:
        for number, item in enumerate(items.items, items.start):
            plain = (
                "•" if items.marker == "bullet" else f"{spelled(number, _NUMERALS.get(items.marker, '1'))}."
            )
            yield from self.pieces(item.blocks, (item.marker_label or plain).strip(), depth)

    def _words(self, inlines: list[anydoc.Inline], beside: list[Piece]) -> str:
        text = ""
        for inline in inlines:
            if inline.kind == "note_ref" and (note := self._notes.pop(inline.note_id or "", None)):
                number = next(self._note_numbers)
                words = cell_text(self.pieces(note.blocks), beside)
                beside.append(footnote(note.kind, number, words, _COMMENT_MARK.sub("", text)))
                text += f"[{number}]"
            elif inline.kind == "checkbox":
                text += " ☒ " if inline.checked else " ☐ "
            elif inline.kind == "line_break":
                text += "\n"
            else:
                text += inline.text or self._words(inline.content or [], beside)
        return text

    def _table(self, table: anydoc.Table) -> Iterator[Piece]:
        rows = [[slot.cell for slot in row if slot.cell] for row in table.grid]
        if all(len(row) < 2 for row in rows):
            yield from (piece for row in rows for cell in row for piece in self.pieces(cell.blocks))
            return
        place = f"table {next(self._tables)}"
        beside: list[Piece] = []

        def laid(cell: anydoc.Cell) -> Cell:
            text = cell_text(self.pieces(cell.blocks), beside)
            return Cell(text, cell.col_span, cell.row_span, _is_bold(cell))

        yield grid_of([(list(map(laid, row)), None) for row in rows], place)
        yield from beside
