import pytest

from tests.support.documents import make_odt, read, texts, with_part
from verdict_court.record.errors import BadInput


def style(name, settings):
    return f'<style:style style:name="{name}" style:family="text"><style:text-properties {settings}/></style:style>'


def test_a_comment_and_a_footnote_are_kept_out_of_the_sentence():
    body = (
        "<text:p>The deposit is <office:annotation><dc:creator>Ann</dc:creator><dc:date>2026-01-01</dc:date>"
        "<text:p>We can pay $5,000.</text:p></office:annotation>$9,000"
        '<text:note text:id="n" text:note-class="footnote"><text:note-citation>1</text:note-citation>'
        "<text:note-body><text:p>Before tax.</text:p></text:note-body></text:note></text:p>"
    )
    assert texts("a.odt", make_odt(body)) == [
        "The deposit is $9,000[1]",
        "[Footnote 1 on “The deposit is $9,000”] Before tax.",
        "[Comment by Ann on “The deposit is $9,000[1]”] We can pay $5,000.",
    ]


def test_struck_hidden_and_deleted_words_are_left_out():
    styles = (
        style("S", 'style:text-line-through-style="solid"')
        + style("H", 'text:display="none"')
        + style("R", 'style:text-position="super 58%"')
    )
    body = (
        '<text:tracked-changes><text:changed-region text:id="c"><text:deletion><text:p>$10</text:p>'
        '</text:deletion></text:changed-region></text:tracked-changes><text:p>It is <text:change text:change-id="c"/>'
        '<text:span text:style-name="S">$20</text:span><text:span text:style-name="H">$30</text:span>$40 a m'
        '<text:span text:style-name="R">2</text:span>.</text:p>'
        '<text:section text:name="a" text:display="none"><text:p>Old terms.</text:p></text:section>'
    )
    assert texts("a.odt", make_odt(body, styles)) == ["It is $40 a m²."]


def test_lists_tables_and_ticks_are_read():
    def cells(*words):
        return "".join(f"<table:table-cell><text:p>{word}</text:p></table:table-cell>" for word in words)

    numbers = (
        '<text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="a"'
        ' style:num-prefix="(" style:num-suffix=")"/></text:list-style>'
    )
    items = "".join(
        f"<text:list-item><text:p>{item}</text:p></text:list-item>" for item in ("flood;", "theft.")
    )
    rows = "".join(
        f"<table:table-row>{cells(*row)}</table:table-row>"
        for row in (("Item", "2025", "2026"), ("Rent", "$7", "$8"))
    )
    body = (
        '<office:forms><form:form><form:checkbox form:id="c" form:label="No" form:current-state="checked"/>'
        "</form:form></office:forms>"
        f'<text:p>We do not cover:</text:p><text:list text:style-name="L">{items}</text:list>'
        f"<table:table>{rows}</table:table>"
        '<text:p>Guarantee:<draw:control draw:control="c"/></text:p>'
    )
    assert texts("a.odt", make_odt(body, numbers)) == [
        "We do not cover: (a) flood; (b) theft.",
        "Item: Rent; 2025: $7; 2026: $8",
        "Guarantee: ☒ No",
    ]


def test_a_locked_file_is_refused_as_such():
    locked = with_part(make_odt(""), "META-INF/manifest.xml", [b"<manifest><encryption-data/></manifest>"])
    with pytest.raises(BadInput, match="password-protected"):
        read("a.odt", locked)
