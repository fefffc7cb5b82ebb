"""Tools and witnesses that the operator has listed in `tools.yaml`."""
