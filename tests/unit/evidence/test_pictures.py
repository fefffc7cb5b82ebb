import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.support.documents import make_pdf
from verdict_court.evidence.pictures import marked_page
from verdict_court.record.exhibits import Box

BOX = Box(page=1, left=0.1, top=0.6, right=0.5, bottom=0.7)


def drawn(data, boxes=(BOX,)):
    return Image.open(io.BytesIO(marked_page(data, 1, boxes)))


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def test_the_mark_covers_its_box_and_leaves_the_ink_black():
    page = Image.new("RGB", (1000, 1000), "white")
    page.putpixel((300, 650), (0, 0, 0))
    picture = drawn(saved(page, "PNG"))

    assert picture.convert("HSV").getchannel("S").getbbox() == pytest.approx((100, 600, 500, 700), abs=8)
    assert picture.getpixel((300, 650)) == (0, 0, 0)


def test_a_photo_is_turned_upright_and_made_smaller():
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = drawn(saved(Image.new("CMYK", (3400, 1700)), "JPEG", exif=exif))

    assert picture.size == (850, 1700)


@pytest.mark.parametrize(
    ("page", "shade"), [(Image.new("RGBA", (50, 50)), 255), (Image.new("I;16", (50, 50), 0x4000), 64)]
)
def test_a_transparent_or_a_sixteen_bit_picture_keeps_its_shades(page, shade):
    assert drawn(saved(page, "PNG")).getpixel((45, 2)) == (shade,) * 3


def test_a_pdf_is_drawn_with_its_text():
    picture = drawn(make_pdf(["The rent is $6,000."]), [])

    assert picture.height == 1700 and picture.convert("L").getextrema()[0] < 80


@settings(max_examples=30)
@given(st.lists(st.tuples(*[st.floats(-2, 3)] * 4), max_size=4))
def test_any_boxes_give_a_picture_of_the_whole_page(corners):
    boxes = [
        Box(page=1, left=left, top=top, right=right, bottom=bottom) for left, top, right, bottom in corners
    ]

    assert drawn(saved(Image.new("L", (60, 40), 255), "PNG"), boxes).size == (60, 40)
