# Messages that the desk sends first. Each `template` is also submitted to WhatsApp for approval,
# so a change here needs a new TEMPLATE_VERSION. A placeholder may not open or close one.

template:
  reminder: "A reminder of your booking at {business}: {service}, on {when}. Can you confirm you're coming?"
  freed: "The place you were waiting for at {business} has opened up: {service}, on {when}. We're holding it until {until}. Do you want it?"
  absence: "We're sorry: we can't keep your booking at {business}: {service}, on {when}. Shall we find an alternative?"
  back_on: "Good news: we can keep your booking at {business} after all: {service}, on {when}. Can you confirm you're coming?"
  moved: "We've had to change your booking at {business}. It is now: {service}, on {when}. Does that suit you?"
  cancelled: "We're sorry: we've had to cancel your booking at {business}: {service}, on {when}. Shall we find another time?"
  no_show: "We missed you at your booking at {business}: {service}, on {when}. Would you like to come another day?"
  reopen: "Hello, this is {business}, about your open request. Reply to this message to carry on."

notice_button:
  attend: "Confirm"
  move: "Reschedule"
  cancel: "Cancel"
  take: "Yes, I'll take it"
  pass: "No, thanks"
  times: "See times"
  reply: "Continue"
  waitlist: "Join the waitlist"

notice:
  absence: "We're sorry: we can't keep your *{service}* booking on {when}."
  no_show: "We missed you at your *{service}* booking on {when}."
  follow_up: "Hi! Would you still like to book *{service}*? I can check the times again."
  attending: "Thanks for confirming! See you then:\n\n{booking}"
  displaced: "Please note that we can't keep your *{service}* booking on {when}."
  times_or_cancel: "Shall we find another time, or would you rather cancel it?"
  over: "Your *{service}* booking on {when} has already passed. Would you like to book again?"
  cutoff: "Your booking is close, so the team has to decide on that change. For now it stays as it is."
  calendar: "I can't check the calendar right now, so I haven't booked or changed anything yet."

waitlist:
  hint: "I can also put you on the waitlist."
  ask_day: "Which day would you like to join the waitlist for?"
  joined: "Done, you're on the *{service}* waitlist for {when}. It isn't a booking yet: I'll tell you if a place opens up."
  declined: "No problem, I'll release that place."
  left: "Done, I've taken you off the waitlist for:\n{entries}"
  yours: "You're on the waitlist for:\n{entries}"
  none: "You're not on any waitlist."
  not_that: "I can't find you on that waitlist."
  booking_stands: "Your current booking stays as it is."
  opted_out: "To let you know, I need to be able to message you. Reply START and ask me again."
