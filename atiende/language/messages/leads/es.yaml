lead:
  booked: "Reserva nueva:"
  moved: "Reserva cambiada:"
  cancelled: "Reserva cancelada:"
  saved: "Gracias, ya le dejé tus datos al equipo."
  ask_person: "¿Quieres que una persona del equipo te ayude con eso?"
