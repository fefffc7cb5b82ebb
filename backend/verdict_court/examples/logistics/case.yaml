# Model-written. Its two files are made by tests/examples/logistics.py in the repository.
title: Leave a logistics contract without the exit charge
question: Can we give notice now to terminate the agreement with Quillbeck without paying the Early Exit Charge?
context: >-
  This is a fictional, model-written case. We are Harrowmere Provisions, the Customer. Retailers have
  complained of late deliveries. Quillbeck Logistics, the Supplier, says that it has met its service level and
  that we must pay to leave. Today is 20 July 2026. The spreadsheet is the whole Consignment Log for January
  to June 2026, and both sides have agreed it.
output_format: legal
files: [distribution-agreement.pdf, consignment-log.xlsx]
