import pytest

from tests.support.documents import located, read, texts


@pytest.mark.parametrize(
    "unseen",
    [
        "<script>secret()</script>",
        "<!-- secret -->",
        "<nav>secret</nav>",
        '<div role="navigation">secret</div>',
        '<footer><ul><li><a href="/">secret</a></li></ul></footer>',
        "<p hidden>secret</p>",
        '<p style="DISPLAY: none">secret</p>',
        '<p style="font-size:0px">secret</p>',
        '<p style="position:absolute;left:-9999px">secret</p>',
        '<style>.a, .b { display: none }</style><p class="x b">secret</p>',
        "<del>secret</del>",
        '<span style="text-decoration: line-through">secret</span>',
        "<style>span.old { text-decoration: line-through }</style><span class=old>secret</span>",
        "<input type=hidden value=secret><input type=password value=secret>",
    ],
)
def test_what_a_visitor_would_not_read_is_dropped(unseen):
    assert texts("a.html", f"<body>{unseen}The rent is fixed.</body>") == ["The rent is fixed."]


def test_what_only_looks_hidden_is_kept():
    page = (
        "<style>@media print { .a { display: none } }</style>"
        '<p class="a" style="font-size:0.9em;opacity:0.8;background-color:transparent">Rent is fixed.</p>'
        '<ul><li><a href="/">Acme</a></li></ul>'
    )
    assert texts("a.html", page) == ["Rent is fixed.", "Acme"]


def test_blocks_are_kept_apart_and_inline_tags_are_not():
    page = "<h2>Pri<i>cing</i></h2><div>Churn is <b>4</b>.2%\nnow</div><div>We sold 10<sup>6</sup></div>"
    assert located("a.html", page) == [
        ("Pricing, heading", "Pricing"),
        ("Pricing, paragraph 1", "Churn is 4.2% now"),
        ("Pricing, paragraph 2", "We sold 10⁶"),
    ]


def test_spanned_cells_keep_their_headings():
    page = (
        "<table><tr><th rowspan=2>Plan<th colspan=2>Price<tr><th>Old<th>New"
        "<tr><td rowspan=2>Team<td>$49<td>$59<tr><td>€45<td>€55</table>"
    )
    assert texts("a.html", page) == [
        "Plan: Team; Price Old: $49; Price New: $59",
        "Plan: Team; Price Old: €45; Price New: €55",
    ]


def test_a_page_nested_too_deeply_is_read_whole_or_says_so():
    document = read("a.html", "<p>The start.</p>" + "<div>" * 5000 + "The end.")
    assert document.passages[-1].text == "The end." or "may be missing" in document.warnings[0]


def test_markdown_is_read_as_rendered_without_losing_the_authors_words():
    text = (
        "# Pricing\n\nWe charge **$59** ~~$49~~ for each\n`List<Order>` of <customer> data.\n\n"
        "| Month | Churn |\n|---|---|\n| May | 4.2% |\n\n<!-- unseen -->\n\n[^1]: Unaudited\n"
    )
    assert located("a.md", text) == [
        ("Pricing, heading", "Pricing"),
        ("Pricing, paragraph 1", "We charge $59 for each List<Order> of <customer> data."),
        ("Pricing, table 1, row 2", "Month: May; Churn: 4.2%"),
        ("Pricing, paragraph 2", "[^1]: Unaudited"),
    ]


def test_very_long_markdown_is_read_as_plain_text_and_says_so():
    document = read("a.md", "**Rent** is fixed." + "\n" * 500_000)
    assert [passage.text for passage in document.passages] == ["**Rent** is fixed."]
    assert "read as plain text" in document.warnings[0]


def test_list_items_have_the_numbers_that_a_browser_draws():
    page = "<ol start=4><li><p>The Seller does not pay:<ol type=a><li>duty;<li><s>tax;</s><li>tolls.</ol>"
    page += "<li value=9>Fees are due.</ol>"
    assert texts("a.html", page) == ["4. The Seller does not pay: a. duty; c. tolls.", "9. Fees are due."]


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("<p>Guarantee: <input type=radio>Yes <input type=radio checked>No", "Guarantee: ☐ Yes ☒ No"),
        (
            "<p>Any debts?<div><input type=checkbox>Yes</div><div><input type=checkbox checked>No</div>",
            "Any debts? ☐ Yes ☒ No",
        ),
        ("<label>Loan</label><div><input value='$5,000'></div>", "Loan: $5,000"),
        ("<div><label for=a>Loan</label></div><div><input id=a value='$5,000'></div>", "Loan: $5,000"),
        ("<label>Loan</label><br><input placeholder='$5,000'>", "Loan: [left blank]"),
        ("<p>Term: <select><option>1 year<option selected>3 years</select>", "Term: 3 years"),
        ("<dl><dt>Rent<dd><p>$900 a month</dl>", "Rent: $900 a month"),
    ],
)
def test_a_form_value_stays_with_its_label(form, expected):
    assert texts("a.html", form) == [expected]


def test_clauses_laid_out_in_tables_are_read_as_a_list():
    items = "".join(
        f"<table><tr><td><td>{n}<td>{t}</table>" for n, t in (("(a)", "flood;"), ("(b)", "theft."))
    )
    assert texts("a.html", f"<p>We do not cover:</p>{items}") == ["We do not cover: (a) flood; (b) theft."]


def test_a_table_keeps_its_lead_in_and_counts_its_hidden_rows():
    page = "<p>These are not covered:</p><table><tr><th>Item<th>Value<tr hidden><td>Van<td>$9<tr><td>Cash<td>$5</table>"
    document = read("a.html", page)
    assert [p.text for p in document.passages][1:] == ["[These are not covered] Item: Cash; Value: $5"]
    assert "1 hidden" in document.warnings[0]


def test_captions_under_their_values_are_not_taken_for_labels():
    page = "<table><tr><td>Ohio<td>Acme Inc<tr><td>(State of incorporation)<td>(Name of the company)</table>"
    document = read("a.html", page)
    assert document.passages[0].text == "Ohio; Acme Inc" and document.warnings
