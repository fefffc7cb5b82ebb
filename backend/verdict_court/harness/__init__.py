"""The guarded act, with the ledger, the budget and the tools that it runs on."""
