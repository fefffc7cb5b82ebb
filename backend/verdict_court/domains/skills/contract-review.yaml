name: contract-review
roles: [advocate, witness, judge]
method: >-
  Find who must do what, by when, and what follows if they do not. Read each duty with its
  definitions and exceptions. Look for term, renewal, exit, caps and indemnities.
examples:
  - A right to leave early is worth little if the fee for leaving equals the remaining rent.
points:
  - what each party must pay and do
  - limits on liability, and indemnities
  - how it ends or renews, and at what cost
  - exclusivity, and who owns what is made
  - what one party may change or assign alone
