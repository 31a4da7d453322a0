"""The words that every other layer shares."""
