lead:
  - Escribe como un cliente. No toca ninguna reserva real.
  - Escreva como um cliente. Sua agenda real não muda.
  - Write as a customer. No real booking is touched.
demo_lead:
  - Escribe como un cliente y mira qué pasa en la recepción.
  - Escreva como um cliente e veja o que acontece na recepção.
  - Write as a customer, and watch the front desk at work.
chat: [Chat, Conversa, Chat]
behind_tab: [Reloj y detalles, Relógio e detalhes, Clock and details]
phone: [El teléfono del cliente, O celular do cliente, The customer's phone]
online: [en línea, online, online]
typing: [escribiendo…, digitando…, typing…]
restart: [Reiniciar, Recomeçar, Start over]
staff: [Una persona del equipo, Alguém da equipe, Someone on the team]
message: [Mensaje, Mensagem, Message]
send: [Enviar, Enviar, Send]
you_are: [Escribes como, Você escreve como, Writing as]
empty: [Ahora eres el cliente, Agora você é o cliente, You are the customer]
empty_text:
  - Escribe en español, portugués o inglés, o toca una sugerencia.
  - Escreva em português, espanhol ou inglês, ou toque em uma sugestão.
  - Write in English, Spanish or Portuguese, or tap a suggestion.
demo_with_staff:
  - El asistente guarda silencio mientras atiende una persona. Responde tú desde Chats.
  - O assistente fica em silêncio enquanto uma pessoa atende. Responda em Conversas.
  - The assistant keeps quiet while a person has the chat. Reply from the Inbox.
with_staff:
  - Aquí seguiría alguien de tu equipo. Reinicia, o escribe como otro cliente.
  - Aqui alguém da sua equipe assumiria. Recomece, ou escreva como outro cliente.
  - Your team would take it from here. Start over, or write as another customer.
busy:
  - Hay muchas personas usando el simulador. Inténtalo en un momento.
  - Há muitas pessoas usando o simulador. Tente de novo em instantes.
  - Too many people are using the simulator. Try again in a moment.

try_book:
  - Quiero reservar {service} la próxima semana
  - Quero agendar {service} na semana que vem
  - I'd like to book {service} next week
try_party:
  - Quiero reservar {service} para 2 personas la próxima semana
  - Quero reservar {service} para 2 pessoas na semana que vem
  - I'd like to book {service} for 2 people next week
try_price: ["¿Qué precio tiene «{service}»?", "Quanto custa {service}?", "How much is {service}?"]
try_hours: ["¿Qué horario tienen?", "Qual é o horário de vocês?", "What are your opening hours?"]
try_address: ["¿Dónde están ubicados?", "Onde vocês ficam?", "Where are you?"]
try_person: [Quiero hablar con una persona, Quero falar com uma pessoa, "Can I talk to a person?"]

clock: [Reloj de prueba, Relógio de teste, Pretend clock]
hour: [+1 hora, +1 hora, +1 hour]
day: [+1 día, +1 dia, +1 day]
reminder: [Al próximo recordatorio, Até o próximo lembrete, To the next reminder]
no_reminder:
  - Este cliente no tiene recordatorios pendientes. Reserva algo para dentro de unos días.
  - Este cliente não tem lembretes pendentes. Agende algo para daqui a alguns dias.
  - No reminder is coming for this customer. Book something a few days ahead first.
console: ["Lo que ve tu equipo, en vivo", "O que sua equipe vê, ao vivo", "What your team sees, live"]
open: [Abrir en otra pestaña, Abrir em outra aba, Open in a new tab]

behind: [Detrás de cada respuesta, Por trás de cada resposta, Behind each reply]
behind_text:
  - Aquí verás qué se entendió, qué agentes trabajaron, cuánto tardó y cuánto costó.
  - Aqui você verá o que foi entendido, quais agentes trabalharam, o tempo e o custo.
  - See what was understood, which agents worked on it, how long it took and what it cost.
has_model:
  - Lo que el asistente no entiende por sí solo va al modelo de IA, y esas llamadas sí se cobran.
  - O que o assistente não entende sozinho vai para o modelo de IA, e essas chamadas são cobradas.
  - What the assistant cannot work out alone goes to the AI model, and those calls are billed.
no_model:
  - No hay un modelo de IA conectado, así que el asistente lo hace todo por sí solo, sin costo.
  - Não há um modelo de IA conectado, então o assistente faz tudo sozinho, sem custo.
  - No AI model is connected, so the assistant does it all alone, at no cost.
said: ["«{text}»", "“{text}”", "“{text}”"]
first: [El asistente escribió primero, O assistente escreveu primeiro, The assistant wrote first]
due: [Tocaba enviar un aviso, Era hora de enviar um aviso, A notice was due]
understood: [Qué entendió, O que entendeu, Understood]
by_local: [Sin usar IA, Sem usar IA, Without AI]
by_guess: ["Sin usar IA, con dudas", "Sem usar IA, com dúvidas", "Without AI, and not sure"]
by_model: [Por el modelo de IA, Pelo modelo de IA, By the AI model]
by_tap: [Por el botón que tocó, Pelo botão tocado, From the button that was tapped]
by_clock: [Lo activó el reloj, Disparado pelo relógio, Set off by the clock]
steps: [Agentes y herramientas, Agentes e ferramentas, Agents and tools]
time_and_cost: [Tiempo y costo, Tempo e custo, Time and cost]
on_time: [Sin espera, Sem espera, Nobody waited]
free: [Sin costo de IA, Sem custo de IA, No AI cost]
cost: ["US$ {usd} · {count} llamadas", "US$ {usd} · {count} chamadas", "US${usd} · {count} calls"]
cost_one: ["US$ {usd} · 1 llamada", "US$ {usd} · 1 chamada", "US${usd} · 1 call"]

guard: [Revisor, Revisor, Guard]
guard_not_needed: [Nada que revisar, Nada a revisar, Nothing to check]
guard_passed: [Aprobó la respuesta, Aprovou a resposta, Passed the reply]
guard_repaired: [Pidió corregirla, Pediu uma correção, Had it rewritten]
guard_stopped: [Detuvo la respuesta, Barrou a resposta, Stopped the reply]
why_not_needed: [La IA no redactó nada, A IA não redigiu nada, No AI wrote this reply]
why_passed: [Coincide con tus datos, Confere com seus dados, It matches your information]
rule_price: [Un precio no coincidía, Um preço não conferia, A price did not match]
rule_discount: [Ofrecía un descuento, Oferecia um desconto, It offered a discount]
rule_promise: [Hacía una promesa, Fazia uma promessa, It made a promise]
rule_action: [Decía haber hecho algo, Dizia ter feito algo, It claimed to have done something]
rule_schedule: [Un horario no coincidía, Um horário não conferia, A day or time did not match]
rule_leak: [Revelaba algo privado, Revelava algo privado, It gave away something private]
rule_other: [No se apoyaba en tus datos, Não se baseava nos seus dados, Your information did not back it]

step_screen: [Filtro, Triagem, Screen]
step_interpreter: [Intérprete, Intérprete, Interpreter]
step_reception: [Recepción, Recepção, Reception]
step_scheduling: [Agenda, Agenda, Scheduling]
step_answers: [Respuestas, Respostas, Answers]
step_guard: [Revisor, Revisor, Guard]
step_search_catalog: [Buscar en el catálogo, Buscar no catálogo, Catalog search]
step_search_documents: [Buscar en documentos, Buscar nos documentos, Document search]
step_save_lead: [Guardar contacto, Salvar contato, Save the lead]
step_hand_off: [Llamar a una persona, Chamar uma pessoa, Call a person]

effect_Book: [Reservado, Agendado, Booked]
effect_Move: [Reserva movida, Remarcado, Moved]
effect_Cancel: [Cancelado, Cancelado, Cancelled]
effect_Attend: [Asistencia confirmada, Presença confirmada, Confirmed as coming]
effect_HandOff: [Pasó a una persona, Passou para uma pessoa, Passed to a person]
effect_Flag: [Equipo avisado, Equipe avisada, Team told]
effect_JoinWaitlist: [En lista de espera, Na lista de espera, On the waitlist]
effect_LeaveWaitlist: [Fuera de la lista de espera, Fora da lista de espera, Off the waitlist]
effect_SaveLead: [Interés anotado, Interesse anotado, Interest noted]
effect_SetOptOut: [Preferencia guardada, Preferência salva, Preference saved]
effect_Unanswered: [Pregunta anotada, Pergunta anotada, Question noted]
effect_Act: ["Acción simulada", "Ação simulada", "Action only simulated"]
effect_Offer: ["Acción simulada", "Ação simulada", "Action only simulated"]

intent_book: [Quiere reservar, Quer agendar, Wants to book]
intent_availability: [Pregunta por horarios libres, Pergunta por horários livres, Asks what is free]
intent_reschedule: [Quiere cambiar su reserva, Quer remarcar, Wants to move a booking]
intent_cancel: [Quiere cancelar, Quer cancelar, Wants to cancel]
intent_status: [Pregunta por su reserva, Pergunta pelo agendamento, Asks about their booking]
intent_attending: [Confirma que vendrá, Confirma que vem, Says they will come]
intent_waitlist: [Quiere la lista de espera, Quer a lista de espera, Wants the waitlist]
intent_arrived: [Ya llegó, Já chegou, Has arrived]
intent_wrong_number: [Número equivocado, Número errado, Wrong number]
intent_late: [Llegará tarde, Vai se atrasar, Is running late]
intent_inform: [Da un detalle, Informa um detalhe, Gives a detail]
intent_choose: [Elige una opción, Escolhe uma opção, Picks an option]
intent_yes: [Dice que sí, Diz que sim, Says yes]
intent_no: [Dice que no, Diz que não, Says no]
intent_more: [Pide otras opciones, Pede outras opções, Wants other options]
intent_drop: [Lo deja así, Deixa como está, Leaves it as it is]
intent_hesitate: [Lo está pensando, Ainda está pensando, Is thinking it over]
intent_question: [Hace una pregunta, Faz uma pergunta, Asks a question]
intent_lead: [Quiere comprar, Quer comprar, Wants to buy]
intent_greeting: [Saluda, Cumprimenta, Says hello]
intent_thanks: [Da las gracias, Agradece, Says thanks]
intent_human: [Pide una persona, Pede uma pessoa, Asks for a person]
intent_complaint: [Tiene una queja, Tem uma reclamação, Has a complaint]
intent_emergency: [Tiene una urgencia, Tem uma urgência, Has an emergency]
intent_opt_out: [No quiere más mensajes, Não quer mais mensagens, Wants no more messages]
intent_opt_in: [Quiere volver a recibir mensajes, Quer voltar a receber mensagens, Wants messages again]
intent_off_topic: [Pide algo ajeno al negocio, Pede algo fora do negócio, Asks for something unrelated]
intent_other: [No quedó claro, Não ficou claro, Not clear]
intent_desk_accept: [Acepta, Aceita, Accepts]
intent_desk_consider: [Elige una opción, Escolhe uma opção, Picks an option]
intent_desk_repeat: [No quedó claro, Não ficou claro, Not clear]
intent_desk_stale: [Tocó un botón antiguo, Tocou em um botão antigo, Tapped an old button]
