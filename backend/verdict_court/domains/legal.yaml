name: legal
colour: "#5B3A6E"
formats: [legal, executive]
keywords: [contract, agreement, clause, lease, lawsuit, sue, litigation, settle, settlement, liability,
  nda, patent, trademark, licence, license, compliance, gdpr, regulation, legal, lawyer,
  indemnity, confidential]
directives:
  prosecutor: Show which terms or rules allow it, and which protections hold.
  defense: Show the obligations, the exposure, the exceptions, and where the text is silent.
  judge: The wording decides. Do not supply a term that the documents do not hold.
evidence_order:
  - the text of the contract or statute
  - decided cases and official guidance
  - correspondence
  - custom and opinion
review_threshold: 0.8
plan_examples:
  - Ask for a cap on liability before signing
  - Have counsel in the governing jurisdiction confirm the reading
skills: [contract-review]
points:
  - what the text allows, forbids and excepts
