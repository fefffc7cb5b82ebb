"""What is struck out, hidden, remarked on or filled in."""

import pytest

from tests.support.documents import read, texts
from tests.support.pages import Sheet, raw_pdf, shown
from verdict_court.record.errors import BadInput

RENT = "The rent is $4,200 a month."


def test_struck_letters_words_and_lines_are_left_out_and_underlined_ones_stay():
    sheet = Sheet()
    sheet.redline(50, 100, "The fee is $~9~7,500, and the buyer may ~never ~assign it, unless the")
    sheet.redline(50, 113, "~board of the seller, having first taken advice from its lawyers, or the~")
    sheet.redline(50, 126, "bank objects.")
    sheet.line(50, 127.5, 110, 127.5)
    document = read("a.pdf", sheet.bytes())
    assert [passage.text for passage in document.passages] == [
        "The fee is $7,500, and the buyer may assign it, unless the bank objects."
    ]
    assert document.warnings == ["Struck-out text is not evidence, and was left out: page 1."]


@pytest.mark.parametrize(
    ("drawn", "annotation"),
    [
        ("50 682.5 61 0.6 re f", None),
        ("q 2 0 0 2 0 0 cm 25 341.5 m 55.5 341.5 l S Q", None),
        ("", "/Subtype/StrikeOut/Rect[50 677 111 690]/QuadPoints[50 690 111 690 50 677 111 677]"),
    ],
)
def test_each_way_to_strike_text_out(drawn, annotation):
    content = shown(50, 700, RENT) + shown(50, 680, "Pets are fine.") + drawn
    assert texts("a.pdf", raw_pdf(content, [annotation] if annotation else [])) == [RENT]


def test_a_line_across_the_whole_page_keeps_its_text_and_warns():
    document = read("a.pdf", raw_pdf(shown(200, 700, RENT) + "10 703 m 590 703 l S"))
    assert document.passages[0].text == RENT
    assert "check that it is not struck out" in document.warnings[0]


@pytest.mark.parametrize(
    "hidden",
    [
        shown(50, 600, "Rule for us", "3 Tr"),
        shown(50, 600, "Rule for us", "1 g"),
        shown(50, 702, "Rule for us", "1 g").replace("50 702", "200 702"),
        shown(50, 600, "Rule for us", "/F 0.5 Tf"),
        shown(700, 600, "Rule for us"),
        shown(50, 600, "Rule for us") + "40 590 200 25 re f",
        shown(50, 600, "Rule for us") + "1 g 40 590 200 25 re f",
        "q 0.5 g 40 590 200 25 re f Q " + shown(50, 600, "Rule for us", "0.5 g"),
        "q 0 0 10 10 re W n " + shown(50, 600, "Rule for us") + "Q",
    ],
    ids=[
        "invisible",
        "white",
        "beside",
        "tiny",
        "off the page",
        "blacked out",
        "whited out",
        "grey",
        "clipped",
    ],
)
def test_text_that_no_reader_sees_is_left_out(hidden):
    document = read("a.pdf", raw_pdf(shown(50, 700, RENT) + hidden))
    assert [passage.text for passage in document.passages] == [RENT]
    assert document.warnings == ["Text that cannot be seen on the page was left out: page 1."]


def test_white_text_on_a_dark_band_is_read():
    assert texts("a.pdf", raw_pdf("q 0.2 g 40 690 300 25 re f Q " + shown(50, 700, RENT, "1 g"))) == [RENT]


def test_comments_are_marked_with_their_author_and_their_words():
    marks = [
        "/Subtype/Highlight/Rect[99 697 131 710]/QuadPoints[99 710 131 710 99 697 131 697]/T(Ana)/Contents(Too high)",
        "/Subtype/Text/Rect[500 300 520 320]/Contents(Ask about parking)",
        "/Subtype/Text/F 2/Rect[500 200 520 220]/Contents(Hidden)",
        "/Subtype/Link/Rect[50 697 70 710]/Contents(A link)",
    ]
    assert texts("a.pdf", raw_pdf(shown(50, 700, RENT), marks)) == [
        RENT,
        "[Comment by Ana on “$4,200”] Too high",
        "[Comment] Ask about parking",
    ]


def field(name, left, bottom, value, more=""):
    return f"/Subtype/Widget/FT/Tx/F 4/T({name})/V({value})/Rect[{left} {bottom} {left + 150} {bottom + 16}]{more}"


def tick(name, left, bottom, state):
    looks = "/AP<</N<</On 5 0 R/Off 5 0 R>>>>"
    rect = f"/Rect[{left} {bottom} {left + 10} {bottom + 10}]"
    return f"/Subtype/Widget/FT/Btn/F 4/T({name})/V/{state}/AS/{state}{looks}{rect}"


@pytest.mark.parametrize("is_form", [True, False])
def test_a_forms_values_stay_with_their_labels_and_its_ticks_are_read(is_form):
    labels = [
        (50, 700, "Borrower:"),
        (50, 670, "Sum:"),
        (50, 640, "Secured:"),
        (165, 640, "Yes"),
        (225, 640, "No"),
    ]
    labels += [(50, 560, "Purpose of the loan"), (300, 560, "Term")]
    marks = [field("b", 150, 666, "$9,000"), field("a", 150, 696, "Alder Mills")]
    marks += [tick("y", 150, 638, "Off"), tick("n", 210, 638, "On")]
    marks += [field("p", 50, 540, "A new oven"), field("t", 300, 540, "36 months")]
    content = "".join(shown(*label) for label in labels)
    assert texts("a.pdf", raw_pdf(content, marks, is_form=is_form)) == [
        "Borrower: Alder Mills",
        "Sum: $9,000",
        "Secured: ☐ Yes; ☒ No",
        "Purpose of the loan: A new oven; Term: 36 months",
    ]


def test_ticks_that_are_only_drawn_are_read():
    sheet = Sheet()
    sheet.put(50, 100, "Insured?")
    for x, word in ((150, "Yes"), (220, "No")):
        sheet.rect(x, 91, 10, 10)
        sheet.put(x + 15, 100, word)
    sheet.line(151, 92, 159, 100)
    sheet.line(151, 100, 159, 92)
    assert texts("a.pdf", sheet.bytes()) == ["Insured? ☒ Yes; ☐ No"]


def test_a_flat_form_that_was_typed_on_keeps_each_value_with_the_label_below_it():
    typed = "/Subtype/FreeText/IT/FreeTextTypewriter/Contents({})/Rect[50 {} 200 {}]"
    marks = [
        typed.format("Alder Mills", 702, 716),
        typed.format("Hull", 672, 686),
        "/Subtype/Ink/Rect[9 9 40 40]",
    ]
    document = read("a.pdf", raw_pdf(shown(50, 692, "Name") + shown(50, 662, "Town"), marks))
    assert [passage.text for passage in document.passages] == ["Name: Alder Mills", "Town: Hull"]
    assert document.warnings == ["What was written or circled by hand was not read: page 1."]


def test_a_form_that_only_adobe_can_show_is_refused_and_attachments_are_named():
    form = raw_pdf(shown(50, 700, "Please wait"), is_form=True)
    with pytest.raises(BadInput, match="XFA"):
        read("a.pdf", form.replace(b"/AcroForm<<", b"/NeedsRendering true/AcroForm<</XFA 5 0 R"))
    sheet = Sheet()
    sheet.put(50, 100, RENT)
    sheet.embed_file(bytes=b"More terms", basename="terms.txt")
    assert "attached inside it" in read("a.pdf", sheet.bytes()).warnings[0]
