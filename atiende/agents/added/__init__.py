"""Agents that developers add: what one declares, how it is recognised, and how it is run."""
