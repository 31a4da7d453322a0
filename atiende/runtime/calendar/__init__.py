"""Keeps outside calendars and the ledger in step."""
