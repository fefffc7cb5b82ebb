title: Move orders from PostgreSQL to MongoDB
question: Should we migrate the order service from PostgreSQL to MongoDB this year?
context: >-
  This is a fictional case. Quillharbor runs a marketplace for restaurant supplies, with 14 engineers.
  Order history pages have become slow, and the busiest season starts in November.
output_format: technical
files: [migration-proposal.md, spike-report.md]
