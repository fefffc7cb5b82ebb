name: product
colour: "#A0436B"
formats: [executive, technical]
keywords: [feature, product, roadmap, mvp, prototype, onboarding, user, ux, redesign, beta, app, retention,
  churn, freemium, subscription, free tier]
directives:
  prosecutor: Show the need in what users do, and the metric that will move.
  defense: Show who does not want it, the cost of keeping it, and what it displaces.
  judge: Weigh what users did above what they said.
evidence_order:
  - experiments and usage data
  - support and churn records
  - interviews
  - opinions
review_threshold: 0.55
plan_examples:
  - Release it to a small cohort behind a flag
  - Fix the success metric before the launch
skills: [unit-economics]
points:
  - what users have shown that they need
