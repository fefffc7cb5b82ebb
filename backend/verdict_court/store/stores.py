"""All the stores over one database."""

from verdict_court.store.activity import ActivityStore
from verdict_court.store.choices import ChoiceStore
from verdict_court.store.database import Database
from verdict_court.store.exhibits import ExhibitStore
from verdict_court.store.followups import FollowUpStore
from verdict_court.store.history import HistoryStore
from verdict_court.store.keys import KeyStore
from verdict_court.store.outcomes import OutcomeStore
from verdict_court.store.trials import TrialStore


class Stores:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.trials = TrialStore(database)
        self.exhibits = ExhibitStore(database)
        self.followups = FollowUpStore(database)
        self.history = HistoryStore(database)
        self.outcomes = OutcomeStore(database)
        self.choices = ChoiceStore(database)
        self.keys = KeyStore(database)
        self.activity = ActivityStore(database)
