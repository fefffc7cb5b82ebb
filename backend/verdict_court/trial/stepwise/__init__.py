"""The method for a small model: code chooses and assembles, and the model judges or writes one thing a call."""

from verdict_court.trial.stepwise import (
    advocate,
    examiner,
    follow_up,
    framing,
    judge,
    ranking,
    researcher,
    synthesis,
    witness,
)


class Stepwise:
    frame = staticmethod(framing.frame)
    frame_options = staticmethod(ranking.frame_options)
    research = staticmethod(researcher.research)
    argue = staticmethod(advocate.argue)
    examine = staticmethod(examiner.examine)
    answer = staticmethod(advocate.answer)
    testify = staticmethod(witness.testify)
    vote = staticmethod(judge.vote)
    rank = staticmethod(ranking.rank)
    plan = staticmethod(synthesis.plan)
    follow_up = staticmethod(follow_up.follow_up)
