name: architecture-review
roles: [advocate, synthesis]
method: >-
  Name the quality that matters most and the load that it must hold at. Trace what happens when each
  part fails, who runs it, and how the change would be undone.
examples:
  - A second data store solves the slow query, and adds a way for the two stores to disagree.
points:
  - the load that it must hold
  - how the change could be undone
