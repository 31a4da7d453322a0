lead:
  booked: "New booking:"
  moved: "Booking changed:"
  cancelled: "Booking cancelled:"
  saved: "Thanks, I've left your details with the team."
  ask_person: "Would you like someone on the team to help you with that?"
  cannot_see_payment: "I can't see or confirm payments from here."
  cannot_cancel: "I can't cancel orders from here."
  rest_unknown: "I don't have the answer to your other question."

# Asking for an added agent's parameters.
form:
  answer_yes: "Yes"
  answer_no: "No"
  what_changes: "What would you like to change?"
  nothing: "Nothing, it's fine"
  ge: "The minimum is {limit}."
  gt: "It has to be more than {limit}."
  le: "The maximum is {limit}."
  lt: "It has to be less than {limit}."
  min_length: "Please write at least {limit} characters."
  max_length: "Please write at most {limit} characters."
