"""The trial as a LangGraph graph. No other package imports LangGraph."""
