"""Tables, migrations and units of work."""
