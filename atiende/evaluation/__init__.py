"""Conversation tests: reading, running and reporting them."""
