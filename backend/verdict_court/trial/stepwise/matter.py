"""The framing in the words that a small model follows best."""

import re
from dataclasses import dataclass

from verdict_court.guards.prose import split_sentences
from verdict_court.record.acts import Framing
from verdict_court.record.base import SIDES, Side
from verdict_court.trial.stepwise.english import question_between

_SHOULD = re.compile(r"(?:.*[,:;—] )?(?P<who>.+?) should (?P<what>.+?)\.?", re.IGNORECASE)
_NOT_GIVEN_UP = r"(?!(?:\S+ ){0,3}(?:deal|round|sale|acquisition|gap|prices?|fees?|rates?)\b)"
_GIVING_UP = tuple(
    (re.compile(rf"(?:{verbs}) ", re.IGNORECASE), positive)
    for verbs, positive in (
        (r"not|never|(?:refuse|decline) to|decide not to", ""),
        (r"(?:stop|quit|cease)(?= \w+ing\b)", "continue "),
        (
            r"abandon|walk away from|(?:pull|back) out of|withdraw from|call off|reject|decline|turn down|"
            r"refuse|refrain from|skip|forgo|shelve|avoid|pass on|hold off(?: on)?|say no to|decide against|"
            r"(?:cancel|scrap|drop)(?= (?:\S+ ){0,3}(?:launch|plans?|move|deal|purchase|migration|proposal)\b)",
            "go ahead with ",
        ),
        (
            r"(?:go|do|manage) without|(?:stay|stick|remain|carry on|continue|keep)\b.*? (?:instead of|rather than)",
            "go ahead with ",
        ),
        (r"delay|postpone|defer|put off|wait (?:on|with)", "go ahead now with "),
        (
            r"cancel|scrap|kill|stop|halt|pause|suspend|shut(?: down)?|close down|wind down|end|terminate|"
            r"discontinue|retire|remove|fire|dismiss|lay off|let go of|sell off|eliminate|abolish|phase out|"
            rf"get rid of|give up(?: on)?|ditch|(?:close|drop)(?= {_NOT_GIVEN_UP})",
            "keep ",
        ),
    )
)
_UNTIL = re.compile(r" (?:until|till|beyond|past|by|for (?:an?|another|\d+)) .*")


@dataclass(frozen=True)
class Decision:
    """Two courses, of which `course` does or keeps something.

    A small model hears bad news as a reason against whatever is proposed, even against closing what loses
    money. So "close the shop" is put to it as "keep the shop", and code turns the answer round.
    """

    who: str
    course: str
    contrary: str
    turned: bool
    """The proposition is `contrary`."""
    either_or: bool

    def supposing(self, course: str) -> str:
        if self.who != "we":
            return f"If {self.who} were to {course}"
        return f"If we do {course}" if course.startswith("not ") else f"If we {course}"


def decision_in(framing: Framing) -> Decision | None:
    """None if the proposition is a matter of fact, and not a course to take."""
    proposed, opposed = (
        _SHOULD.fullmatch(split_sentences(statement)[-1])
        for statement in (framing.proposition, framing.opposite)
    )
    if not proposed or not opposed or re.match(r"(?:Yes|The first option): ", proposed[0]):
        return None
    who = re.sub(r"^(?:We|I)$", "we", proposed["who"], flags=re.IGNORECASE)
    who = re.sub(r"^(?:The|Our|My|An?|You|They)\b", lambda word: word[0].lower(), who)
    what, otherwise = proposed["what"], opposed["what"]
    if " rather than " in otherwise and not otherwise.startswith("not "):
        return Decision(who, what, otherwise, turned=False, either_or=True)
    course, turned = what, False
    for verbs, positive in _GIVING_UP:
        if match := verbs.match(course):
            rest = course[match.end() :]
            course = positive + (_UNTIL.sub("", rest) if "now" in positive else rest)
            turned = not turned
            if positive:
                break
    contrary = what if turned else otherwise
    return Decision(who, course, contrary, turned, either_or=False)


@dataclass(frozen=True)
class Polar:
    """A matter of fact in its positive form, since a small model reads past a `not`."""

    statement: str
    question: str
    turned: bool
    """The proposition denies `statement`."""


def polar_in(framing: Framing) -> Polar | None:
    proposed, opposed = (stand_of(framing, side) for side in SIDES)
    for statement, denial in ((proposed, opposed), (opposed, proposed)):
        if question := question_between(statement, denial):
            return Polar(statement, question, turned=statement != proposed)
    return None


def stand_of(framing: Framing, side: Side) -> str:
    """The side's own statement, without the background that both share."""
    return split_sentences(framing.proposition if side == "prosecutor" else framing.opposite)[-1]


def background_of(framing: Framing) -> str:
    return " ".join(split_sentences(framing.proposition)[:-1])
