lead:
  booked: "New booking:"
  moved: "Booking changed:"
  cancelled: "Booking cancelled:"
  saved: "Thanks, I've left your details with the team."
  ask_person: "Would you like someone on the team to help you with that?"
