"""The business folder: its model and its readers."""
