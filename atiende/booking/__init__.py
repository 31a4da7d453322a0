"""Availability and the booking rules: pure functions, given the clock."""
