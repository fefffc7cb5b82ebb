import io

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.ns import nsdecls

from tests.support.documents import located, make_docx, saved, texts


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def test_paragraphs_and_tables_stay_in_order_under_their_heading():
    parts = ["# Pricing", "Prices are below.", [["Plan", "Price"], ["Team", "$49"]], "They exclude tax."]
    assert located("a.docx", make_docx(parts)) == [
        ("Pricing, heading", "Pricing"),
        ("Pricing, paragraph 1", "Prices are below."),
        ("Pricing, table 1, row 2", "Plan: Team; Price: $49"),
        ("Pricing, paragraph 2", "They exclude tax."),
    ]


def test_tracked_changes_are_accepted_and_hidden_text_is_dropped():
    paragraph = (
        f"<w:p>{run('The fee is ')}<w:del><w:r><w:delText>$10</w:delText></w:r></w:del>"
        f"<w:moveFrom>{run('$20')}</w:moveFrom>{run('$30', '<w:strike/>')}<w:ins>{run('$40')}</w:ins>"
        f"{run(' in secret', '<w:vanish/>')}<w:hyperlink>{run(' a month.')}</w:hyperlink></w:p>"
    )
    assert texts("a.docx", make_docx([paragraph])) == ["The fee is $40 a month."]


def test_content_controls_and_text_boxes_are_read_once():
    control = f"<w:sdt><w:sdtContent><w:p>{run('In a control')}</w:p></w:sdtContent></w:sdt>"
    inside = f"<w:txbxContent><w:p>{run('In a box')}</w:p></w:txbxContent>"
    box = f"<w:p>{run('Beside it')}<w:r><w:pict>{inside}</w:pict></w:r></w:p>"
    assert texts("a.docx", make_docx([control, box])) == ["In a control", "Beside it", "In a box"]


def test_a_cell_merged_downwards_belongs_to_each_of_its_rows():
    document = docx.Document(io.BytesIO(make_docx([[["Plan", "Price"], ["Team", "$49"], ["", "$59"]]])))
    document.tables[0].cell(1, 0).merge(document.tables[0].cell(2, 0))
    assert texts("a.docx", saved(document)) == ["Plan: Team; Price: $49", "Plan: Team; Price: $59"]


def test_footnotes_and_page_headers_follow_the_body():
    document = docx.Document(io.BytesIO(make_docx(["The rent is fixed."])))
    document.sections[0].header.paragraphs[0].text = "Draft, not agreed"
    notes = (
        f'<w:footnotes {nsdecls("w")}><w:footnote w:type="separator" w:id="0"><w:p/></w:footnote>'
        f'<w:footnote w:id="2"><w:p>{run("Except for service charges.")}</w:p></w:footnote></w:footnotes>'
    )
    part = Part(
        PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes.encode(), document.part.package
    )
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    assert located("a.docx", saved(document)) == [
        ("paragraph 1", "The rent is fixed."),
        ("page header", "Draft, not agreed"),
        ("footnote 1", "Except for service charges."),
    ]
