"""What code decides: the gate, the ballots, the tally and the ranking. No model, no network."""
