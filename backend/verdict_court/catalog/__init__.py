"""Fixed tables: audiences, providers and the embedded models."""
