title: Raise the Team plan's price
question: Should we raise the Team plan from $49 to $59 a month for all customers in April?
context: >-
  This is a fictional case. Tallowmere sells scheduling software to small field-service firms.
  The board wants the company to break even within 12 months without raising more money.
output_format: executive
files: [pricing-memo.pdf, price-test.csv]
