"""Set-up: the owner changes the business with forms, and never sees its files."""

from atiende.web.console.setup import business, catalog, documents, offer, overview
from atiende.web.console.setup.forms import router

__all__ = ["business", "catalog", "documents", "offer", "overview", "router"]
