month: [Mes, Mês, Month]
earlier: [Mes anterior, Mês anterior, Previous month]
later: [Mes siguiente, Mês seguinte, Next month]
download: [Bajar Excel, Baixar Excel, Workbook]
empty: [Nada que contar este mes, Nada para contar neste mês, Nothing to count this month]
empty_text:
  - Las cifras aparecen cuando tus clientes escriben y reservan.
  - Os números aparecem quando seus clientes escrevem e reservam.
  - The figures appear as your customers write and book.
footnote:
  - Una conversación es todo lo que un cliente escribe en siete días, y cuenta el día en que empezó.
  - Uma conversa é tudo o que um cliente escreve em sete dias, e conta no dia em que começou.
  - A conversation is all that one customer writes in seven days, and counts on the day it began.
chart:
  - "{title}, día por día. Los números están a continuación."
  - "{title}, dia a dia. Os números vêm a seguir."
  - "{title}, day by day. The numbers follow."
numbers: [Ver los números, Ver os números, See the numbers]
of: ["{part} de {whole}", "{part} de {whole}", "{part} of {whole}"]
under: ["Menos de {time}", "Menos de {time}", "Under {time}"]
over: ["Más de {time}", "Mais de {time}", "Over {time}"]
on_average: [en promedio, em média, on average]
in_all: [en total, no total, in all]
for_bookings: ["{total} para {count} reservas", "{total} para {count} reservas", "{total} for {count} bookings"]
for_bookings_one: ["{total} para una reserva", "{total} para uma reserva", "{total} for one booking"]

conversations: [Conversaciones, Conversas, Conversations]
unaided: [Sin el equipo, Sem a equipe, Without staff]
inquiries: [Consultas, Consultas, Inquiries]
converted: [Reservaron, Reservaram, Booked]
bookings: [Reservas por WhatsApp, Reservas pelo WhatsApp, Bookings on WhatsApp]
begun: [Reservas pasadas, Reservas passadas, Past bookings]
marked: [Con asistencia marcada, Com presença marcada, Attendance marked]
no_shows: [No vinieron, Faltaram, Did not come]
refilled: [Lugares recuperados, Vagas recuperadas, Seats refilled]
billed: [Mensajes cobrados, Mensagens cobradas, Billed messages]
usd: [Costo de IA (US$), Custo de IA (US$), AI cost (US$)]

conversion: [Consultas que terminan en reserva, Consultas que viram reserva, Inquiries that book]
conversion_is:
  - De quienes preguntaron por un servicio o una hora, cuántos reservaron.
  - De quem perguntou por um serviço ou horário, quantos reservaram.
  - Of those who asked about a service or a time, how many booked.
conversion_none: [Nadie preguntó por un servicio., Ninguém perguntou por um serviço., Nobody asked about a service.]
unaided_share: [Atendido sin el equipo, Atendido sem a equipe, Handled without staff]
unaided_share_is:
  - Conversaciones en las que no hizo falta una persona.
  - Conversas em que não foi preciso uma pessoa.
  - Conversations that never needed a person.
unaided_share_none: [No empezó ninguna conversación., Nenhuma conversa começou., No conversation began.]
no_show_share: [Inasistencias, Faltas, No-shows]
no_show_share_is:
  - De las reservas pasadas, cuántas se marcaron como «No vino».
  - Das reservas passadas, quantas foram marcadas como falta.
  - Of the past bookings, how many were marked as a no-show.
no_show_share_none:
  - Marca en la agenda quién vino y lo verás aquí.
  - Marque na agenda quem veio para ver aqui.
  - Mark who came in the agenda to see this.
seats_refilled: [Lugares recuperados, Vagas recuperadas, Seats refilled]
seats_refilled_is:
  - Lugares liberados que tomó alguien de la lista de espera.
  - Vagas liberadas que alguém da lista de espera ocupou.
  - Freed seats that someone on the waitlist took.
seats_refilled_none: [Nadie entró por la lista de espera., Ninguém entrou pela lista de espera., Nobody came from the waitlist.]
bot_reply_seconds: [Tiempo de respuesta del asistente, Tempo de resposta do assistente, Assistant's reply time]
bot_reply_seconds_is:
  - Desde el último mensaje del cliente hasta tener lista la respuesta.
  - Da última mensagem do cliente até a resposta ficar pronta.
  - From the customer's last message until the reply is ready.
bot_reply_seconds_none: [El asistente no respondió mensajes., O assistente não respondeu mensagens., The assistant sent no replies.]
staff_reply_seconds: [Tiempo de respuesta del equipo, Tempo de resposta da equipe, Staff's reply time]
staff_reply_seconds_is:
  - Desde que un chat espera a una persona hasta que responde, noches incluidas.
  - De quando a conversa espera uma pessoa até a resposta, incluindo as noites.
  - From when a chat needs a person until one replies, nights included.
staff_reply_seconds_none: [El equipo no respondió chats en espera., A equipe não respondeu conversas em espera., Staff answered no waiting chat.]
billed_per_booking: [Mensajes cobrados por reserva, Mensagens cobradas por reserva, Billed messages per booking]
billed_per_booking_is:
  - Mensajes enviados que cobra tu proveedor, por cada reserva hecha por WhatsApp.
  - Mensagens enviadas que seu provedor cobra, por reserva feita pelo WhatsApp.
  - Sent messages that your provider charges for, per booking made on WhatsApp.
billed_per_booking_none: [Tu proveedor no informó cobros., Seu provedor não informou cobranças., Your provider reported no charges.]
usd_per_booking: [Costo de IA por reserva, Custo de IA por reserva, AI cost per booking]
usd_per_booking_is:
  - Gasto estimado en el modelo de IA, por cada reserva hecha por WhatsApp.
  - Gasto estimado com o modelo de IA, por reserva feita pelo WhatsApp.
  - Estimated spending on the AI model, per booking made on WhatsApp.
usd_per_booking_none: [No se registró gasto en IA., Nenhum gasto com IA foi registrado., No AI spending was recorded.]
handoffs: [Por qué pasó a una persona, Por que passou para uma pessoa, Why a person was needed]
handoffs_is:
  - Cada vez que el asistente le pasó un chat al equipo.
  - Cada vez que o assistente passou uma conversa para a equipe.
  - Each time that the assistant passed a chat to staff.
handoffs_none: [El asistente no pasó ningún chat., O assistente não passou nenhuma conversa., The assistant passed on no chat.]

reason_human: [Pidió una persona, Pediu uma pessoa, Asked for a person]
reason_complaint: [Queja, Reclamação, Complaint]
reason_emergency: [Emergencia, Emergência, Emergency]
reason_media: [Envió un archivo, Enviou um arquivo, Sent a file]
reason_misunderstood: [No se le entendió, Não foi entendido, Not understood]
reason_error: [Falla técnica, Falha técnica, Technical fault]
reason_guard: [Sin respuesta confiable, Sem resposta confiável, No reliable answer]
reason_loop: [Sin respuesta confiable, Sem resposta confiável, No reliable answer]
reason_unanswered: [Pregunta sin respuesta, Pergunta sem resposta, Unanswered question]
reason_cutoff: [Cambio de última hora, Mudança de última hora, Last-minute change]
reason_calendar: [Calendario sin conexión, Calendário sem conexão, Calendar unavailable]
reason_agent: [Solicitud especial, Pedido especial, Special request]
reason_arrived: [Ya llegó, Já chegou, Has arrived]
reason_wrong_number: [Número equivocado, Número errado, Wrong number]
reason_late: [Llega tarde, Vai se atrasar, Running late]
reason_other: [Otro motivo, Outro motivo, Another reason]

summary: [Resumen, Resumo, Summary]
by_day: [Por día, Por dia, By day]
handoffs_sheet: [Pases al equipo, Repasses à equipe, Hand-offs]
bookings_sheet: [Reservas, Reservas, Bookings]
figure: [Indicador, Indicador, Figure]
value: [Valor, Valor, Value]
meaning: [Qué mide, O que mede, What it measures]
day: [Día, Dia, Day]
reason: [Motivo, Motivo, Reason]
times: [Veces, Vezes, Times]
booking_columns:
  - "Inicio, Servicio, Con, Nombre, Teléfono, Para, Personas, Estado, Origen"
  - "Início, Serviço, Com, Nome, Telefone, Para, Pessoas, Situação, Origem"
  - "Start, Service, With, Name, Phone, For, People, State, Source"
