lead:
  booked: "Reserva nueva:"
  moved: "Reserva cambiada:"
  cancelled: "Reserva cancelada:"
  saved: "Gracias, ya le dejé tus datos al equipo."
  ask_person: "¿Quieres que una persona del equipo te ayude con eso?"
  cannot_see_payment: "Desde aquí no puedo ver ni confirmar pagos."
  cannot_cancel: "Desde aquí no puedo cancelar pedidos."
  rest_unknown: "Sobre lo otro que preguntas no tengo el dato."

# Asking for an added agent's parameters.
form:
  answer_yes: "Sí"
  answer_no: "No"
  what_changes: "¿Qué quieres cambiar?"
  nothing: "Nada, está bien"
  ge: "El mínimo es {limit}."
  gt: "Tiene que ser más de {limit}."
  le: "El máximo es {limit}."
  lt: "Tiene que ser menos de {limit}."
  min_length: "Escribe al menos {limit} caracteres."
  max_length: "Escribe como máximo {limit} caracteres."
