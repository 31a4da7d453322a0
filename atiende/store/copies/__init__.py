"""Copies of a whole installation: a backup, its restore, and the move to PostgreSQL."""
