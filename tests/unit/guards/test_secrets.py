"""Credentials are masked, and nothing else is. The sentences are model-written, and no key here is real."""

import base64
import random
import string
import time
import uuid

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.documents import read
from verdict_court.guards.guard import Facts
from verdict_court.guards.secrets import MASK, mask, no_secrets
from verdict_court.record.calls import Message

ORDINARY = [
    "Value of the trade secret: $4,500,000",
    "Our secret is 24-hour delivery",
    "Bearer responsibilities",
    "The bearer 2024-series-notes mature in May.",
    "Bearer shares/certificates/warrants are abolished.",
    "Damages for the secret = EUR1.200.000,50",
    "Licence income from the trade secret: 4500000",
    "The secret is 100%-organic cotton.",
    "Their secret is Formula409, sold since 1957.",
    "The secret is iPhone15ProMax pricing.",
    "The secret is R&D-led growth.",
    "Our secret is consistency!",
    "An open secret: COVID-19 halved the footfall.",
    "Top secret: 2025-03-31 is the closing date.",
    "The secret is Q4-2025 bookings.",
    "1Password: $7.99/user/month",
    "1Password: 120000",
    "1Password is SOC2-certified.",
    "Cost to reset a password: 125000",
    "Users who forgot their password: 104233",
    "Password: 12-character minimum",
    "Password: required*",
    "The password is 8+characters long.",
    "Password: min.12 characters",
    "Our secret: $4,500—a record.",
    "The password is AES-256 encrypted.",
    "The password is base64-encoded, which is no protection.",
    "The password is Argon2id hashed.",
    "The password is compromised!",
    "Password: ********",
    "Forgot password: https://example.com/reset?step=2",
    "API key: $20/month",
    "The API key is 256-bit.",
    "Each access token is 3600-second limited.",
    "The access token is OAuth2-based.",
    "Private key: secp256k1",
    "The private key is RSA-2048.",
    "Private key: /etc/ssl/server2.key",
    "Access key: Building-7",
    "password=${DB_PASSWORD}",
    "API_KEY=your_key_here",
    "API_KEY=\nPORT_NUMBER=5432",
    "password = getpass.getpass()",
    'api_key = os.environ["KEY_2"]',
    "postgres://app:${DB_PASSWORD}@db/app",
    "See https://example.com:8080?contact=ann@example.com",
    "See example.com/news/sk-hynix-q3-2024-earnings-report",
    "The figures are in gsk_annual_report_2024.pdf.",
    "Set npm_config_cache_DIR_v2 first.",
    "Load hf_sentiment_model_v3_final.",
    "Cost centre ASIAPACIFICSALES2024 is over budget.",
    "ASIAPACIFICOPERATIONS",
    "The file begins with -----BEGIN PRIVATE KEY----- and its renewal costs $4,000 a year.",
    "It runs from -----BEGIN PRIVATE KEY----- to the line -----END PRIVATE KEY-----.",
]
PASSWORDS = [
    ("The password is {}.", "hunter2"),
    ("The admin password is {}, so change it.", "Summer2024!"),
    ("The password is\n{} for now.", "Tr0ub4dor&3"),
    ("Wifi password: {}", "48151623"),
    ("Password: {}", "P@ssw0rd"),
    ("Password: {}", "$ecret99"),
    ("Password: {}", "2024-summer"),
    ("Password: {}", "123456!"),
    ("Password: {}", "Rs2024"),
    ("Password: {}", "welcome!"),
    ("Password: {}", "Q12345"),
    ("Password: {}", "12345ABC"),
    ("secret: {}", "hunter2!x"),
    ("The API key is {}.", "abcdef123456"),
    ("Password: {}", "7horses!Run"),
    ("Password: {}", "correct-horse-42"),
    ("Password: {}", "ab,12;cd!x"),
    ("**Password:** {}", "Winter_2025"),
    ("Passphrase: “{}”", "blue7Tiger"),
    ("DB_PASSWORD={}", "swordfish"),
    ("password    = '{}'", "letmein"),
    ('{{"password": "{}", "port": 5432}}', "s3cr3t."),
    ("Server=db;Password={};Timeout=30", "Xy7#kq"),
    ("https://example.com/?api_key={}&page=2", "abc123"),
    ("client_secret: {}", "monkey123"),
    ("secret={}", "monkey123"),
    ("postgres://app:{}@db:5432/app", "swordfish"),
    ("redis://:{}@[::1]:6379", "p@ss1"),
]

LETTERS = string.ascii_letters + string.digits
URL_SAFE, HEX, BASE32 = LETTERS + "-_", "0123456789abcdef", string.ascii_uppercase + "234567"
FORMATS = [
    ("sk-", LETTERS, 48),
    ("sk-", HEX, 32),
    ("sk-proj-", URL_SAFE, 120),
    ("sk-ant-api03-", URL_SAFE, 95),
    ("gsk_", LETTERS, 52),
    ("tvly-dev-", LETTERS, 32),
    ("sk_live_", LETTERS, 24),
    ("ghp_", LETTERS, 36),
    ("github_pat_", LETTERS + "_", 82),
    ("glpat-", URL_SAFE, 20),
    ("xoxb-1234567890-", LETTERS, 24),
    ("hf_", string.ascii_letters, 34),
    ("npm_", LETTERS, 36),
    ("AIza", URL_SAFE, 35),
    ("vk_", URL_SAFE, 43),
    ("AKIA", BASE32, 16),
    ("ASIA", BASE32, 16),
    ("eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.", URL_SAFE, 43),
    ("whsec_", LETTERS, 32),
    ("xai-", LETTERS, 80),
    ("shpat_", HEX, 32),
    ("ya29.", URL_SAFE, 100),
]
LABELS = [
    "Authorization: Bearer {}",
    "Authorization: Basic {}",
    "The secret is {} for now.",
    "API key: {}",
    "aws_secret_access_key = {}",
    "AccountKey={};EndpointSuffix=example.net",
    "SLACK_TOKEN={}",
    '"refresh_token": "{}"',
    "password: {}",
]


def drawn(chance, alphabet, length):
    return "".join(chance.choices(alphabet, k=length))


@pytest.mark.parametrize("text", ORDINARY)
def test_ordinary_text_is_unchanged_and_may_stand_in_a_prompt(text):
    assert mask(text) == text
    assert no_secrets(Message(role="user", content=text), Facts()).status == "passed"


def test_a_price_column_named_like_a_password_keeps_its_figures():
    table = "Plan,1Password,Bitwarden\nTeams,$19.95,$16.00\nBusiness,$1195.00,$720.00\n"
    passages = read("prices.csv", table, mask).passages

    assert passages == read("prices.csv", table).passages
    assert "1Password: $1195.00" in mask(passages[-1].text)


@given(
    st.sampled_from(["trade secret", "password", "API key", "access token", "client secret", "private key"]),
    st.sampled_from([": ", " is ", " = "]),
    st.sampled_from(
        ["${:,}", "€{:,}.50", "{:,}", "{}%", "£{}k", "US${}/year", "{}-day", "(${:,})", "{}.5bn"]
    ),
    st.integers(1000, 10**12),
    st.sampled_from(["", ".", ", or more", "; Region: EU"]),
)
def test_a_figure_after_any_label_is_unchanged(label, sign, shape, number, rest):
    text = f"The {label}{sign}{shape.format(number)}{rest}"

    assert mask(text) == text


@pytest.mark.parametrize(("frame", "password"), PASSWORDS)
def test_a_password_is_masked_whole_and_what_surrounds_it_stays(frame, password):
    assert mask(frame.format(password)) == frame.format(MASK)


@pytest.mark.parametrize(("prefix", "alphabet", "length"), FORMATS)
def test_a_key_of_a_known_format_is_masked(prefix, alphabet, length):
    chance = random.Random(prefix)
    for _ in range(200):
        assert mask(f"Use {prefix}{drawn(chance, alphabet, length)} now.") == f"Use {MASK} now."


@pytest.mark.parametrize("frame", LABELS)
def test_a_generated_value_after_a_label_is_masked(frame):
    chance = random.Random(frame)
    for _ in range(100):
        for value in [
            drawn(chance, HEX, 32),
            drawn(chance, LETTERS, 24),
            drawn(chance, URL_SAFE, 43),
            base64.b64encode(chance.randbytes(32)).decode(),
            str(uuid.UUID(int=chance.getrandbits(128))),
        ]:
            assert mask(frame.format(value)) == frame.format(MASK)


@pytest.mark.parametrize("end", ["-----END RSA PRIVATE KEY-----\n", ""], ids=["whole", "cut short"])
def test_a_private_key_is_masked_and_the_prose_after_it_stays(end):
    body = base64.encodebytes(random.Random(1).randbytes(1190)).decode()
    text = f"Before.\n-----BEGIN RSA PRIVATE KEY-----\n{body}{end}Rent is $4,000."

    assert mask(text) == f"Before.\n{MASK}\nRent is $4,000."
    assert no_secrets(Message(role="user", content=text), Facts()).status == "failed"


@given(st.lists(st.sampled_from([*ORDINARY, *(frame.format(value) for frame, value in PASSWORDS)])))
def test_masking_again_in_a_prompt_changes_nothing(lines):
    masked = mask("\n".join(lines))

    assert mask(masked) == masked


@pytest.mark.parametrize(
    "unit",
    [
        "secret:",
        "secret: 1,",
        "password=a-",
        "sk-",
        "sk-a1-",
        "eyJ-",
        "://a:",
        "bearer ",
        "-----BEGIN PRIVATE KEY-----a",
    ],
)
def test_time_is_linear(unit):
    def seconds(characters):
        start = time.process_time()
        mask(unit * (characters // len(unit)))
        return time.process_time() - start

    assert seconds(160_000) < 24 * seconds(20_000) + 0.05
