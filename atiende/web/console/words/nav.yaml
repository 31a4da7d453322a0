inbox: [Chats, Conversas, Inbox]
agenda: [Agenda, Agenda, Agenda]
contacts: [Contactos, Contatos, Contacts]
results: [Resultados, Resultados, Results]
setup: [Ajustes, Ajustes, Set-up]
simulator: [Simulador, Simulador, Simulator]
account: [Tu cuenta, Sua conta, Your account]
main: [Secciones, Seções, Sections]
skip: [Ir al contenido, Ir para o conteúdo, Skip to content]
back: [Volver, Voltar, Back]
more: [Ver más, Ver mais, Show more]
save: [Guardar, Salvar, Save]
saved: [Guardado., Salvo., Saved.]
close: [Cerrar, Fechar, Close]
search: [Buscar, Buscar, Search]
sample:
  - "Datos de ejemplo: nada de esto es real ni se guarda."
  - "Dados de exemplo: nada aqui é real nem fica salvo."
  - "Sample data: none of this is real, and nothing is kept."
