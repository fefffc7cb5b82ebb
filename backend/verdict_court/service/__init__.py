"""Starting, advancing, reviewing, cancelling and watching trials."""
