"""Answers from a business's own data."""
