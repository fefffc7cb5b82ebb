// Generated from the backend by `npm run types`. Do not edit.

export const MIN_QUESTION_CHARS = 5;
export const MAX_QUESTION_CHARS = 2000;
export const MAX_CONTEXT_CHARS = 50000;
export const MIN_OPTIONS = 2;
export const MAX_OPTIONS = 5;
export const MAX_OPTION_CHARS = 300;
export const MAX_FILES = 20;
export const MAX_FILE_BYTES = 26214400;
export const MAX_PAGES = 1000;
export const MAX_SCANNED_PAGES = 50;
export const MAX_PICTURE_PIXELS = 120000000;
export const MAX_UNZIPPED_BYTES = 209715200;
export const MAX_TRIAL_CHARS = 5000000;
export const MAX_PARSER_SECONDS = 180;
export const MAX_PARSER_BYTES = 3221225472;
export const UNUSED_UPLOAD_DAYS = 7;
export const FILE_TYPES = {"PDF":[".pdf"],"Word":[".docx",".odt"],"Excel":[".xlsx",".xlsm",".xls",".ods"],"PowerPoint":[".pptx"],"photo":[".png",".jpg",".jpeg"],"CSV":[".csv",".tsv"],"email":[".eml"],"HTML":[".html",".htm",".xhtml"],"Markdown":[".md",".markdown"],"text":[".txt",".text",".log",".rst"]};
export const FILE_TYPES_IN_WORDS = "PDF, Word, Excel, PowerPoint, photo, CSV, email, HTML, Markdown or text";
