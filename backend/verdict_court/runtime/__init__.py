"""The guarded act, with the event log, the budget and the tools that it runs on."""
