name: pre-mortem
roles: [advocate, synthesis]
method: >-
  Picture the other course, and then this one, as having failed a year from now. Work back to the
  likeliest cause, and to the first sign of it that someone could have seen.
examples:
  - The launch failed because support was never staffed for it; the first sign was a growing queue.
points:
  - what would rule the plan out
