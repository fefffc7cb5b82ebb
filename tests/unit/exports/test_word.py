import io
import shutil
import subprocess

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.records import LONG_URL, SCRIPTS
from tests.support.reports import docx_text, pdf_pages, report_of, report_with
from verdict_court.exports import word
from verdict_court.exports.report import Paragraph


def test_all_text_is_there_and_all_formatting_is_in_named_styles():
    report = report_of("unwieldy", colour="#1F6B4F")
    content = word.write(report)
    document, text = docx.Document(io.BytesIO(content)), docx_text(content)

    assert all(part in text for part in report.texts() if part != report.footer)
    assert SCRIPTS in document.paragraphs[1].text and LONG_URL in text
    used = {paragraph.style.name for paragraph in document.paragraphs}
    assert {"Title", "Ruling", "Heading 1", "Heading 2", "List Bullet", "Entry", "Quote"} <= used
    assert not document.element.body.xpath(".//w:r/w:rPr/*[not(self::w:rStyle or self::w:rtl)]")
    assert str(document.styles["Heading 1"].font.color.rgb) == "1F6B4F"


def test_a_point_that_was_not_read_has_a_style_of_its_own():
    table = docx.Document(io.BytesIO(word.write(report_of("contract_in_part")))).tables[0]
    styles = {
        row.cells[2].text.partition("\n")[0]: row.cells[2].paragraphs[0].style.name for row in table.rows
    }

    assert styles == {"Status": "Table Heading", "Answered": "Table Text", "NOT READ": "Table Warning"}


def test_arabic_runs_right_to_left_and_a_name_inside_it_does_not():
    content = word.write(report_with(Paragraph(text="هل نرفع الأسعار في Acme Cloud هذا العام؟")))
    paragraph = docx.Document(io.BytesIO(content)).paragraphs[-1]

    assert paragraph._p.xpath("w:pPr/w:bidi")
    assert [run.text for run in paragraph.runs if not run.font.rtl] == ["Acme Cloud"]


@settings(max_examples=6)
@given(
    text=st.text(st.characters(codec=None, exclude_categories=()) | st.sampled_from("\x00\x0b\ud800\uffff<&"))
)
def test_any_text_can_be_written(text):
    report = report_with(title=f"{text}\x01 ends\u202e here")

    assert docx_text(word.write(report)).endswith(report.title)
    assert report.title.endswith("ends here")


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs soffice (LibreOffice Writer)")
def test_a_word_processor_gives_page_one_to_a_short_memo_and_numbers_the_pages(tmp_path):
    (tmp_path / "report.docx").write_bytes(word.write(report_of("conditional", points=[])))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "report.docx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=300)
    pages = pdf_pages((tmp_path / "report.pdf").read_bytes())

    assert "Next steps" in pages[0] and "The plan" not in pages[0] and pages[1].startswith("The plan")
    assert all(f"Page {number}" in page for number, page in enumerate(pages, 1))
