"""Reading and writing Spanish, Portuguese and English."""
