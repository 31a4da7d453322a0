"""What is known of outside calendars: their busy time, and the events that we keep on them."""
