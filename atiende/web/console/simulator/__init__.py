"""The simulator: a customer's phone, and what the desk did with each message."""

from atiende.web.console.simulator.routes import router

__all__ = ["router"]
