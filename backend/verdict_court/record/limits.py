"""What one trial may be given. Past one of these, the refusal names it."""

MIN_QUESTION_CHARS = 5
MAX_QUESTION_CHARS = 2_000
MAX_CONTEXT_CHARS = 50_000
MIN_OPTIONS = 2
MAX_OPTIONS = 5
MAX_OPTION_CHARS = 300
MAX_FILES = 20
MAX_FILE_BYTES = 25 * 1024 * 1024
MAX_PAGES = 1_000
MAX_SCANNED_PAGES = 50
MAX_PICTURE_PIXELS = 120_000_000
MAX_UNZIPPED_BYTES = 200 * 1024 * 1024
MAX_TRIAL_CHARS = 5_000_000
MAX_PARSER_SECONDS = 180
"""For a file, or for each page of a scan."""
MAX_PARSER_BYTES = 3 * 1024 * 1024 * 1024
UNUSED_UPLOAD_DAYS = 7
FILE_TYPES = {
    "PDF": (".pdf",),
    "Word": (".docx", ".odt"),
    "Excel": (".xlsx", ".xlsm", ".xls", ".ods"),
    "PowerPoint": (".pptx",),
    "photo": (".png", ".jpg", ".jpeg"),
    "CSV": (".csv", ".tsv"),
    "email": (".eml",),
    "HTML": (".html", ".htm", ".xhtml"),
    "Markdown": (".md", ".markdown"),
    "text": (".txt", ".text", ".log", ".rst"),
}
FILE_TYPES_IN_WORDS = " or ".join(", ".join(FILE_TYPES).rsplit(", ", 1))
