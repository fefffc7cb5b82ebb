"""Domains and skills: YAML files, built in or in the data folder."""
