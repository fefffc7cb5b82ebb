import io

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.support.documents import located, make_docx, read, saved, texts
from verdict_court.evidence.parsers.word import read_word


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


def numbered(paragraphs, levels, lists=""):
    """Each paragraph is its list, level and inner XML. List 90 is of the kind that `levels` describe."""
    marks = '<w:p><w:pPr><w:numPr><w:ilvl w:val="{1}"/><w:numId w:val="{0}"/></w:numPr>{3}</w:pPr>{2}</w:p>'
    document = docx.Document(io.BytesIO(make_docx([marks.format(*p, "") for p in paragraphs])))
    kinds = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>{more}<w:lvlText w:val="{text}"/></w:lvl>'
        for n, (form, text, more) in enumerate(levels)
    )
    document.part.numbering_part.element.extend(
        parse_xml(
            f'<w:numbering {nsdecls("w")}><w:abstractNum w:abstractNumId="90">{kinds}</w:abstractNum>'
            f'<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>{lists}</w:numbering>'
        )
    )
    return document


def markers(document):
    return [piece.marker for piece in read_word(saved(document)) if piece.text]


LEGAL = [("upperRoman", "Article %1", ""), ("decimal", "%1.%2", "<w:isLgl/>"), ("lowerLetter", "(%3)", "")]


def test_automatic_numbers_are_counted_as_word_counts_them():
    again = (
        '<w:num w:numId="91"><w:abstractNumId w:val="90"/>'
        '<w:lvlOverride w:ilvl="1"><w:startOverride w:val="7"/></w:lvlOverride></w:num>'
    )
    places = [
        (90, 0),
        (90, 1),
        (90, 2),
        (90, 2),
        (90, 1),
        (90, 2),
        (90, 0),
        (90, 1),
        (0, 0),
        (91, 1),
        (91, 1),
    ]
    document = numbered([(*place, run("Words")) for place in places], LEGAL, again)
    assert markers(document) == [
        "Article I",
        "1.1",
        "(a)",
        "(b)",
        "1.2",
        "(a)",
        "Article II",
        "2.1",
        "",
        "2.7",
        "2.8",
    ]


def test_a_deleted_clause_gives_up_its_number_and_a_struck_one_does_not():
    deleted = (90, 1, "<w:del><w:r><w:delText>Gone</w:delText></w:r></w:del>", "<w:rPr><w:del/></w:rPr>")
    kept, struck = (90, 1, run("Kept")), (90, 1, run("Struck", "<w:strike/>"))
    assert markers(numbered([kept, deleted, kept, struck, kept], LEGAL)) == ["1.1", "1.2", "1.4"]


def test_a_style_can_number_hide_or_strike():
    document = docx.Document()
    document.styles.add_style("Cut", WD_STYLE_TYPE.CHARACTER).font.strike = True
    document.styles.add_style("Guidance", WD_STYLE_TYPE.PARAGRAPH).font.hidden = True
    document.styles.add_style("Clause", WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles["List Number"]
    document.add_paragraph("Delete before sending.", "Guidance")
    document.add_paragraph("The fee is $40.", "Clause").add_run(" It was $30.", "Cut")
    assert texts("a.docx", saved(document)) == ["1. The fee is $40."]


def test_a_comment_is_marked_and_is_no_part_of_the_text():
    document = docx.Document()
    paragraph = document.add_paragraph("The lease runs for five years. The deposit is ")
    document.add_comment(paragraph.add_run("$9,000."), "We can pay $5,000.", author="Ann")
    assert (
        texts("a.docx", saved(document))[-1]
        == "[Comment by Ann on “The deposit is $9,000.”] We can pay $5,000."
    )


def test_a_footnote_says_what_it_is_about_and_goes_when_its_mark_is_deleted():
    mark = '<w:r><w:footnoteReference w:id="{}"/></w:r>'.format
    body = f"<w:p><w:del>{mark(1)}</w:del>{run('The rent is $900')}{mark(2)}</w:p>"
    notes = "".join(
        f'<w:footnote w:id="{n}"><w:p>{run(t)}</w:p></w:footnote>'
        for n, t in ((1, "Old."), (2, "Before tax."))
    )
    document = docx.Document(io.BytesIO(make_docx([body])))
    xml = f"<w:footnotes {nsdecls('w')}>{notes}</w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, xml, document.part.package)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    assert texts("a.docx", saved(document)) == [
        "The rent is $900[1]",
        "[Footnote 1 on “The rent is $900”] Before tax.",
    ]


def control(settings, shown):
    return f"<w:sdt {nsdecls('w14')}><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{run(shown)}</w:sdtContent></w:sdt>"


def field(settings):
    return f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{settings}</w:ffData></w:fldChar></w:r>'


@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        (control('<w14:checkbox><w14:checked w14:val="1"/></w14:checkbox>', "\uf0fe") + run("No"), "☒ No"),
        (
            field('<w:checkBox><w:default w:val="1"/><w:checked w:val="0"/></w:checkBox>') + run("Yes"),
            "☐ Yes",
        ),
        (field("<w:checkBox><w:checked/></w:checkBox>") + run("No"), "☒ No"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>' + run(" No"), "☒ No"),
        ('<w:r><w:sym w:font="Symbol" w:char="F0A3"/></w:r>' + run("5"), "≤5"),
        (
            field(
                '<w:ddList><w:result w:val="1"/><w:listEntry w:val="Yes"/><w:listEntry w:val="No"/></w:ddList>'
            ),
            "No",
        ),
        (control("<w:showingPlcHdr/>", "For example, $50,000"), "[left blank]"),
    ],
)
def test_a_form_value_stays_with_its_label(answer, shown):
    assert texts("a.docx", make_docx([f"<w:p>{run('Guarantee: ')}{answer}</w:p>"])) == [f"Guarantee: {shown}"]


def test_a_field_on_the_line_under_its_label_joins_it():
    answer = f"<w:sdt><w:sdtContent><w:p>{run('Birch Ltd')}</w:p></w:sdtContent></w:sdt>"
    assert texts("a.docx", make_docx(["Guarantor:", answer])) == ["Guarantor: Birch Ltd"]


def test_a_header_is_given_once_and_only_if_it_is_shown():
    document = docx.Document(io.BytesIO(make_docx(["The rent is fixed."])))
    for section in (document.sections[0], document.add_section()):
        section.header.is_linked_to_previous = False
        section.header.paragraphs[0].text = "Draft"
    document.sections[0].first_page_header.paragraphs[0].text = "Left over from a template"
    assert texts("a.docx", saved(document)) == ["The rent is fixed.", "Draft"]


def test_a_table_has_the_scale_above_it_and_can_be_queried():
    table = [["", "2025"], ["Sales", "410"], ["Wages", "220"]]
    document = read("a.docx", make_docx(["(in thousands)", "Group results", table]))
    assert "thousands" in document.passages[-1].text and "2025: 220" in document.passages[-1].text
    assert document.tables[0].row_count == 2


def test_a_bold_first_row_heads_two_columns_of_words():
    document = docx.Document(io.BytesIO(make_docx([[["Task", "Owner"], ["Repairs", "Tenant"]]])))
    for cell in document.tables[0].rows[0].cells:
        cell.paragraphs[0].runs[0].bold = True
    assert texts("a.docx", saved(document)) == ["Task: Repairs; Owner: Tenant"]
