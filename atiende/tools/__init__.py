"""The outside services and sources that the desk draws on."""
