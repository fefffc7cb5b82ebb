import pytest
from hypothesis import given
from hypothesis import strategies as st

from verdict_court.record.acts import Framing
from verdict_court.trial.stepwise import english
from verdict_court.trial.stepwise.asking import excerpt, first_sentence
from verdict_court.trial.stepwise.matter import decision_in, polar_in


def framed(proposition, opposite):
    return Framing(proposition=proposition, opposite=opposite, domain="business")


def restated(asked, split=0):
    question = english.parse(asked)
    subject = question.subjects[split]
    predicate = question.predicate(subject)
    return question.state(subject, predicate), question.state(subject, english.negate(predicate))


@pytest.mark.parametrize(
    ("asked", "proposition", "opposite"),
    [
        ("Should we hire Ana?", "We should hire Ana.", "We should not hire Ana."),
        ("Is it wise to move or not?", "We should move.", "We should not move."),
        ("Should we not renew?", "We should not renew.", "We should renew."),
        ("Can the fee I pay be cut?", "The fee I pay can be cut.", "The fee I pay cannot be cut."),
    ],
)
def test_a_question_becomes_a_statement_and_its_negation(asked, proposition, opposite):
    assert restated(asked) == (proposition, opposite)


@pytest.mark.parametrize(
    ("asked", "statements"),
    [
        ("Is it true that sales fell?", ("Sales fell.", "It is not true that Sales fell.")),
        ("Is it true that the tax does not apply?", ("The tax does not apply.", "The tax does apply.")),
        ("Is the following true: It is not true that we won?", ("It is not true that we won.", "We won.")),
        (
            'In the lease, is this correct: "The tenant shall not sublet."?',
            (
                "In the lease, the tenant shall not sublet.",
                "It is not true that in the lease, the tenant shall not sublet.",
            ),
        ),
        (
            "Is it true that some staff are not paid?",
            ("Some staff are not paid.", "It is not true that Some staff are not paid."),
        ),
        ("Is it cheap?", None),
    ],
)
def test_a_quoted_statement_gets_its_true_opposite(asked, statements):
    assert english.wrapped_statement(asked) == statements


@given(
    st.lists(st.sampled_from("red vans from Oslo sell well here".split()), min_size=2, max_size=8), st.data()
)
def test_a_fact_is_asked_as_it_was_put_wherever_its_subject_was_cut(words, data):
    asked = f"{data.draw(st.sampled_from(['Do', 'Can', 'Are']))} {' '.join(words)}?"
    statements = restated(asked, data.draw(st.integers(0, len(words) - 2)))
    forward, backward = polar_in(framed(*statements)), polar_in(framed(*reversed(statements)))
    assert forward.question.casefold() == backward.question.casefold() == asked.casefold()
    assert (forward.turned, backward.turned) == (False, True)


@pytest.mark.parametrize(
    ("asked", "course", "turned"),
    [
        ("Should we close the shop?", "keep the shop", True),
        ("Should we do without insurance?", "go ahead with insurance", True),
        ("Should we stay in Leeds instead of moving?", "go ahead with moving", True),
        ("Should we close the deal?", "close the deal", False),
        ("Should we not cancel the contract?", "keep the contract", False),
        ("Should we postpone the launch until May?", "go ahead now with the launch", True),
    ],
)
def test_giving_something_up_is_weighed_as_keeping_it(asked, course, turned):
    decision = decision_in(framed(*restated(asked)))
    assert (decision.course, decision.turned) == (course, turned)


def test_a_cut_never_leaves_half_a_figure():
    assert first_sentence("it would cost us about $4", truncated=True) == ""
    assert excerpt("It costs 5 million a year.", words=3) == "It costs…"
