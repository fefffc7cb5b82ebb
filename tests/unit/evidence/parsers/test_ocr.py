"""Scans and photos, through the real engine."""

import socket
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageFilter

from tests.support.documents import make_pdf, read
from tests.support.pages import Sheet, encoded, picture_of
from verdict_court.evidence.progress import progress_to
from verdict_court.record.errors import BadInput, TooLarge
from verdict_court.record.limits import MAX_SCANNED_PAGES

FEE = "The exit fee is $31,750, due in 21 days."
SLIP = (260, 70)


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("OCR opened a connection"))


@pytest.fixture(autouse=True)
def small_pictures(monkeypatch):
    """The slips here are small, and need not be enlarged to a page's size."""
    monkeypatch.setattr("verdict_court.evidence.parsers.ocr.FINDING_PIXELS", 150_000)
    monkeypatch.setattr("verdict_court.evidence.parsers.pdf.OCR_PIXELS", 700)


def slip(text=FEE):
    sheet = Sheet(SLIP)
    sheet.redline(15, 25, text)
    return picture_of(sheet.bytes())


def scan(sheet, picture):
    sheet.image(picture, 0, 0, sheet.w, sheet.h)


def test_scanned_pages_among_others_are_read_and_say_so_and_an_illegible_one_is_named():
    sheet, progress = Sheet(SLIP), []
    sheet.put(15, 35, "The lease runs for five years.")
    for picture in (slip(), slip().filter(ImageFilter.GaussianBlur(7)), Image.new("L", (50, 50), 255)):
        sheet.add_page()
        scan(sheet, picture)
    with progress_to(lambda done, total: progress.append((done, total))):
        document = read("a.pdf", sheet.bytes())
    assert [(p.locator, p.text) for p in document.passages] == [
        ("page 1", "The lease runs for five years."),
        ("page 2 (OCR)", FEE),
    ]
    assert [gap.partition(": ")[2][:6] for gap in document.unread] == ["page 3"]
    assert "Blank in the scan: page 4." in document.warnings
    assert progress == [(0, 3), (1, 3), (2, 3), (3, 3)]


@pytest.mark.parametrize("degrees", [4, 90, 180, 270])
def test_a_photo_askew_or_on_its_side_is_read_and_marked_where_it_stands(degrees):
    photo = slip().rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    [passage] = read("a.png", encoded(photo)).passages
    [box] = passage.boxes
    ys, xs = np.nonzero(np.asarray(photo) < 128)
    found = (
        box.left * photo.width,
        box.top * photo.height,
        box.right * photo.width,
        box.bottom * photo.height,
    )
    assert passage.text == FEE
    assert found == pytest.approx((xs.min(), ys.min(), xs.max(), ys.max()), abs=10)


def test_a_jpegs_own_rotation_is_applied_before_its_boxes_are_taken():
    exif = Image.Exif()
    exif[0x0112] = 6
    [passage] = read("a.JPG", encoded(slip().rotate(90, expand=True), "JPEG", exif=exif)).passages
    assert passage.text == FEE
    assert passage.boxes[0].bottom < 0.5 < passage.boxes[0].right


def test_a_transparent_screenshot_is_read_on_white():
    ink = Image.new("RGBA", slip().size, "black")
    ink.putalpha(slip().point(lambda shade: 255 - shade))
    assert read("a.png", encoded(ink)).passages[0].text == FEE


def test_words_struck_out_in_a_scan_are_left_out():
    document = read("a.png", encoded(slip("The tenant may ~under no terms~ sublet the shop.")))
    assert document.passages[0].text == "The tenant may sublet the shop."
    assert any("Struck-out" in warning for warning in document.warnings)


def test_a_scanned_table_keeps_its_headings():
    sheet = Sheet((260, 90))
    for at, row in enumerate(
        [("Item", "2025", "2024"), ("Sales", "8,420", "7,100"), ("Loss", "(748)", "(90)")]
    ):
        sheet.row(25 + 18 * at, row, [15, 150, 230])
    assert (
        read("a.png", encoded(picture_of(sheet.bytes()))).passages[-1].text
        == "Item: Loss; 2025: (748); 2024: (90)"
    )


def test_a_scan_that_has_had_ocr_keeps_its_words_and_says_so():
    sheet = Sheet(SLIP)
    scan(sheet, slip())
    sheet.text_mode = "INVISIBLE"
    sheet.set_xy(15, 15)
    sheet.cell(text="The exit fee, as the scanner read it.")
    [passage] = read("a.pdf", sheet.bytes()).passages
    assert (passage.locator, passage.text) == ("page 1 (OCR)", "The exit fee, as the scanner read it.")


def test_past_the_limit_a_scan_is_refused_before_any_ocr_and_a_text_pdf_names_its_scans():
    over = MAX_SCANNED_PAGES + 1
    with progress_to(lambda *_: pytest.fail("OCR began")):
        with pytest.raises(TooLarge, match=f"more scanned pages than the limit of {MAX_SCANNED_PAGES}"):
            read("a.pdf", make_pdf([""] * over, scanned=range(1, over + 1)))
        mixed = read(
            "a.pdf", make_pdf([""] * over + [f"Note {n}." for n in range(over)], scanned=range(1, over + 1))
        )
    assert f"pages 1–{over}" in mixed.unread[0]


def test_a_picture_with_no_text_a_damaged_one_and_a_huge_one_are_refused_with_the_cause():
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 255, (200, 200), np.uint8))
    with pytest.raises(BadInput, match="illegible"):
        read("a.png", encoded(noise))
    with pytest.raises(BadInput, match="damaged"):
        read("a.png", encoded(slip())[:300])
    with pytest.raises(TooLarge, match="megapixels"):
        read("a.png", encoded(Image.new("1", (12_000, 11_000))))


def test_a_pdf_with_text_does_not_load_the_engine():
    program = (
        "import sys; from verdict_court.evidence.parsers.pdf import read_pdf;"
        "list(read_pdf(sys.stdin.buffer.read())); print({'cv2', 'onnxruntime'} & set(sys.modules))"
    )
    run = subprocess.run(
        [sys.executable, "-c", program], input=make_pdf([FEE]), capture_output=True, check=True
    )
    assert run.stdout.strip() == b"set()"


def test_blurred_letters_that_run_together_are_not_taken_for_struck_out():
    words = "The referees see these fees as severe expenses."
    document = read("a.png", encoded(slip(words).filter(ImageFilter.GaussianBlur(1.6))))
    assert document.passages[0].text == words
    assert not any("Struck-out" in warning for warning in document.warnings)
