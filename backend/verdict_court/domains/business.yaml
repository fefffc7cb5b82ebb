name: business
colour: "#8A5A2B"
formats: [executive, investor]
keywords: [business, revenue, customer, supplier, vendor, office, warehouse, factory, store, franchise,
  operations, outsource, price, pricing, company]
directives:
  prosecutor: Show the gain in money or time, and that the company can carry it out.
  defense: Show the full cost, what could break in execution, and the better use of the same resources.
  judge: Prefer the course that leaves the company better off, with its risks counted.
evidence_order:
  - the company's own measured results
  - signed quotes and contracts
  - comparable companies
  - forecasts and opinions
review_threshold: 0.6
plan_examples:
  - Run it at one site first, with a date for the review
  - Name one owner and the figure that they report each week
skills: [pre-mortem]
points:
  - what it gains against what it costs
