"""The method for a capable model: one call for each output."""

from verdict_court.roles.direct import (
    advocate,
    examiner,
    follow_up,
    judge,
    ranking,
    researcher,
    synthesis,
    witness,
)


class Direct:
    frame = staticmethod(researcher.frame)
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
