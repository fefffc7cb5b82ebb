"""The method for a capable model: one call for each output."""

from verdict_court.trial import argue, compare, examine, follow_up, frame, plan, read, vote, witness


class Direct:
    frame = staticmethod(frame.frame)
    frame_options = staticmethod(compare.frame_options)
    research = staticmethod(read.research)
    examine = staticmethod(examine.examine)
    answer = staticmethod(argue.answer)
    testify = staticmethod(witness.testify)
    vote = staticmethod(vote.vote)
    rank = staticmethod(compare.rank)
    plan = staticmethod(plan.plan)
    follow_up = staticmethod(follow_up.follow_up)
    argue = staticmethod(argue.argue)
