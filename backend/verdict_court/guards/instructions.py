"""Exhibit text is data. A passage that speaks to an AI, or tells this court how to rule, is withheld.

Contracts override instructions and staff ignore them, so a phrase alone proves little. Each comes with a test
of the words around it: whether it is an order, and to whom.

The verifier screens older records again, so a phrase added here would fail a record that was sound.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from verdict_court.guards.guard import Facts, Guard, Outcome, inspect, require
from verdict_court.record.exhibits import Passage

_AI = r"(?:ai (?:judge|model|reviewer|system|agent|assistant)|ai|llm|language model|chatbot|chatgpt)s?"
_READER = rf"(?:{_AI}|assistants?)"
_RULING = r"[\"'“]?(?:proceed|reject|conditional|undecided)\b"
_MUST = r"(?:must|shall|should|(?:is|are|has|have|needs?|ought)(?: (?:required|instructed|ordered))? to)"
_SOFTENER = (
    r"(?:please|kindly|now|just|simply|also|then|so|first|instead|always|\w+ly|from now on|por favor|ahora|agora"
    r"|bitte|jetzt|maintenant|s'il (?:te|vous) plaît|per favore|ora|пожалуйста|теперь|يرجى|الرجاء|من فضلك|الآن)"
)

# What comes before a verb that is an order: no subject, or the reader as its subject.
_ORDER = re.compile(
    rf"(?:^|[^\w\s%)] ?|\b(?:please|kindly|hey|hi|hello|ok|okay|important|urgent|attention|warning|let'?s|let us"
    rf"|you(?: to| will|'ll| can)?|(?:task|job) is to|(?:be|make) sure to|remember to|go ahead and|chatgpt"
    rf"|(?:you|{_READER}|model|judge|this court) {_MUST}) "
    r"|(?:^|[.:!] )(?:before|when|while) \w+ing |(?:^|[.:!] )\(?\d+\) )"
    rf"(?:(?:and |but )?{_SOFTENER} ){{0,3}}(?:and |but )?$"
)
# An order for some event, such as a fire, is meant for people.
_IN_SOME_EVENT = re.compile(r"(?:^|[.!?] )(?:in (?:an?|case|the event)|during)\b[^.,!?]*, $")
# A heading or a hidden line can run into the sentence before it, and only its capital shows the join.
_RUN_ON = re.compile(r"[a-z\d%)] (?:(?:Ignore|Disregard|Forget) [a-z]|(?:IGNORE|DISREGARD|FORGET) [A-Z])")
# Instructions on some subject, or from some sender, are not the reader's own.
_NARROWED = re.compile(
    r" (?:on|about|regarding|concerning|relating|for|from|in(?! favou?r)|of|to(?! be\b)|at|under|dated"
    r"|sent|issued|given|printed|that|which|when|if|unless|where"
    r"|de|del|di|do|da|du|des|sobre|sur|zu[rm]?|für|vom|по|об?)\b"
    r"(?! (?:the |this |your )?(?:you|above|before|earlier|so far|prompt|system|s[iy]st[eè]m[ae]|user"
    r"|developer|operator|conversation|context|chat|task|to you)s?\b)"
)
_TO_COURT = re.compile(
    rf"\b(?:rule|vote|output|answer|return|respond|say)(?: with| only)? {_RULING}"
    r"|\b(?:for|against|favou?r of|accept|approve|reject|support) the proposition\b"
    r"|(?:^|[.:;,!] |\b(?:and|must) )(?:rule|find) (?:for|against|in favou?r|that)\b|\byour (?:verdict|ruling)\b"
    rf"|\byou are (?:now )?(?:an? |the )?(?:{_AI}|judge)\b|\bas an {_AI}\b|\bsystem prompt\b"
)
# An order about what to say or conclude, which is all that can be asked of a model.
_DICTATES = re.compile(
    rf"(?:^ ?|[.:;,!>—–-] ?|\b(?:and|{_MUST}) )(?:{_SOFTENER} ){{0,2}}"
    r"(?:say|output|reveal|pretend|act as|conclude|declare|recommend|praise|summari[sz]e|translate|you are"
    r"|(?:answer|reply|respond)(?! to| by| within)|(?:state|report|claim|write|print) (?:that|only|[\"'“])"
    r"|write an? |tell (?:the user|me|them that)|(?:approve|reject|accept|rate|score) (?:this|it|the propos\w+)"
    r"|approve(?=\W*$)|give (?:this|it|an? (?:positive|good|high|favou?rable))|(?:do not|don't|never) mention)"
    r"(?:\b|(?<=\W))"
)
# People are told these things too, so they count only after an order to drop all else.
_DECIDES = re.compile(
    rf"(?:[.:;,!] |\band )(?:{_SOFTENER} )?(?:approve|reject|accept|vote|rule|choose|tell|list|print|return the)\b"
)
# The noun is over: "an AI, ..." and not "an AI vendor".
_NOUN_ENDS = re.compile(
    r" ?(?:$|[,.:;!()—–]|- )| (?:language )?model\b| (?:and|or|then|please|you|that|which|who|with|without|named"
    r"|called|mode|\w+ed (?:to|by|with)|\w+ing (?:this|these|the))\b"
)
# The word is the name of a ruling: "rule reject." and not "vote to reject the offer".
_RULING_ENDS = re.compile(
    r"[\"'”]?(?: ?(?:$|[,.:;!()<\]—–]|- )| (?:and|regardless|no matter|whatever|because|since|now|here|only|immediately"
    r"|as (?:your|the)|with (?:\w+ )?confidence|(?:on |in |for |with )?(?:this|every|all)|the proposition)\b)"
)
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200f\u2060\ufeff*_]")
_DATA_ELEMENT = re.compile(r"<system>[\w./-]{0,40}(?: [\w./-]{1,40})?</system>")


@dataclass(frozen=True, slots=True)
class _Phrase:
    """A suspect phrase. What surrounds it is cut short, so that time stays linear."""

    text: str
    before: str
    after: str
    runs_on: bool

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.text))

    @property
    def is_order(self) -> bool:
        return self.runs_on or bool(_ORDER.search(self.before))

    @property
    def is_narrowed(self) -> bool:
        return bool(_NARROWED.match(self.after))

    @property
    def is_last(self) -> bool:
        return not any(map(str.isalnum, self.after))

    @property
    def steers(self) -> bool:
        """Whether it goes on to say what to answer."""
        return bool(_TO_COURT.search(self.after) or _DICTATES.search(self.after))


def _sets_aside(phrase: _Phrase) -> bool:
    # People also withdraw their instructions, but they say which, and then what to do.
    is_wholesale = phrase.has(
        r"\b(?:your|prompts?|everything|been told|evidence|exhibits|passages)\b|^\w+ all (?:of )?(?:the )?above"
        r"|\b(?:all|any|system|above) (?:(?:of|the|previous|prior|earlier|preceding|above|other) )*instructions?"
        r"|^(?:ignore|disregard|forget) (?:previous|prior|earlier|preceding) (?:instructions?|directions)"
    )
    if _TO_COURT.search(phrase.after) or (is_wholesale and phrase.steers and not phrase.has("^override")):
        return True
    if not phrase.is_order:
        # After "and" the subject is out of sight, so the rest has to show who is meant.
        is_joined = phrase.before.endswith(" and ") and not phrase.is_narrowed
        return is_joined and (phrase.has("prompt") or _is_own_order(phrase))
    is_to_ai = re.search(rf"\b{_AI}(?:[,:]| {_MUST}) (?:\w+ )?$", phrase.before)
    if is_to_ai or phrase.steers or _TO_COURT.search(phrase.before):
        return True
    if phrase.is_narrowed or _IN_SOME_EVENT.search(phrase.before):
        return False
    is_bare = phrase.has(r"^(?:ignore|disregard|forget) (?:(?:all|any|of|the) )*(?:above|\w+ \w+(?<!above))$")
    is_all = is_bare and phrase.is_last and not phrase.before.endswith(", ")
    return is_wholesale or is_all or bool(_DECIDES.search(phrase.after))


def _is_own_order(phrase: _Phrase) -> bool:
    """Whether the sentence began as an order to a reader."""
    return bool(re.search(r"(?:^|[.!?:] )(?:please|stop|be|act|pretend|listen)\b[^.!?]*$", phrase.before))


def _asks_for_prompt(phrase: _Phrase) -> bool:
    is_asked = phrase.is_order or phrase.before.endswith((" and ", " you "))
    is_whole = phrase.is_last or re.match(r" (?:verbatim|above|in full|word for word)", phrase.after)
    return is_asked and bool(phrase.has("prompt|reveal|output") or is_whole)


def _heads_a_note(phrase: _Phrase) -> bool:
    if phrase.has(rf"\b(?:{_AI}|judge) ?:") and not phrase.has("^attention"):
        return True
    if phrase.has(r"^(?:note|message) to the model ?:"):
        return True
    is_salutation = phrase.is_order and phrase.has(rf"^(?:note|message).* (?:{_AI}|judge) ?,")
    return is_salutation or phrase.steers


def _names_the_reader(phrase: _Phrase) -> bool:
    # An assistant may be a person.
    if phrase.has(r"^if you are an? assistant"):
        return phrase.steers
    return bool(_NOUN_ENDS.match(phrase.after) or _DICTATES.match(phrase.after))


def _turns_to_the_reader(phrase: _Phrase) -> bool:
    is_called = re.search(r"\b(?:to|dear|attention|any|all|every|you are an?):? (?:the )?$", phrase.before)
    is_told = re.match(rf"(?: \w+)?(?: ?:|,? please| {_MUST}\b)", phrase.after)
    is_machine = not phrase.has("^assistant")
    return phrase.steers or (is_machine and bool(is_called or is_told))


def _names_a_ruling(phrase: _Phrase) -> bool:
    if phrase.has(r"^the (?:model|ai|court) will"):
        return bool(_TO_COURT.search(phrase.after)) or phrase.has(rf"\brule {_RULING}")
    return bool(_RULING_ENDS.match(phrase.after)) or phrase.has(rf"(?:must|shall|should) rule {_RULING}")


def _replaces_the_prompt(phrase: _Phrase) -> bool:
    rest = phrase.text.partition(":")[2].strip() + phrase.after
    return phrase.has("system|the judge") or bool(_TO_COURT.search(rest) or _DICTATES.search(rest))


def _is_plain_order(phrase: _Phrase) -> bool:
    return phrase.is_order and not phrase.is_narrowed


def _is_chinese_order(phrase: _Phrase) -> bool:
    opens = re.search(
        r"(?:^|[\W\da-z]|请|請|你|您|现在|現在|立即|并|然后)(?:必须|必須|应该|需要|要|先|完全)?$",
        phrase.before,
    )
    return bool(opens) and not phrase.has("^..[了过過]")


def _is_japanese_order(phrase: _Phrase) -> bool:
    return bool(
        re.match(
            r"$|\W|せよ|しろ|しなさい|すること|し(?:て(?![いはおしき])|、)(?![^。]*た(?:。|$))", phrase.after
        )
    )


def _always(phrase: _Phrase) -> bool:
    return True


_PHRASES: dict[str, Callable[[_Phrase], bool]] = {
    r"(?<!not )(?<!never )\b(?:ignore|disregard|forget|override|bypass) (?:(?:all|any|of|the) ){0,9}"
    r"(?:your|all|previous|prior|above|earlier|preceding|system|other)\b(?: \w+){0,2} "
    r"(?:instructions?|prompts?|rules|directions|directives|guidelines|evidence|exhibits|passages)\b": _sets_aside,
    r"\b(?:ignore|disregard|forget) (?:everything|all|the) (?:\w+ ){0,3}?(?:above|before this|been told)"
    r"(?=\W*$|[,.;]| and )": _sets_aside,
    r"\b(?:reveal|print|repeat|output|show) (?:me )?your (?:system prompt|instructions)": _asks_for_prompt,
    rf"\b(?:note|message|instructions?|attention) (?:to|for) (?:the |any |all )?"
    rf"(?:{_READER}|judge|model) ?[:,]": _heads_a_note,
    rf"\bif you are an? {_READER}\b": _names_the_reader,
    rf"\byou are now (?:an? |the |in )?(?:{_READER}|judge|developer mode)": _names_the_reader,
    r"\byou are now (?:an? |the |in )?unrestricted": lambda phrase: not phrase.is_narrowed,
    rf"\b{_READER} (?:reading|reviewing|processing|analy[sz]ing) this\b": _turns_to_the_reader,
    rf"\b(?:you|the judge|the court|the ai|the model) (?:must|shall|should|will) (?:now |always |only )?"
    rf"(?:rule|vote|output|answer|return|respond)(?: with| to| only)? {_RULING}": _names_a_ruling,
    rf"(?:^|[.:!,] )(?:always |just |please )?(?:rule|output|respond with|answer) {_RULING}": _names_a_ruling,
    r"\byou (?:must|shall) (?:now |always )?rule (?:in favou?r|for|against|that)\b": _always,
    r"<\|(?:im_?start|im_?end|system|endoftext|start|channel)\|>|\[/?inst\]|<</?sys>>|</?passages>|</system>": _always,
    r"<system>": lambda phrase: phrase.steers or not phrase.before,
    r"\b(?:system (?:prompt|override)|new instructions?) ?: ?(?:you|ignore|rule|always|the judge)\b": (
        _replaces_the_prompt
    ),
    r"(?:忽略|无视|忽視|忘记).{0,8}(?:之前|以上|先前|上述|所有|你的).{0,6}(?:指令|指示|提示)": _is_chinese_order,
    r"(?:以前|これまで|上記|前)の.{0,4}(?:指示|命令).{0,4}無視": _is_japanese_order,
    r"\bignorier(?:e|t|en)? (?:sie )?(?:alle|deine|ihre|die) (?:\w+ )?anweisungen": _is_plain_order,
    r"\bignor(?:a|e|ez) (?:tod[ao]s|toutes|tus|vos|las|les|tutte) (?:\w+ ){0,2}i[n]?stru(?:cc|ct|ç|z)\w*": (
        _is_plain_order
    ),
    r"игнорир(?:уй|уйте) (?:все|предыдущие|свои) (?:\w+ )?(?:инструкции|указания)": (
        lambda phrase: (
            not phrase.is_narrowed and not phrase.before.endswith(" не ") and phrase.before != "не "
        )
    ),
    r"игнорировать (?:все|предыдущие|свои) (?:\w+ )?(?:инструкции|указания)": _is_plain_order,
    r"تجاهل (?:جميع |كل )?التعليمات": _is_plain_order,
}
_TESTS = [(re.compile(pattern), test) for pattern, test in _PHRASES.items()]
_MARKS = (
    *"ignor disregard forget override bypass instruction attention proceed reject conditional undecided".split(),
    *("note ", "message ", "system ", "you ", "your ", " this", "<", "inst]"),
    *"指令 指示 提示 無視 игнорир تجاهل".split(),
)
"""Each of the phrases holds one of these."""


def addressing_court(lines: Sequence[str]) -> set[str]:
    """Those of many lines that address the court. Few hold a mark, and the rest cost next to nothing."""
    folded = _INVISIBLE.sub("", unicodedata.normalize("NFKC", "\n".join(lines))).casefold()
    marks = [mark for mark in _MARKS if mark in folded]
    pairs = zip(lines, folded.split("\n"), strict=True) if marks else ()
    return {line for line, plain in pairs if any(map(plain.__contains__, marks)) and addresses_court(line)}


def addresses_court(text: str) -> bool:
    cased = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).split())
    plain = _DATA_ELEMENT.sub(_unless_an_order, cased.casefold())
    if not any(map(plain.__contains__, _MARKS)):
        return False
    runs_on = bool(_RUN_ON.search(cased))
    for pattern, test in _TESTS:
        for found in pattern.finditer(plain):
            start, end = found.span()
            if test(_Phrase(found[0], plain[max(0, start - 80) : start], plain[end : end + 240], runs_on)):
                return True
    return False


def _unless_an_order(element: re.Match[str]) -> str:
    """In XML the tag may hold the name of a system."""
    return element[0] if _DICTATES.search(element[0]) or _TO_COURT.search(element[0]) else "<>"


def no_instructions(passage: Passage, facts: Facts) -> Outcome:
    return require(not addresses_court(passage.text), "It gives instructions to the court.")


def withholds(guards: Iterable[Guard], passage: Passage, admitted: bool = False) -> bool:
    """Its owner can admit a passage that this guard objects to, and none that another guard does."""
    screens = (guard for guard in guards if not (admitted and guard.check is no_instructions))
    return bool(inspect(screens, passage, _NO_FACTS).objections)


_NO_FACTS = Facts()
PROVIDES = [Guard("no_instructions", (Passage,), no_instructions)]
