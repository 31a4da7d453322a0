# The sample values that WhatsApp reviews each template with.

template_example:
  business: "Aurora Studio"
  service: "Salsa class"
  when: "Tuesday, March 9, 6:00 pm"
  until: "Monday, March 8, 3:30 pm"
