import io

from PIL import Image
from pptx import Presentation
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from tests.support.documents import located, read, saved, texts

CM = 360_000


def deck_with(title, layout=5):
    deck = Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[layout])
    slide.shapes.title.text = title
    return deck, slide


def box(slide, text, left, top):
    shape = slide.shapes.add_textbox(left * CM, top * CM, 6 * CM, CM)
    shape.text = text
    return shape


def test_a_slide_gives_its_bullets_under_its_title_and_marks_its_notes():
    deck, slide = deck_with("Risks", layout=1)
    body = slide.placeholders[1].text_frame
    body.text = "The budget leaves out:"
    inner = body.add_paragraph()
    inner.text, inner.level = "Fit-out", 1
    slide.notes_slide.notes_text_frame.text = "The quote is a year old."
    assert located("a.pptx", saved(deck)) == [
        ("Risks, slide 1", "Risks"),
        ("Risks, slide 1", "[Risks] The budget leaves out: • Fit-out"),
        ("Risks, slide 1, notes", "[Speaker's notes] The quote is a year old."),
    ]


def test_a_figure_stays_with_the_label_under_it():
    deck, slide = deck_with("Results")
    for text, left, top in [("Churn", 10, 6), ("$2.1M", 1, 5), ("4%", 10, 5), ("Revenue", 1, 6)]:
        box(slide, text, left, top)
    assert texts("a.pptx", saved(deck))[1:] == ["[Results] $2.1M / Revenue", "[Results] 4% / Churn"]


def test_what_the_audience_does_not_see_is_left_out():
    deck, slide = deck_with("Price")
    struck = box(slide, "It is $59.", 1, 5).text_frame.paragraphs[0].add_run()
    struck.text = "It is $49."
    struck.font._element.set("strike", "sngStrike")
    box(slide, "Parked beside the slide", -20, 5)
    box(slide, "Hidden", 1, 9).element.xpath(".//p:cNvPr")[0].set("hidden", "1")
    backup = deck.slides.add_slide(deck.slide_layouts[5])
    backup.shapes.title.text = "Old price"
    backup.element.set("show", "0")
    document = read("a.pptx", saved(deck))
    assert [passage.text for passage in document.passages] == ["Price", "[Price] It is $59."]
    assert "Hidden slides were left out: 2" in document.warnings[0]


def test_tables_and_charts_give_their_figures_as_shown():
    deck, slide = deck_with("Plans")
    table = slide.shapes.add_table(3, 3, CM, 4 * CM, 9 * CM, 3 * CM).table
    for row, cells in enumerate([["Plan", "Term", "Price"], ["Team", "Month", "$49"], ["", "Year", "$490"]]):
        for column, text in enumerate(cells):
            table.cell(row, column).text = text
    table.cell(1, 0).merge(table.cell(2, 0))
    figures = CategoryChartData(number_format="0.0%")
    figures.categories = ["May", "June"]
    figures.add_series("Churn", [None, 0.042])
    slide.shapes.add_chart(XL_CHART_TYPE.LINE, CM, 12 * CM, 5 * CM, 5 * CM, figures)
    assert texts("a.pptx", saved(deck))[2:] == [
        "[Plans] Plan: Team; Term: Year; Price: $490",
        "[Plans] June; Churn: 4.2%",
    ]


def test_a_slide_that_is_only_a_picture_is_named():
    deck, slide = deck_with("Forecast")
    picture = io.BytesIO()
    Image.new("L", (8, 8)).save(picture, "PNG")
    slide.shapes.add_picture(picture, CM, 5 * CM)
    assert "only pictures: 1" in read("a.pptx", saved(deck)).unread[0]


def test_a_plain_box_at_the_top_is_the_title():
    deck = Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[6])
    box(slide, "Sales reach $4M.", 1, 8)
    box(slide, "Forecast for 2028", 1, 1)
    assert texts("a.pptx", saved(deck)) == ["Forecast for 2028", "[Forecast for 2028] Sales reach $4M."]
