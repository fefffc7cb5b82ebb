from email.message import EmailMessage

import pytest

from tests.support.documents import located, make_docx, make_pdf, read, texts
from verdict_court.record.errors import BadInput

ANN = "[From Ann Lée, 2026-03-02]"


def mail(body, **options):
    message = EmailMessage()
    message["From"], message["Subject"] = "Ann Lée <ann@example.com>", "Price"
    message["Date"] = "Mon, 02 Mar 2026 09:00:00 +0100"
    message.set_content(body, **options)
    return message


@pytest.mark.parametrize("options", [{}, {"cte": "base64"}, {"charset": "cp1252", "cte": "quoted-printable"}])
def test_each_passage_says_who_wrote_it_and_when(options):
    assert texts("a.eml", bytes(mail("We can do €700.", **options))) == [
        "From: Ann Lée <ann@example.com>; Date: Mon, 02 Mar 2026 09:00:00 +0100; Subject: Price",
        f"{ANN} We can do €700.",
    ]


def test_the_richer_form_is_read_and_only_that():
    message = mail("We can do $900 $700.")
    message.add_alternative("<p>We can do <s>$900</s> $700.</p>", subtype="html")
    assert texts("a.eml", bytes(message))[1:] == [f"{ANN} We can do $700."]


@pytest.mark.parametrize(
    ("body", "subtype"),
    [
        ("No.\n\nOn 1 March, Bo wrote:\n> We offer $500.\n", "plain"),
        ("<p>No.</p><div>On 1 March, Bo wrote:</div><blockquote>We offer $500.</blockquote>", "html"),
        (
            "No.\n\n-----Original Message-----\nFrom: Bo <bo@example.com>\nSent: 1 March\n\nWe offer $500.",
            "plain",
        ),
        ("<p>No.</p><p>From: Bo<br>Sent: 1 March<br>Subject: Price</p><p>We offer $500.</p>", "html"),
    ],
)
def test_a_quoted_offer_is_not_given_to_the_sender(body, subtype):
    found = texts("a.eml", bytes(mail(body, subtype=subtype)))
    assert found[1] == f"{ANN} No."
    label, _, words = found[-1].partition("] ")
    assert words == "We offer $500." and "Bo" in label and "1 March" in label and "Ann" not in label


def test_attachments_are_read_under_their_names_and_a_bad_one_is_named():
    message = mail("See these.")
    for name, data in [
        ("quote.pdf", make_pdf(["The pump costs $820."])),
        ("locked.pdf", make_pdf(["Secret"], password="open")),
        ("terms.DOCX", make_docx(["Delivery takes a week."])),
        ("costs.csv", b"Item,Cost\nPump,820\nHose,40\n"),
    ]:
        message.add_attachment(data, "application", "octet-stream", filename=name)
    message.add_attachment(mail("The old price was $900."))
    document = read("a.eml", bytes(message))
    assert set(located("a.eml", bytes(message))) >= {
        ("attachment quote.pdf, page 1", "The pump costs $820."),
        ("attachment terms.DOCX", "Delivery takes a week."),
        ("attachment costs.csv, row 3", "Item: Hose; Cost: 40"),
        ("attachment 5", f"{ANN} The old price was $900."),
    }
    assert document.tables[0].row_count == 2
    assert not any(passage.boxes for passage in document.passages)
    assert "locked.pdf is password-protected" in document.unread[0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("Just some notes.", "is not an email"),
        ("From: a@example.com\nContent-Type: application/pkcs7-mime\n\nAAAA", "encrypted"),
    ],
)
def test_what_cannot_be_read_as_mail_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        read("a.eml", data)
