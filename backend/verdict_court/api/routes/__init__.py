"""Thin endpoints, one file for each part of the product."""
