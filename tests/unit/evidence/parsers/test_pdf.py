import io

import pypdfium2 as pdfium
import pytest

from tests.support.documents import located, make_pdf, new_pdf, read, texts

FIRST = "The supplier has agreed to hold its prices for two more years, provided that our orders stay above the level of"
ROWS = [
    ("Vendor", "What the contract covers and leaves out in its first year", "Cost"),
    ("Northwind Logistics and Warehousing International Holdings", "Storage", "$120,000"),
    ("Acme", "", "$95,000"),
]
WRITTEN = [f"Vendor: {ROWS[1][0]}; {ROWS[0][1]}: Storage; Cost: $120,000", "Vendor: Acme; Cost: $95,000"]


def table_pdf():
    pdf = new_pdf()
    pdf.add_page()
    with pdf.table(ROWS, text_align="LEFT", line_height=5):
        pass
    return bytes(pdf.output())


def test_wrapped_lines_are_rejoined_and_a_heading_stands_alone():
    sentence = f"{FIRST} 9,000 units a month in Europe, Asia and North America taken together."
    assert located("a.pdf", make_pdf(["", f"Supply Terms\n{sentence}"])) == [
        ("page 2", "Supply Terms"),
        ("page 2", sentence),
    ]


def test_a_sentence_that_runs_over_the_page_is_whole_and_page_numbers_are_dropped():
    pages = [f"{FIRST}\n\nPage 1 of 2", "last year. Nothing else in the contract changes.\n\nPage 2 of 2"]
    assert located("a.pdf", make_pdf(pages)) == [
        ("page 1", f"{FIRST} last year."),
        ("page 2", "Nothing else in the contract changes."),
    ]


def test_a_table_keeps_its_headings_through_wrapped_and_empty_cells():
    assert texts("a.pdf", table_pdf()) == WRITTEN


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_page_that_is_stored_turned_reads_the_same(degrees):
    source, turned, file = pdfium.PdfDocument(table_pdf()), pdfium.PdfDocument.new(), io.BytesIO()
    page = turned.new_page(2000, 2000)
    content = source.page_as_xobject(0, turned).as_pageobject()
    content.transform(pdfium.PdfMatrix().rotate(degrees, ccw=True).translate(1000, 1000))
    page.insert_obj(content)
    page.gen_content()
    page.set_rotation(degrees)
    turned.save(file)
    turned.close()
    source.close()
    assert texts("a.pdf", file.getvalue()) == WRITTEN


def test_a_footnote_mark_does_not_join_the_figure_before_it():
    pdf = new_pdf()
    pdf.add_page()
    pdf.write_html("<p>Revenue for the year came to $4,200<sup>3</sup> in all.</p>")
    assert texts("a.pdf", bytes(pdf.output())) == ["Revenue for the year came to $4,200³ in all."]


def test_an_illegible_page_and_a_large_picture_are_named():
    document = read(
        "a.pdf", make_pdf(["The lease runs for five years.", "", "", "\n" * 9 + FIRST], scanned=(2, 4))
    )
    assert document.warnings[0] == "Large pictures were not read, only the text around them: page 4."
    assert "illegible scan" in document.unread[0] and "page 2." in document.unread[0]


def test_what_was_typed_into_a_form_is_read():
    drawn = b"BT /F 10 Tf 2 5 Td (Rent is $4,200 a month) Tj ET"
    form = (
        b"%%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[4 0 R]>>>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Annots[4 0 R]>>endobj\n"
        b"4 0 obj<</Type/Annot/Subtype/Widget/FT/Tx/T(rent)/F 4/Rect[50 700 250 720]/AP<</N 5 0 R>>>>endobj\n"
        b"5 0 obj<</Subtype/Form/BBox[0 0 200 20]/Length %d"
        b"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>stream\n%s\nendstream endobj\n"
        b"trailer<</Root 1 0 R>>"
    ) % (len(drawn), drawn)
    assert texts("a.pdf", form) == ["Rent is $4,200 a month"]


def long_table(pdf, rows, repeat=0):
    with pdf.table(rows, text_align="LEFT", line_height=5, repeat_headings=repeat):
        pass


@pytest.mark.parametrize("repeat", [0, 1])
@pytest.mark.parametrize("value", ["${n},500", "Team {n}"])
def test_a_table_keeps_its_headings_over_three_pages(repeat, value):
    pdf = new_pdf()
    pdf.add_page()
    long_table(
        pdf,
        [("Vendor", "Region", "Value"), *((f"Firm {n}", "North", value.format(n=n)) for n in range(120))],
        repeat,
    )

    assert pdf.page == 3
    assert texts("a.pdf", bytes(pdf.output())) == [
        f"Vendor: Firm {n}; Region: North; Value: {value.format(n=n)}" for n in range(120)
    ]


@pytest.mark.parametrize(("rows", "value"), [(52, "$1,500"), (5, "Sales")])
def test_another_table_on_the_next_page_has_its_own_headings(rows, value):
    pdf = new_pdf()
    pdf.add_page()
    long_table(pdf, [("Vendor", "Region", "Value"), *[("Acme", "North", value)] * rows])
    pdf.add_page()
    long_table(pdf, [("Client", "City", "Debt"), ("Orbit", "Leeds", value)])

    assert located("a.pdf", bytes(pdf.output()))[-1] == (
        "page 2",
        f"Client: Orbit; City: Leeds; Debt: {value}",
    )
