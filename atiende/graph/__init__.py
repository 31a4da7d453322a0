"""The wiring of the agents."""
