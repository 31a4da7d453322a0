"""The specialist that books, moves and cancels."""
