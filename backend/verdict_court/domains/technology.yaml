name: technology
colour: "#2F5590"
formats: [technical, executive]
keywords: [database, postgres, postgresql, mysql, mongodb, kubernetes, cloud, aws, migrate, migration, api,
  architecture, microservice, monolith, framework, rewrite, server, software, infrastructure,
  latency, rust, python, react, llm]
directives:
  prosecutor: Show the measured problem that it solves, and that the team can run it.
  defense: Show the cost of moving, the new failure modes, the lock-in, and the simpler fix.
  judge: Weigh measurements on the real workload above claims, and prefer what can be undone.
evidence_order:
  - measurements on the real workload
  - incident history
  - others' production experience
  - vendors' claims
review_threshold: 0.6
plan_examples:
  - Shadow real traffic before the switch
  - Rehearse the rollback
skills: [architecture-review]
points:
  - what was measured, and the cost of changing
