"""The catalog, documents and orders of a business folder, and the search over them."""
