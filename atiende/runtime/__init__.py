"""All that commits or waits: intake, turns and the sender."""
