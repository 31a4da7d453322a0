"""Several businesses on one installation."""
