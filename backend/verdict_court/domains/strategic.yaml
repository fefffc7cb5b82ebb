name: strategic
colour: "#6B5B1E"
formats: [executive, investor]
keywords: [strategy, strategic, acquire, acquisition, merger, merge, pivot, expand, expansion, partnership,
  enter, new market, competitor, divest, spin off, joint venture]
directives:
  prosecutor: Show the lasting advantage, and why this is the moment.
  defense: Show how rivals will answer, what it takes focus from, and what cannot be undone.
  judge: Weigh what must be true for it to work, and how much of that is shown.
evidence_order:
  - the company's own experiments
  - customers' behaviour
  - comparable moves by others
  - market forecasts
review_threshold: 0.65
plan_examples:
  - Test the riskiest assumption with the smallest bet
  - Agree beforehand on the sign to withdraw
skills: [pre-mortem]
points:
  - what is given up, and how rivals can answer
