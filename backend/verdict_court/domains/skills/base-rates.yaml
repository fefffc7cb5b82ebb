name: base-rates
roles: [advocate, judge]
method: >-
  Start from how often things of this kind work, where the passages say so. Then ask what sets this
  case apart. Distrust small samples and vivid single cases.
examples:
  - One glowing pilot counts for less than the record of all earlier pilots.
points:
  - how often such things have worked before
