name: marketing
colour: "#B0561A"
formats: [executive, investor]
keywords: [marketing, campaign, brand, rebrand, advertise, advertising, ads, seo, influencer, newsletter,
  sponsor, social media, leads, conversion, cac, trade show]
directives:
  prosecutor: Show the customers that it adds, and what each costs against what each brings.
  defense: Show what would have come anyway, how the channel saturates, and the risk to the brand.
  judge: Weigh added customers above reach, and controlled tests above attribution.
evidence_order:
  - controlled tests
  - the company's own funnel data
  - channel benchmarks
  - agencies' forecasts
review_threshold: 0.55
plan_examples:
  - Keep a holdout group to measure the lift
  - Cap the spend until payback is shown
skills: [unit-economics]
points:
  - the measured return for each unit spent
