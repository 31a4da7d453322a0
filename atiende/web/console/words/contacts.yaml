search: ["Nombre, teléfono o correo", "Nome, telefone ou e-mail", "Name, phone or e-mail"]
all: [Todos, Todos, All]
empty: [Aún no hay contactos, Ainda não há contatos, No contacts yet]
empty_text:
  - Cada persona que escriba o tenga una reserva aparecerá aquí.
  - Cada pessoa que escrever ou tiver uma reserva vai aparecer aqui.
  - Everyone who writes or has a booking will appear here.
none_at_stage: [Nadie en esta etapa, Ninguém nesta etapa, Nobody at this stage]
nothing_found_text:
  - Prueba solo con el nombre o con una parte del teléfono.
  - Tente só o primeiro nome ou uma parte do telefone.
  - Try just the first name, or part of the phone number.
stage: [Etapa, Etapa, Stage]
no_stage: [Sin etapa, Sem etapa, No stage]
stage_new: [Nuevo, Novo, New]
stage_interested: [Con interés, Com interesse, Interested]
stage_qualified: [Dejó sus datos, Deixou os dados, Left their details]
stage_booked: [Reservó, Reservou, Booked]
stage_won: [Cliente, Cliente, Customer]
stage_lost: [No siguió, Desistiu, Lost]

chat: [Abrir chat, Conversa, Open chat]
bookings: [Reservas, Reservas, Bookings]
no_bookings: [Aún no ha reservado., Ainda não fez reservas., No bookings yet.]
booking_upcoming: [Próxima, Próxima, Upcoming]
booking_cancelled: [Cancelada, Cancelada, Cancelled]
booking_attended: [Asistió, Compareceu, Attended]
booking_no_show: [No vino, Faltou, No-show]
details: [Datos, Dados, Details]
name: [Nombre, Nome, Name]
email: [Correo, E-mail, E-mail]
interest: [Le interesa, Tem interesse em, Interested in]
zone: [Zona horaria, Fuso horário, Time zone]
same_zone: [La misma del negocio, O mesmo do negócio, The same as the business]
zone_hint:
  - El asistente le dice las horas en esta zona y no le envía recordatorios de noche.
  - O assistente informa os horários neste fuso e não envia lembretes à noite.
  - The assistant gives them times in this zone, and sends no reminders during their night.
notes: [Notas, Notas, Notes]
source: ["Llegó por: {source}", "Chegou por: {source}", "Came from: {source}"]

consent: [Permiso para escribirle, Permissão para mensagens, Consent]
no_messages: [Sin avisos, Sem avisos, Opted out]
opted_in:
  - Recibe recordatorios y avisos sobre sus reservas.
  - Recebe lembretes e avisos sobre as reservas.
  - They get reminders and notices about their bookings.
opted_out:
  - "Pidió no recibir más mensajes el {day}. Solo se le responde si escribe."
  - "Pediu para não receber mais mensagens em {day}. Só recebe resposta se escrever."
  - "They asked for no more messages on {day}. They get a reply only if they write."
opt_out: [Dejar de enviarle mensajes, Parar de enviar mensagens, Stop sending messages]
opt_in: [Volver a enviarle mensajes, Voltar a enviar mensagens, Send messages again]
opt_in_sure:
  - ¿Te pidió volver a recibir mensajes?
  - Esta pessoa pediu para voltar a receber mensagens?
  - Did they ask to get messages again?

data: [Privacidad, Privacidade, Privacy]
data_text:
  - Si te pide una copia de sus datos, la descarga incluye sus mensajes, reservas y archivos, y también las notas privadas del equipo.
  - Se a pessoa pedir uma cópia dos dados, o download inclui mensagens, reservas e arquivos, e também as notas privadas da equipe.
  - If they ask for a copy of their data, the download holds their messages, bookings and files, and the team's private notes too.
export: [Descargar sus datos, Baixar os dados, Download their data]
erase: [Borrar sus datos, Apagar os dados, Erase their data]
erase_title: ["Borrar los datos de {name}", "Apagar os dados de {name}", "Erase the data of {name}"]
goes: [Qué se borra, O que é apagado, What is erased]
goes_text:
  - Su nombre, teléfono, mensajes, archivos, notas y reservas, y sus eventos en los calendarios conectados. No se le avisa.
  - Nome, telefone, mensagens, arquivos, notas e reservas, e os eventos nos calendários conectados. A pessoa não é avisada.
  - Their name, phone, messages, files, notes and bookings, and their events on connected calendars. They are not told.
cancels: ["Se cancelan {count} reservas:", "{count} reservas serão canceladas:", "{count} bookings are cancelled:"]
cancels_one: ["Se cancela esta reserva:", "Esta reserva será cancelada:", "This booking is cancelled:"]
stays: [Qué queda en otros lugares, O que fica em outros lugares, What remains elsewhere]
stays_crm:
  - Su contacto y sus notas siguen en HubSpot, o en el CRM que uses. Bórralos también allí.
  - O contato e as notas continuam no HubSpot, ou no CRM que você usa. Apague lá também.
  - Their contact and notes stay in HubSpot, or whichever CRM you use. Delete them there too.
stays_providers:
  - Meta y Twilio guardan sus propias copias de mensajes y archivos, y el proveedor de IA puede guardar lo que leyó o transcribió. Desde aquí no se pueden borrar; pídeselo a cada uno.
  - A Meta e a Twilio guardam suas próprias cópias de mensagens e arquivos, e o provedor de IA pode guardar o que leu ou transcreveu. Não é possível apagar por aqui; peça a cada um.
  - Meta and Twilio keep their own copies of messages and files, and the AI provider may keep what it read or transcribed. They cannot be erased from here; ask each of them.
stays_copies:
  - También quedan el chat en los teléfonos, los avisos que ya recibiste, tus hojas de cálculo y tus copias de seguridad.
  - Também ficam a conversa nos celulares, os avisos que você já recebeu, suas planilhas e seus backups.
  - The chat on phones, alerts that you already got, your spreadsheets and your backups remain too.
stays_return:
  - Si vuelve a escribir, empezará como un contacto nuevo.
  - Se a pessoa escrever de novo, começa como um contato novo.
  - If they write again, they start as a new contact.
stays_opt_out:
  - También se olvida que pidió no recibir mensajes.
  - O pedido de não receber mensagens também é esquecido.
  - Their request for no more messages is forgotten too.
sure: [Entiendo que no se puede deshacer, Entendo que não dá para desfazer, I understand that this cannot be undone]
tick_first: [Marca la casilla para confirmar., Marque a caixa para confirmar., Tick the box to confirm.]
keep: [Conservarlos, Manter, Keep it]
erased: [Sus datos se borraron., Os dados foram apagados., Their data has been erased.]
