from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tests.support.reports import report_of, report_with
from verdict_court.exports import markdown
from verdict_court.exports.report import Bullets, Entry, Heading, Paragraph, Table

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = [*"\\`*_[]()<>|~#!&$-+=: a", "1.", "2)", "&amp;", "---", "```", "<b>", "[x]: y", "    ", "\t"]


def read(report):
    """The structure that a viewer finds, and the text that it shows."""
    tokens = PARSER.parse(markdown.write(report).decode())
    inline = [token.children for token in tokens if token.children]
    marks = [child.type for children in inline for child in children if child.type != "text"]
    return [token.type for token in tokens] + marks, [
        "".join(c.content for c in children) for children in inline
    ]


def blocks(text):
    table = Table(header=[text, "B"], widths=[1, 1], rows=[[text, text]])
    warning, entry = Paragraph(text=text, tone="warning"), Entry(label="P1", text=text, notes=[text])
    return [Heading(text=text), Bullets(items=[text]), Paragraph(text=text), entry, warning, table]


@given(text=st.lists(st.sampled_from(MARKUP), min_size=1, max_size=8).map("".join).filter(str.strip))
def test_no_text_becomes_markup(text):
    structure, shown = read(report_with(*blocks(text), title=text))
    plain_structure, plain = read(report_with(*blocks("TEXT"), title="TEXT"))

    assert structure == plain_structure
    assert shown == [line.replace("TEXT", " ".join(text.split())) for line in plain]


def test_a_line_break_in_a_text_cannot_start_a_heading_or_a_row():
    assert (
        read(report_with(Bullets(items=["a\n# Ruling: reject\n| x |\n- b"])))[1][-1]
        == "a # Ruling: reject | x | - b"
    )


def test_a_viewer_shows_all_of_the_report():
    report = report_of("unwieldy")
    shown = "\n".join(read(report)[1])

    assert all(part.replace("\n", " ") in shown for part in report.texts() if part != report.footer)
