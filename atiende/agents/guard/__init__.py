"""Checks what a model wrote against what it was shown, before a customer sees it."""
