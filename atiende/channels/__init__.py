"""The providers: verify, parse and send."""
