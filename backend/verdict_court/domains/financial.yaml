name: financial
colour: "#1F6B4F"
formats: [investor, executive]
keywords: [invest, investment, loan, debt, equity, cash, runway, valuation, fund, funding, fundraise,
  investor, budget, stock, shares, bond, interest rate, mortgage, dividend, tax, series a,
  series b, refinance, credit]
directives:
  prosecutor: Show the return, when the cash comes back, and how much room for error there is.
  defense: Show the downside case, the strain on cash, and the assumption that the return hangs on.
  judge: Survival comes before return. Weigh cash above profit, and actuals above projections.
evidence_order:
  - audited or bank figures
  - management accounts
  - market benchmarks
  - projections
review_threshold: 0.7
plan_examples:
  - Release the money in tranches, each tied to a milestone
  - Set the cash balance at which spending stops
skills: [unit-economics]
points:
  - the cash that it needs, and when it pays back
