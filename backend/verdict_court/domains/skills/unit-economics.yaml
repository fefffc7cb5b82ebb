name: unit-economics
roles: [advocate, witness]
method: >-
  Reduce the matter to one customer or one unit. Set what it brings over its life against what it
  costs to win and to serve, and find how long the money takes to come back.
examples:
  - A higher price helps only while the margin gained exceeds the margin of the customers who leave.
points:
  - what one customer or unit brings and costs
