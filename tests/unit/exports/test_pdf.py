import logging

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.records import LONG_URL, SCRIPTS
from tests.support.reports import pdf_pages, report_of, report_with, wordy_report
from verdict_court.exports import pdf
from verdict_court.exports.lines import Run, wrap
from verdict_court.exports.report import Banner, Entry, Paragraph, Table

MARGIN = 22 / 25.4 * 72


def glyphs(content):
    """Each character that is drawn, with its page and its box."""
    for number, page in enumerate(pypdfium2.PdfDocument(content)):
        text = page.get_textpage()
        for index in range(text.count_chars()):
            if (character := chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))).strip():
                yield character, number, text.get_charbox(index)


def assert_on_the_page(content):
    for character, page, (left, bottom, right, top) in glyphs(content):
        assert MARGIN - 3 < left <= right < 595.3 - MARGIN + 3, (character, page)
        # The footer stands in the bottom margin, and nothing else may.
        assert top < 842 - MARGIN + 3 and (bottom > MARGIN - 3 or top < 42), (character, page)


def test_every_script_a_long_plan_and_a_long_url_are_drawn_whole_and_on_the_page(caplog):
    report = report_of("unwieldy")
    with caplog.at_level(logging.WARNING):
        content = pdf.write(report)
    pages = pdf_pages(content)
    squeezed = "".join("".join(pages).split())

    assert not caplog.records
    assert_on_the_page(content)
    assert set(SCRIPTS) - {" "} <= {
        c for c, page, (left, _, right, _) in glyphs(content) if right > left and not page
    }
    assert LONG_URL in squeezed
    assert all(f"w{number}x" in squeezed for number in range(300)) and "Theveryend." in squeezed
    assert "<script>alert(1)</script>" in squeezed and "{nb}" in squeezed
    assert "[U+182E]" in squeezed and squeezed.count("[U+") == squeezed.count("[U+182E]")
    for number, page in enumerate(pages, 1):
        assert f"Page {number}" in page and report.result.record_hash in page


def test_page_one_is_the_memo_in_the_domains_colour_and_the_sections_are_bookmarked():
    content = pdf.write(wordy_report().model_copy(update={"colour": "#1F6B4F"}))
    first, second, *_ = pdf_pages(content)
    document = pypdfium2.PdfDocument(content)

    assert all(part in first for part in ("Proceed, on conditions", "Why", "Conditions", "Next steps"))
    assert second.startswith("The plan")
    assert document[0].render(0.5).to_pil().getpixel((100, 2))[:3] == (0x1F, 0x6B, 0x4F)
    assert {"Why", "Votes", "Cited passages"} <= {bookmark.get_title() for bookmark in document.get_toc()}


def test_a_cell_a_banner_and_an_entry_may_each_be_taller_than_a_page():
    def long(mark):
        return " ".join(f"{mark}{number}" for number in range(900))

    table = Table(header=["One", "Two"], widths=[1, 1], rows=[[long("c"), "beside"], ["after", ""]])
    banner = Banner(headline="Proceed", subject=long("b"), standing="")
    content = pdf.write(report_with(banner, table, Entry(label="E12.12345", text=long("e"))))

    assert_on_the_page(content)
    assert {*long("b").split(), *long("c").split(), *long("e").split()} <= set(
        " ".join(pdf_pages(content)).split()
    )


def test_text_that_follows_another_script_is_drawn_in_its_own_font():
    table = Table(header=["A", "B"], widths=[1, 1], rows=[["涨价", "short"]])
    content = pdf.write(
        report_with(table, Entry(label="P1", text="Sustained. هل يجب أن نرفع الأسعار 2024 العام"))
    )

    assert all(word in pdf_pages(content)[0] for word in ("涨价", "short", "Sustained", "2024"))


@settings(max_examples=8)
@given(text=st.text(st.characters(), max_size=150))
def test_any_text_stays_on_the_page(text):
    table = Table(header=[text, "B"], widths=[1, 5], rows=[[text, text]])

    assert_on_the_page(pdf.write(report_with(Paragraph(text=text, tone="warning"), table, title=text)))


@given(text=st.text("ab 1,。（涨价مرเก\u0301\u200c", max_size=60), width=st.integers(6, 30))
def test_lines_lose_nothing_and_fit(text, width):
    def measure(piece):
        return sum(map(str.isalnum, piece)) + piece.count(" ")

    lines = ["".join(run.text for run in line.runs) for line in wrap(text, width, measure)]

    assert sorted("".join(lines).replace(" ", "")) == sorted(text.replace(" ", ""))
    assert all(measure(line) <= width for line in lines)


def test_chinese_breaks_between_characters_but_not_inside_a_figure_or_before_a_comma():
    lines = [line.runs[0].text for line in wrap("增加180,000美元的收入和利润，但是", 8, len)]

    assert lines == ["增加", "180,000美", "元的收入和利润，", "但是"]


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("He said so: نرفع 15 هذا today", ["He said so: ", " هذا", "15", "نرفع ", " today"]),
        ("For. نرفع الأسعار 15 هذا", [" هذا", "15", ". نرفع الأسعار ", "For"]),
        ("They all wrote می\u200cخواهم", ["They all wrote ", "می\u200cخواهم"]),
    ],
)
def test_runs_of_both_directions_stand_in_reading_order(text, runs):
    [line] = wrap(text, 100, len)

    assert line.runs == [Run(run, not run.isascii()) for run in runs]
