lead:
  booked: "Novo agendamento:"
  moved: "Agendamento alterado:"
  cancelled: "Agendamento cancelado:"
  saved: "Anotado! Já deixei seus dados com a equipe."
  ask_person: "Quer que alguém da equipe ajude você com isso?"
