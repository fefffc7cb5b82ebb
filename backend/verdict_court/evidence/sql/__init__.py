"""Questions in SQL over a trial's tables. The parser is loaded only when one is asked."""
