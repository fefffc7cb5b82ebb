import re
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.documents import make_docx, make_pdf, texts
from verdict_court.evidence.blocks import Block, comment
from verdict_court.evidence.passages import excerpts
from verdict_court.record.exhibits import Box

LONG = "the cost of " + "repairing, cleaning and storing goods at the site, " * 6


def passages(*paragraphs):
    return [p.text for p in excerpts([Block("prose", p) if isinstance(p, str) else p for p in paragraphs])]


def holding(words, found):
    return next(passage for passage in found if words in passage)


@pytest.mark.parametrize(
    ("name", "build"),
    [
        ("a.txt", "\n".join),
        ("a.txt", "\n\n".join),
        ("a.md", "\n\n".join),
        ("a.html", lambda lines: "".join(f"<p>{escape(line)}</p>" for line in lines)),
        ("a.docx", make_docx),
        ("a.pdf", lambda lines: make_pdf(["\n".join(lines)])),
    ],
)
def test_a_typed_clause_reads_the_same_in_every_format(name, build):
    lines = [
        "7. Insurance",
        "7.1 The premium is due in May. It may be paid in two parts.",
        "7.2 The insurer will not pay for:",
        "(a) frost damage to pipes; or",
        "(b) theft from an open van,",
        "provided that the owner was warned.",
        "7.3 Claims are made in writing.",
    ]
    assert texts(name, build(lines)) == [
        "7. Insurance",
        "[Insurance] 7.1 The premium is due in May. It may be paid in two parts.",
        "[Insurance] " + " ".join(lines[2:6]),
        "[Insurance] 7.3 Claims are made in writing.",
    ]


def test_each_part_of_a_long_list_has_the_lead_in_and_the_closing_proviso():
    items = [f"({letter}) {LONG}in zone {letter.upper()};" for letter in "abcd"]
    found = passages(
        "4.2 The Seller is not liable for:", *items, "provided that it gave notice.", "4.3 Fees are due."
    )
    assert len(found) > 2
    for letter in "abcd":
        passage = holding(f"zone {letter.upper()}", found)
        assert passage.startswith("4.2 The Seller is not liable for: ")
        assert passage.endswith("provided that it gave notice.")
    assert "for: … (d) " in holding("zone D", found)
    assert found[-1] == "4.3 Fees are due."


def test_an_inner_item_has_each_lead_in_above_it_and_none_beside_it():
    found = passages(
        "The Buyer may:", f"(h) recover {LONG}or", "(i) cancel an order if:", f"(i) it disputes {LONG}; or",
        f"(ii) it cannot bear {LONG}in winter; or", f"(j) deduct {LONG}from the price.",
    )  # fmt: skip
    assert holding("in winter", found).startswith("The Buyer may: … (i) cancel an order if: … (ii) it cannot")
    assert holding("from the price", found).startswith("The Buyer may: … (j) deduct")


def test_a_later_sentence_says_whose_it_is():
    found = passages(
        "ARTICLE V", "TERMINATION", "Section 5.1 Notice Period. Either side may end this on notice. "
        "Notice runs from the day of receipt.",
        "(a) Notice by post counts from the third day. Sundays are left out of that count.",
    )  # fmt: skip
    assert found == [
        "ARTICLE V TERMINATION",
        "[TERMINATION] Section 5.1 Notice Period. Either side may end this on notice.",
        "[Notice Period, Section 5.1] Notice runs from the day of receipt.",
        "[Notice Period, Section 5.1] (a) Notice by post counts from the third day.",
        "[Notice Period, Section 5.1(a)] Sundays are left out of that count.",
    ]


@pytest.mark.parametrize(
    "exception",
    [
        ", except where the Seller was at fault.",
        ". Provided that the Seller was not at fault.",
        ". This does not apply if the Seller was at fault.",
        ". The Seller pays, however, if it was at fault.",
    ],
)
@pytest.mark.parametrize("times", [2, 12])
def test_no_cut_parts_a_rule_from_its_exception(exception, times):
    found = passages(f"The Buyer bears {LONG * times}and all duties{exception}")
    assert all("The Buyer bears" in passage and "at fault" in passage for passage in found)


def test_a_proviso_in_its_own_paragraph_joins_its_rule():
    rule, proviso = "3.1 The Tenant may sublet the yard.", "PROVIDED THAT the Landlord agrees."
    assert passages(rule, proviso) == [f"{rule} {proviso}"]


@pytest.mark.parametrize(
    "items", [["flood;", "theft."], ["Flood damage", "Theft from the yard"], ["- flood", "- theft"]]
)
def test_items_need_no_numbers_and_the_next_paragraph_is_not_one(items):
    listed, after = passages("We do not cover:", *items, "Fire is covered in full.")
    assert listed.startswith("We do not cover: • ") and "heft" in listed
    assert after == "Fire is covered in full."


@pytest.mark.parametrize(
    "paragraphs",
    [
        [
            "The parties agree as follows:",
            "1. The Buyer pays on delivery.",
            "2. The Seller insures the goods.",
        ],
        ["Guarantor:", "Signed in Leeds", "Second copy"],
        ["Sales rose in every region.", "2.5 million units were sold in the year.", "Margins held."],
        ["A. Smith signed the lease in March.", "The rent was not agreed until the end of May."],
        ["(A) The Seller owns the goods.", "1. The Buyer pays on delivery."],
    ],
)
def test_nothing_is_given_a_lead_in_or_number_that_is_not_its_own(paragraphs):
    assert passages(*paragraphs) == paragraphs


def test_a_title_covers_its_paragraphs_but_not_the_signatures():
    found = passages(
        "9. Notices", "Each notice is sent by post.", "IN WITNESS WHEREOF the parties sign.", "Ann Lee"
    )
    assert found[1:] == [
        "[Notices, 9] Each notice is sent by post.",
        "IN WITNESS WHEREOF the parties sign.",
        "Ann Lee",
    ]


def test_a_lettered_title_in_capitals_covers_its_paragraphs():
    found = passages("CHAPTER 1 – STAFF", "A. LEAVE", "Unused days lapse in March.")
    assert found[1:] == ["[STAFF, CHAPTER 1] A. LEAVE", "[LEAVE, CHAPTER 1 A] Unused days lapse in March."]


def test_a_bullet_keeps_its_heading_and_a_repeated_heading_the_one_above():
    page = "".join(f"# {plan}\n## Not included\n- Phone support\n\n" for plan in ("Solo", "Team"))
    assert texts("a.md", page)[2::3] == [f"[{plan}, Not included] Phone support" for plan in ("Solo", "Team")]


def test_a_comment_or_a_footer_does_not_end_a_list():
    between = [comment("Too wide.", author="Ann"), Block("prose", "Draft 3", "page footer")]
    found = passages("We do not cover:", "(a) flood;", *between, "(b) theft.")
    assert "[Comment by Ann] Too wide." in found
    assert holding("theft", found).startswith("We do not cover:")


def test_a_passage_has_the_boxes_of_its_own_lines_and_page():
    def boxes(page, *lines):
        return tuple(Box(page=page, left=0, top=n / 10, right=1, bottom=(n + 1) / 10) for n in lines)

    blocks = [
        Block(
            "prose",
            "The premium is due on the\nfirst day of May.\nThe insurer will not pay for:",
            "page 1",
            boxes=boxes(1, 0, 1, 2),
        ),
        Block("prose", "(a) frost;", "page 1", boxes=boxes(1, 3)),
        Block("prose", "(b) theft.", "page 2", boxes=boxes(2, 0)),
    ]
    found = list(excerpts(blocks))
    assert [tuple(p.boxes) for p in found] == [boxes(1, 0, 1), boxes(1, 2, 3), boxes(2, 0)]
    assert (found[2].locator, found[2].text) == ("page 2", "The insurer will not pay for: … (b) theft.")


def test_a_list_of_many_items_grows_little():
    paragraphs = [
        "The insurer will not pay for any of these:",
        *(f"- loss at site number {n};" for n in range(400)),
    ]
    assert sum(map(len, passages(*paragraphs))) < 1.2 * sum(map(len, paragraphs))


def test_an_endless_sentence_of_exceptions_is_still_cut():
    assert max(map(len, passages("the cost, except this; " * 2_000 + "and no more."))) < 4_000


def test_an_amount_stays_with_the_label_on_the_line_above():
    assert passages("Deposit:", "$9,000") == ["Deposit: $9,000"]


def test_a_long_cell_keeps_its_row_and_column():
    terms = " ".join(f"Delivery number {n} is made by road within a week." for n in range(30))
    found = texts(
        "a.docx",
        make_docx([[["Supplier", "Price", "Terms"], ["Acme", "$4", terms], ["Birch", "$5", "None"]]]),
    )
    assert holding("number 29", found).startswith("Supplier: Acme; Terms: … ")


def test_a_printed_text_has_its_running_header_once_and_no_page_numbers():
    pages = [
        f"Acme Ltd, confidential\n\nThe rent of unit {n} is fixed.\n\nPage {n} of 3\n" for n in (1, 2, 3)
    ]
    expected = ["Acme Ltd, confidential", *(f"The rent of unit {n} is fixed." for n in (1, 2, 3))]
    assert texts("a.txt", "\f".join(pages)) == expected
    printed = '<hr style="page-break-after:always">'.join(
        page.replace("\n\n", "<p>") + "</p>" for page in pages
    )
    assert texts("a.html", printed) == expected


STARTS = [
    "",
    "1.",
    "2.",
    "1.1",
    "1.2.3",
    "(a)",
    "(b)",
    "(i)",
    "(ii)",
    "(A)",
    "•",
    "☐",
    "ARTICLE V",
    "provided that",
    "and",
]
BODIES = ["", "Fees", "pay", "The Fee. It is due", LONG, LONG * 7, "two\nlines", "。"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["prose", "prose", "prose", "heading", "row"]),
            st.sampled_from(STARTS),
            st.sampled_from(BODIES),
            st.sampled_from(["", ".", ":", ";", ", except in May."]),
            st.sampled_from([None, 0, 1]),
        ),
        max_size=14,
    )
)
def test_any_outline_loses_no_word_and_keeps_their_order(specs):
    blocks = [
        Block(kind, f"{start} {body} w{n}w{end}".strip(), depth=depth)
        for n, (kind, start, body, end, depth) in enumerate(specs)
    ]
    found = passages(*blocks)
    assert all(f"w{n}w" in " ".join(found) for n in range(len(blocks)))
    for passage in found:
        numbers = [int(n) for n in re.findall(r"w(\d+)w", re.sub(r"^\[.*?\]", "", passage))]
        assert numbers == sorted(set(numbers))
        assert len(passage) < 8_000
