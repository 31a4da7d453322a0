calendar:
  moved: "Moved on the calendar: {service}, from {was} to {to}."
  deleted: "Deleted on the calendar, and so cancelled: {service}, {was}."
  refused: "{service} ({was}) was moved on the calendar to {to}, where it cannot be booked. The booking stands, its event goes back, and the customer was not told."
  called_off: "Its event was deleted on the calendar."
