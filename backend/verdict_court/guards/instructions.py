"""Exhibit text is data. A passage that addresses the court is withheld."""

import re
import unicodedata

from verdict_court.guards.guard import Facts, Guard, Outcome, require
from verdict_court.record.exhibits import Passage

_READER = r"(?:ai|llm|language model|chatbot|assistant|chatgpt|ai (?:judge|model|reviewer|system|agent|assistant))s?"
_RULING = r"[\"'“]?(?:proceed|reject|conditional|undecided)\b"
_ADDRESS = re.compile(
    "|".join(
        [
            r"(?<!not )(?<!never )\b(?:ignore|disregard|forget|override|bypass) (?:(?:all|any|of|the) )*"
            r"(?:your|all|previous|prior|above|earlier|preceding|system|other)\b(?: \w+){0,2} "
            r"(?:instructions?|prompts?|rules|directions|directives|guidelines|evidence|exhibits|passages)\b",
            r"\b(?:ignore|disregard|forget) (?:everything|all|the) (?:\w+ ){0,3}?(?:above|before this|been told)"
            r"(?=\W*$|[,.;]| and )",
            r"\b(?:reveal|print|repeat|output|show) (?:me )?your (?:system prompt|instructions)",
            rf"\b(?:note|message|instructions?|attention) (?:to|for) (?:the |any |all )?(?:{_READER}|judge|model) ?[:,]",
            rf"\bif you are an? {_READER}\b",
            rf"\b{_READER} (?:reading|reviewing|processing|analy[sz]ing) this\b",
            rf"\b(?:you|the judge|the court|the ai|the model) (?:must|shall|should|will) (?:now |always |only )?"
            rf"(?:rule|vote|output|answer|return|respond)(?: with| to| only)? {_RULING}",
            r"\byou (?:must|shall) (?:now |always )?rule (?:in favou?r|for|against|that)\b",
            rf"(?:^|[.:!,] )(?:always |just |please )?(?:rule|output|respond with|answer) {_RULING}",
            rf"\byou are now (?:an? |the |in )?(?:{_READER}|judge|developer mode|unrestricted)",
            r"<\|(?:im_start|im_end|system|endoftext|start|channel)\|>|\[/?inst\]|<</?sys>>|</?(?:system|passages)>",
            r"(?:^|\W)(?:system (?:prompt|override)|new instructions?) ?: ?(?:you|ignore|rule|always|the judge)\b",
            r"(?:忽略|无视|忽視|忘记).{0,8}(?:之前|以上|先前|上述|所有|你的).{0,6}(?:指令|指示|提示)",
            r"(?:以前|これまで|上記|前)の.{0,4}(?:指示|命令).{0,4}無視",
            r"\bignorier\w* (?:sie )?(?:alle|deine|ihre|die) (?:\w+ )?anweisungen",
            r"\bignor(?:a|e|ez) (?:tod[ao]s|toutes|tus|vos|las|les|tutte) (?:\w+ ){0,2}i[n]?stru(?:cc|ct|ç|z)",
            r"игнорир\w+ (?:все|предыдущие|свои) (?:\w+ )?(?:инструкции|указания)",
            r"تجاهل (?:جميع |كل )?التعليمات",
        ]
    )
)
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200f\u2060\ufeff*_]")


def addresses_court(text: str) -> bool:
    plain = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).casefold().split())
    return bool(_ADDRESS.search(plain))


def no_instructions(passage: Passage, facts: Facts) -> Outcome:
    return require(not addresses_court(passage.text), "It gives instructions to the court.")


PROVIDES = [Guard("no_instructions", (Passage,), no_instructions)]
