name: medical
colour: "#1E6A78"
formats: [technical, executive, legal]
keywords: [patient, clinical, clinic, hospital, treatment, therapy, drug, dose, diagnosis, surgery, doctor,
  medical, symptom, vaccine, disease, cancer, fda, screening]
directives:
  prosecutor: Show the benefit to patients, its size, and the strength of the studies behind it.
  defense: Show the harms, who was left out of the studies, and the limits of their design.
  judge: Weigh study design and absolute effects. An association is not a cause.
evidence_order:
  - systematic reviews and randomised trials
  - observational studies
  - guidelines
  - case reports and opinion
review_threshold: 0.85
plan_examples:
  - Have a qualified clinician confirm the decision
  - Define the adverse event that stops it
skills: [base-rates]
points:
  - the benefits and harms that were measured
