"""Webhooks and the JSON API."""
