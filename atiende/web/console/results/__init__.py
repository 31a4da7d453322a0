"""The month's results, for the owner."""

from atiende.web.console.results.page import router

__all__ = ["router"]
