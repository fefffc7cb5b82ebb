title: Sign a five-year lease on a larger roastery
question: Should we sign the five-year lease on the Canal Works unit instead of renewing our current site?
context: >-
  This is a fictional case. Emberwick Roasters sells coffee to cafés and grocers, and has $410,000 in cash.
  The current lease ends in September, and both offers lapse in three weeks.
output_format: legal
files: [lease-terms.docx, lease-forecast.xlsx]
