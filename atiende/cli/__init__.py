"""The atiende command."""
