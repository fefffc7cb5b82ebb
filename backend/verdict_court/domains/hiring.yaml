name: hiring
colour: "#9A4A3A"
formats: [executive, legal]
keywords: [hire, hiring, recruit, candidate, cto, ceo, cfo, vp, headcount, salary, employee, contractor,
  layoff, lay off, promote, interview, job offer, staff]
directives:
  prosecutor: Show the work that goes undone today, and the evidence that this choice gets it done.
  defense: Show the full cost, the time to become useful, and the alternatives to this choice.
  judge: Weigh evidence about the work alone. Give no weight to age, sex, origin or any protected trait.
evidence_order:
  - work samples and measured results
  - structured interviews
  - references
  - impressions
review_threshold: 0.7
plan_examples:
  - Write down what success looks like after the first quarter
  - Start with a paid trial project
skills: [base-rates]
points:
  - what the role needs, and the evidence of fit
