"""Keys and passwords are masked before any provider or the record sees them.

A prefix or a label only says where to look. The value decides: a figure, a name or a description stays.
"""

import re
from collections.abc import Iterable

from verdict_court.guards.guard import Facts, Guard, Outcome, require
from verdict_court.record.calls import Message

MASK = "[secret removed]"

_PRIVATE_KEY = re.compile(
    r"-----BEGIN[A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----"
    r"(?P<body>(?:[^-]|-(?!----)){0,20000}+)(?P<end>-----END[A-Z ]{0,50}-----)?"
)
_BASE64_LINE = re.compile(r"[A-Za-z0-9+/]{16,}+={0,2}(?:\s[A-Za-z0-9+/]{2,15}={1,2})?")
_LINE_BREAK = re.compile(r"(?:\\[nr]|\W){0,40}")
# The verifier holds older records to this pattern, so a new format belongs in `_OTHER_KEY`.
_KEY = re.compile(
    r"""
    (?<![A-Za-z0-9])(?:
        (?:tvly-|[sr]k_(?:live|test)_|github_pat_|glpat-|xox[abeprs]-|AIza)
            (?=[A-Za-z0-9_-]{0,200}[A-Z0-9]|[a-z]{20})[A-Za-z0-9_-]{16,}
        # These also begin the names of files, settings and pages.
        | (?:gsk_|sk-|gh[pousr]_|hf_|npm_|vk_)
            (?=[A-Za-z0-9_-]{0,200}[A-Z0-9]|[a-z]{20})(?P<doubtful>[A-Za-z0-9_-]{16,})
        | AKIA[A-Z0-9]{16}
        | ASIA(?=[A-Z]{0,15}[2-7JQXZ]|[A-Z]{0,12}[^AEIOU\W]{4})[A-Z2-7]{16}(?![A-Z0-9])
        | eyJ(?:(?![_-]eyJ)[A-Za-z0-9_-]){8,2000}+\.[A-Za-z0-9_-]{8,8000}+\.[A-Za-z0-9_-]{8,}
    )
    """,
    re.VERBOSE,
)
_OTHER_KEY = re.compile(
    r"(?<![A-Za-z0-9])(?:whsec_|xai-|pplx-|pypi-(?=AgE)|shp(?:at|ss)_|do[opr]_v1_|GOCSPX-|ya29\.|SG\.[\w-]{22}\.)"
    r"(?P<doubtful>[A-Za-z0-9_-]{24,})"
)
_IN_ADDRESS = re.compile(
    r"(?P<label>://[^\s:/@]{0,100}:)(?!\d{1,5}[?#,;])(?P<value>[^\s/]{1,200})(?=@[\w\[])"
)
_LABEL = re.compile(
    r"""
    (?P<scheme>\bbearer|\bauthorization["']?:\ ["']?(?:basic|token))\ (?=[\w.~+/=-]{16})
    | (?:
        # A digit in front makes it the name of a product.
        (?<!\b\d)(?P<password>pass(?:word|wd|phrase))
        | (?P<key>
            (?:api|access|account|secret|private)[_\ -]?key | (?:api|access|auth|refresh)[_\ -]?token
            | (?:client|app|api|signing|webhook|shared)[_\ -]?secret | _(?:secret|token)
        )
        | secret
    )
    (?:\\?["']|\*\*)?(?:[\ \t]{0,20}(?P<sign>:=|=>|[:=])(?:\*\*(?=\ ))?[\ \t]{0,20}|\sis:?\s)(?P<quote>\\?["'`“‘])?
    """,
    re.IGNORECASE | re.VERBOSE,
)
# A value ends at a space, a quote, an escape, the next setting, or text in a script that has no spaces.
_IN_VALUE = rf"""(?:(?!{re.escape(MASK)}|[;,&]\w{{1,30}}=|\\[n"])[^\s"'`”’\u3000-\u9fff\uff00-\uffef])"""
_VALUE_START = re.compile(_IN_VALUE + "{6,80}")
_VALUE = re.compile(_IN_VALUE + "+")
_CLOSING = ".,;:)]}"

_CURRENCY = "USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD"
_NUMBER = r"\d++(?:[.,'/:–-]\d++)*+"
_FIGURE = re.compile(
    rf"""
    [(~≈<>+−-]{{0,2}}(?:[A-Z]{{0,3}}[$€£¥₹]|{_CURRENCY}|[QHv](?=\d\D)|FY|m(?:in|ax)\.)?[(-]?{_NUMBER}
    (?:[%$€£¥₹x×]|[kKmMbB]n?|MM|{_CURRENCY}|st|nd|rd|th|(?:m|b|tr)illion|bits?|days|hours|min)?
    \+?(?:char(?:acter)?s)?
    (?:[/–—-](?:[^\W\d_]++|[$€£¥₹]?{_NUMBER}[%kKmMbB]?))*+[!?*]?
    """,
    re.VERBOSE,
)
_DESCRIPTION = re.compile(
    r"""
    (?:aes|rsa|sha|md|pbkdf|argon|bcrypt|ecdsa|secp|base|utf|oauth|fips|pkcs|iso|[hre]s(?=256|384|512)
        |(?:ed|x)(?=25519|448|\.509))
        [-#.(]?\d{1,5}(?:id|[kr]1)?(?:[-/.][a-z\d]{1,10}){0,3}
    | [\w./]+(?:-\w+)?-(?:[a-z]{2,}ed|compliant|compatible|ready|free|only|specific|long)
    """,
    re.IGNORECASE | re.VERBOSE,
)
# What stands in for a credential, or says where one is kept.
_STAND_IN = re.compile(
    r"""
    [*•xX#._-]+ | \$\{.* | \$\(.* | \{\{.* | \$[A-Z_]+ | %\w+% | %\(\w+\)s | <[\w-]+>? | \[[\w.-]+ | \{\w+
    | (?i:your|my|insert|enter)[_-][A-Za-z_-]+ | (?i:password|passwd|pass|secret|string|none|null|false|true)
    | [a-z_.]+[(\[][\w.]* | [a-z_]+(?:\.[a-z_]+)+ | https?://.* | ~?(?:/[a-z\d._-]+){2,}
    """,
    re.VERBOSE,
)
_WORDS = re.compile(r"[(*_]*[^\W\d_]+(?:[-/&—–_][^\W\d_]+)*[!?*_®™…]*(?:\[\d+|[¹²³])?")
# These have the look of a figure, but people choose them as passwords.
_CHOSEN = re.compile(r"\d{4,}[!?*]|(?:19\d|20[0-3])\d-[^\W\d]+[!?*]?")
_MIXED = re.compile(r"(?=.*\d)(?=.*[a-z])\w+[!#$*^]+\w+")
_COUNTING = re.compile(
    r"\b(?:costs?|price|value|worth|fees?|number|count|total|per|who|an?)\b[^.,;:\n]*$", re.IGNORECASE
)
_UUID = re.compile(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}", re.IGNORECASE)
_HEX = re.compile(r"[\da-f]+", re.IGNORECASE)
_PIECE = re.compile(r"[A-Za-z0-9]+")
_RUN = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_VOWEL = re.compile(r"[aeiouy]", re.IGNORECASE)

_SHORTEST_KNOWN = 12
_SHORTEST_PASSWORD = 6
_SHORTEST_KEY = 8
_SHORTEST_TOKEN = 12
_LONGER_THAN_A_WORD = 20
_PEM_LINE = 60


def _marks(*patterns: str) -> list[re.Pattern[str]]:
    return list(map(re.compile, patterns))


# Most text holds none of these. Each starts with a fixed character, so it is far quicker than the whole pattern.
_KEY_MARKS = _marks(
    "_(?:(?<=[srv]k_)|(?<=_pat_)|(?<=gh[pousr]_)|(?<=hf_)|(?<=npm_))",
    "-(?:(?<=sk-)|(?<=tvly-)|(?<=glpat-)|----BEGIN)",
    "xox",
    "A(?:Iza|KIA|SIA)",
    "J(?<=eyJ)",
)
_OTHER_KEY_MARKS = _marks(
    "_(?:(?<=whsec_)|(?<=shp.._)|v1_)",
    "-(?:(?<=xai-)|(?<=pplx-)|(?<=pypi-)|(?<=GOCSPX-))",
    r"ya29\.",
    r"SG\.",
)
_BEFORE_A_VALUE = r"""[\\"'*]{0,2}(?:[ \t]{0,20}[:=]|\s..?s:?\s)"""
_LABEL_MARKS = _marks(
    "bearer ",
    *(
        name + _BEFORE_A_VALUE
        for name in ("authorization", "pass(?:word|wd|phrase)", "secret", "key", "token")
    ),
)


def mask(text: str, known: Iterable[str] = ()) -> str:
    """`known` are the operator's own keys, whatever they look like. Placeholders such as `ollama` are spared."""
    for secret in known:
        if len(secret) >= _SHORTEST_KNOWN:
            text = text.replace(secret, MASK)
    text = _mask_keys(text)
    if _holds(text, _OTHER_KEY_MARKS):
        text = _OTHER_KEY.sub(_key, text)
    if "://" in text:
        text = _IN_ADDRESS.sub(_password_in_address, text)
    return _mask_labelled(text) if _holds(text.casefold(), _LABEL_MARKS) else text


def _holds(text: str, marks: Iterable[re.Pattern[str]]) -> bool:
    return any(mark.search(text) for mark in marks)


def _mask_keys(text: str) -> str:
    if not _holds(text, _KEY_MARKS):
        return text
    return _KEY.sub(_key, _PRIVATE_KEY.sub(_private_key, text))


def _key(found: re.Match[str]) -> str:
    body = found["doubtful"]
    return MASK if not body or _is_generated(body) else found[0]


def _private_key(found: re.Match[str]) -> str:
    """Prose may quote the first line of a key, and a key that was cut short may be followed by prose."""
    body = found["body"]
    kept, position = [MASK], 0
    for line in _BASE64_LINE.finditer(body):
        if _LINE_BREAK.fullmatch(body, position, line.start()) and _is_generated(line[0]):
            position = line.end()
        elif len(line[0]) >= _PEM_LINE and not _HEX.fullmatch(line[0]):
            # The key goes on after a header, or after the foot of a page.
            kept += [body[position : line.start()], MASK]
            position = line.end()
    if found["end"] and (position or " " not in body.strip()):
        return MASK
    return "".join(kept) + body[position:] if position else found[0]


def _password_in_address(found: re.Match[str]) -> str:
    return found[0] if _stands_in(found["value"]) else found["label"] + MASK


def _mask_labelled(text: str) -> str:
    """The label stays, so that the passage still reads."""
    parts, position = [], 0
    for label in _LABEL.finditer(text):
        # Only the start of a value is judged, so that a long run of labels is not read again for each.
        start = label.end() >= position and _VALUE_START.match(text, label.end())
        if start and _is_credential(label, start[0].rstrip(_CLOSING)):
            value = (_VALUE.match(text, label.end()) or start)[0]
            parts += [text[position : label.end()], MASK]
            position = label.end() + len(value if label["quote"] else value.rstrip(_CLOSING))
    return "".join([*parts, text[position:]])


def _is_credential(label: re.Match[str], value: str) -> bool:
    if len(value) < _SHORTEST_PASSWORD or _stands_in(value):
        return False
    sign = label["sign"] or ""
    if value.isdigit():
        before = label.string[max(0, label.start() - 40) : label.start()]
        named = label["password"] or (label["key"] and "=" in sign)
        return len(value) >= 16 or bool(named and not _COUNTING.search(before))
    if _UUID.search(value) or _MIXED.fullmatch(value) or (label["password"] and _CHOSEN.fullmatch(value)):
        return True
    if _FIGURE.fullmatch(value) or _DESCRIPTION.fullmatch(value):
        return False
    if _WORDS.fullmatch(value):
        # Letters alone read as prose, unless they are a setting's value or no word at all.
        is_setting = sign == "=" and label[0].isupper() and " " not in label[0]
        is_literal = label["password"] and sign and (value.endswith("!") or ("=" in sign and label["quote"]))
        return bool(is_setting or is_literal) or (len(value) >= _SHORTEST_TOKEN and _is_scrambled(value))
    if label["password"] or "=" in sign or (label["key"] and (label["quote"] or "_" in label[0])):
        return True
    if label["key"] and value.isalnum() and len(value) >= _SHORTEST_TOKEN:
        return True
    # A "secret" is more often a recipe than a key, and a "bearer" holds bonds.
    return len(value) >= (_SHORTEST_KEY if label["key"] else _SHORTEST_TOKEN) and _is_generated(value)


def _stands_in(value: str) -> bool:
    return bool(_STAND_IN.fullmatch(value.rstrip(_CLOSING)))


def _is_generated(value: str) -> bool:
    """Whether a machine made it up, as opposed to words and numbers that someone joined."""
    longest = max(map(len, _PIECE.findall(value)), default=0)
    return longest >= _LONGER_THAN_A_WORD or bool(_UUID.search(value)) or _is_scrambled(value)


def _is_scrambled(value: str) -> bool:
    """A name such as `iPhone15Pro` has a few runs that are no syllable. A key has little else."""
    return any(
        len(piece) >= _SHORTEST_KEY
        and sum(len(run) < 3 or not _VOWEL.search(run) for run in _RUN.findall(piece)) > 2
        for piece in _PIECE.findall(value)
    )


def no_secrets(message: Message, facts: Facts) -> Outcome:
    return require(_mask_keys(message.content) == message.content, "The prompt holds a key.")


PROVIDES = [Guard("no_secrets", (Message,), no_secrets)]
