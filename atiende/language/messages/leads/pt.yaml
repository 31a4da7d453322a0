lead:
  booked: "Novo agendamento:"
  moved: "Agendamento alterado:"
  cancelled: "Agendamento cancelado:"
  saved: "Anotado! Já deixei seus dados com a equipe."
  ask_person: "Quer que alguém da equipe ajude você com isso?"
  cannot_see_payment: "Por aqui não consigo ver nem confirmar pagamentos."
  cannot_cancel: "Por aqui não consigo cancelar pedidos."
  rest_unknown: "Sobre a outra pergunta, não tenho essa informação."

# Asking for an added agent's parameters.
form:
  answer_yes: "Sim"
  answer_no: "Não"
  what_changes: "O que você quer mudar?"
  nothing: "Nada, está certo"
  ge: "O mínimo é {limit}."
  gt: "Precisa ser mais de {limit}."
  le: "O máximo é {limit}."
  lt: "Precisa ser menos de {limit}."
  min_length: "Escreva pelo menos {limit} caracteres."
  max_length: "Escreva no máximo {limit} caracteres."
