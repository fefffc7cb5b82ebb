import random
import re
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.documents import (
    located,
    make_docx,
    make_odt,
    make_pdf,
    make_pptx,
    make_xlsx,
    read,
    texts,
    with_part,
)
from verdict_court.evidence.reading import read_text
from verdict_court.record.errors import BadInput, TooLarge
from verdict_court.record.limits import FILE_TYPES, MAX_FILE_BYTES, MAX_PAGES, MAX_TRIAL_CHARS

SENTENCE = "Churn at the café rose to 4.2% and cost €1,200."
KEY = [
    "-----BEGIN PRIVATE KEY-----",
    "MIIEvQIBADANBgkqhkiG9w0B",
    "c2VjcmV0Ym9keQ==",
    "-----END PRIVATE KEY-----",
]
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
SAMPLES = {
    "a.pdf": make_pdf([SENTENCE]),
    "a.docx": make_docx([SENTENCE]),
    "a.xlsx": make_xlsx({"Notes": [[SENTENCE]]}),
    "a.odt": make_odt(f"<text:p>{SENTENCE}</text:p>"),
    "a.pptx": make_pptx([SENTENCE]),
    "a.csv": f'"{SENTENCE}"'.encode(),
    "a.html": f"<p>{SENTENCE}</p>".encode(),
    "a.md": SENTENCE.encode(),
    "a.txt": SENTENCE.encode(),
}


def mask_keys(text):
    return re.sub(r"-----BEGIN.*?END PRIVATE KEY-----|gsk_\w+", "[masked]", text, flags=re.DOTALL)


@pytest.mark.parametrize("name", SAMPLES)
def test_each_format_gives_the_documents_own_words_whatever_the_case_of_its_name(name):
    assert texts(name.upper(), SAMPLES[name]) == [SENTENCE]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((SENTENCE, name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252")),
        ("Crème brûlée sells well in Genève.", "cp1252"),
        ("Выручка в мае выросла на 4%.", "cp1251"),
        ("五月の解約率は上昇しました。", "cp932"),
        ("五月份的客户流失率上升了。", "gbk"),
    ],
)
def test_text_reads_the_same_in_the_encodings_that_windows_saves(text, encoding):
    assert texts("a.txt", f"{text}\r\n".encode(encoding)) == [text]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.pdf", b"", "is empty"),
        ("a.txt", b" \r\n\t\n", "no text"),
        ("a.csv", b",,\n,,\n", "no text"),
        ("a.html", b"<script>draw()</script>", "no text"),
        ("a.docx", make_docx([]), "no text"),
        ("a.pdf", make_pdf([""]), "no text"),
        ("a.xlsx", make_xlsx({"Sums": [["=1+1"]]}), "formulas with no saved value"),
        ("a.pdf", make_pdf([SENTENCE], password="open"), "password-protected"),
        ("a.xlsx", COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"), "is password-protected. Save a"),
        ("a.docx", COMPOUND_FILE, "old Office format"),
        ("a.pdf", SAMPLES["a.pdf"][:200], "damaged"),
        ("a.docx", SAMPLES["a.docx"][:2000], "damaged"),
        ("a.docx", SAMPLES["a.xlsx"], "not really a DOCX"),
        ("a.xlsb", COMPOUND_FILE, "Save it as XLSX"),
        ("a.png", b"\x89PNG", "damaged"),
        ("a.txt", random.Random(0).randbytes(2000), "binary data"),
        ("a.csv", SAMPLES["a.xlsx"], "binary data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(name, data, cause):
    with pytest.raises(BadInput, match=f"^{name} .*{cause}"):
        read(name, data)


def docx_with_body(*chunks):
    return with_part(SAMPLES["a.docx"], "word/document.xml", chunks)


@pytest.mark.parametrize(
    ("name", "build", "limit"),
    [
        ("a.txt", lambda: bytes(MAX_FILE_BYTES + 1), "25 MB"),
        ("a.txt", lambda: b"word " * (MAX_TRIAL_CHARS // 5 + 1), "5,000,000 characters"),
        ("a.pdf", lambda: make_pdf([""] * (MAX_PAGES + 1)), "1,001 pages"),
        ("a.docx", lambda: docx_with_body(*[bytes(2**20)] * 201), "200 MB"),
        ("a.docx", lambda: docx_with_body(*[b"word " * 2**18] * 20), "5,000,000 characters"),
        ("a.docx", lambda: docx_with_body(b"<w:p/>" * 2_100_000), "XML elements"),
        ("a.csv", lambda: "1,2\n" * 200_010, "200,000 rows"),
        ("a.csv", lambda: f"{'word ' * 100}\n" * 11_000, "5,000,000 characters"),
    ],
)
def test_input_past_a_limit_is_refused_by_that_limit(name, build, limit):
    with pytest.raises(TooLarge, match=f"^{name} .*{limit}"):
        read(name, build())


@pytest.mark.parametrize(
    ("name", "build"),
    [
        ("a.txt", "\n".join),
        ("a.txt", "\n\n".join),
        ("a.md", "\n\n".join),
        ("a.csv", "\n".join),
        ("a.html", lambda lines: "".join(f"<h2>{line}</h2>" for line in lines)),
        ("a.docx", make_docx),
        ("a.pptx", make_pptx),
        ("a.odt", lambda lines: make_odt("".join(f"<text:p>{line}</text:p>" for line in lines))),
        ("a.eml", lambda lines: "From: gsk_abc\n\n" + "\n\n".join(lines)),
        ("a.pdf", make_pdf),
        ("a.xlsx", lambda lines: make_xlsx({"gsk_abc": [[line] for line in lines]})),
    ],
)
def test_a_key_spread_over_paragraphs_pages_or_rows_is_masked_whole(name, build):
    document = read(
        f"gsk_abc {name}", build(["The deploy key follows.", *KEY, SENTENCE.replace(",", "")]), mask_keys
    )
    everything = document.model_dump_json()
    assert not any(part in everything for part in [*KEY, "gsk_abc"])
    assert "[masked]" in everything
    assert "rose to 4.2%" in everything


def test_masking_leaves_later_locators_true():
    document = read("a.pdf", make_pdf(["\n".join(KEY[:2]), "\n".join(KEY[2:]), SENTENCE]), mask_keys)
    assert document.passages[-1].locator == "page 3"
    document = read("a.txt", "\n".join([*KEY, "", SENTENCE]), mask_keys)
    assert document.passages[-1].locator == "line 6"
    assert read("a.pdf", make_pdf([*KEY, SENTENCE]), mask_keys).passages[-1].locator == "page 5"


def test_an_invisible_character_does_not_hide_a_key():
    assert (
        read("a.txt", "Use gs\u200bk_abc to log in.", mask_keys).passages[0].text == "Use [masked] to log in."
    )


def test_a_string_is_plain_text_unless_its_name_says_otherwise():
    table = "Month,Churn\nMay,4.2%"
    assert read_text("a.csv", table, str).passages[0].text == "Month: May; Churn: 4.2%"
    assert read_text("memo.pdf", SENTENCE, str).passages[0].text == SENTENCE


def test_a_web_result_is_located_by_its_url():
    document = read_text("About index.html", "Use <b> for bold.", str, "web", "https://example.com/a")
    assert (document.origin, document.url) == ("web", "https://example.com/a")
    assert [(p.locator, p.text) for p in document.passages] == [
        ("https://example.com/a", "Use <b> for bold.")
    ]


def test_text_is_located_by_line_with_wrapped_lines_rejoined():
    text = (
        "Pricing notes\n\nChurn rose sharply in the second quarter, after our biggest client in\n"
        "Europe left. Revenue fell by 3% over the same period.\n"
        "- support costs are rising fast\n- two rivals cut their prices\n\nMonth\tChurn\nMay\t4.2%\n"
    )
    assert located("a.txt", text) == [
        ("line 1", "Pricing notes"),
        ("line 3", "Churn rose sharply in the second quarter, after our biggest client in Europe left."),
        ("line 4", "Revenue fell by 3% over the same period."),
        ("line 5", "support costs are rising fast"),
        ("line 6", "two rivals cut their prices"),
        ("line 9", "Month: May; Churn: 4.2%"),
    ]


def test_a_minus_sign_is_never_taken_for_a_bullet():
    assert texts("a.txt", "-4% in May\n\n- 12") == ["-4% in May", "- 12"]


def test_pdfs_can_be_read_from_many_threads_at_once():
    pdfs = [make_pdf([f"This is the report of office {number}."] * 5) for number in range(24)]
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda pdf: texts("a.pdf", pdf)[-1], pdfs))
    assert found == [f"This is the report of office {number}." for number in range(24)]


AWKWARD = [
    "\x00",
    "\ud800",
    "\n",
    "\r",
    "\t",
    '"',
    ",",
    ";",
    ". ",
    "|",
    "# ",
    "- ",
    "<td>",
    "<table>",
    "<th>",
    *(
        "<ol reversed>",
        "<li>",
        "<label>",
        "<input>",
        "<select>",
        "<dt>",
        "<dd>",
        "<td rowspan=3>",
        "\f",
        ":",
        "(a) ",
    ),
    " ",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(["a.txt", "a.csv", "a.md", "a.html"]),
    st.lists(st.sampled_from([*AWKWARD, "word", "4.2", "2026"]) | st.text(max_size=5), max_size=40).map(
        "".join
    ),
)
def test_any_string_gives_storable_passages_or_a_refusal(name, text):
    try:
        document = read_text(name, text, str)
    except BadInput as refusal:
        assert str(refusal).startswith(name)
    else:
        assert document.passages
        assert all(b"\x00" not in (p.locator + p.text).encode() and p.text.strip() for p in document.passages)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(sorted(SAMPLES)), st.floats(0, 1), st.binary(min_size=1, max_size=8))
def test_a_damaged_file_gives_passages_or_a_refusal(name, where, damage):
    data = SAMPLES[name]
    at = int(where * len(data))
    try:
        assert read(name, data[:at] + damage + data[at + len(damage) :]).passages
    except BadInput as refusal:
        assert str(refusal).startswith(name)


MAIL = [
    "From: ",
    "Date: ",
    "a@b.c",
    "<",
    '"',
    "=?utf-8?q?",
    "\n",
    "\n\n",
    "> ",
    "--b\n",
    "Sent: 1\n",
    ":",
    "Words",
]
MAIL += [
    f"Content-Type: {kind}\n"
    for kind in ("multipart/mixed; boundary=b", "message/rfc822", "text/html; charset=x")
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(MAIL), max_size=25).map("".join))
def test_any_mail_gives_passages_or_a_refusal(text):
    try:
        assert read("a.eml", f"Subject: Price\n{text}").passages
    except BadInput as refusal:
        assert str(refusal).startswith("a.eml")


@pytest.mark.parametrize("extension", [one for kinds in FILE_TYPES.values() for one in kinds])
def test_each_type_that_the_form_offers_has_a_parser(extension):
    try:
        read(f"a{extension}", b"Rent is fixed.")
    except BadInput as refusal:
        assert "unsupported" not in str(refusal)


@pytest.mark.parametrize("extension", [".doc", ".ppt", ".msg", ".heic", ".xlsb", ".dwg"])
def test_a_refusal_advises_only_types_that_are_read(extension):
    with pytest.raises(BadInput, match="unsupported type") as refusal:
        read(f"a{extension}", COMPOUND_FILE)
    advised = {f".{name.lower()}" for name in re.findall(r"\b[A-Z]{3,4}\b", str(refusal.value))}
    assert advised and advised <= {one for kinds in FILE_TYPES.values() for one in kinds}


@pytest.mark.parametrize("example", ["pricing", "database", "lease"])
def test_each_example_document_reads_cleanly_and_says_that_it_is_fictional(example):
    folder = files("verdict_court") / "examples" / example
    case = yaml.safe_load((folder / "case.yaml").read_text("utf-8"))
    assert case.keys() == {"title", "question", "context", "output_format", "files"}
    for name in case["files"]:
        document = read(name, (folder / name).read_bytes())
        assert document.warnings == []
        assert any("fictional" in passage.text for passage in document.passages)


def test_a_guess_at_an_ambiguous_encoding_is_named():
    document = read("a.csv", "Miasto,Cena\nŁódź,5\nKraków,7\n".encode("cp1250"))
    assert document.passages[0].text == "Miasto: Łódź; Cena: 5"
    assert "taken to be Windows-1250" in document.warnings[0]
