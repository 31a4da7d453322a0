views: [Vistas, Visualizações, Views]
day: [Día, Dia, Day]
week: [Semana, Semana, Week]
today: [Hoy, Hoje, Today]
to_today: [Ir a hoy, Ir para hoje, Go to today]
this_week: [Esta semana, Esta semana, This week]
earlier: [Anterior, Anterior, Earlier]
later: [Siguiente, Seguinte, Later]
date: [Fecha, Data, Date]
who: [Agenda de, Agenda de, Whose agenda]
everyone: [Todos, Todos, Everyone]
update: [Actualizar, Atualizar, Update]
all_day: [Todo el día, O dia todo, All day]
free: [Sin reservas, Sem reservas, No bookings]
"off": [No atiende este día, Não atende neste dia, Not working this day]
closed: [Cerrado, Fechado, Closed]
closed_text: [El negocio no abre este día., O negócio não abre neste dia., The business does not open on this day.]
busy: [Ocupado en su calendario, Ocupado no calendário, Busy on their calendar]
empty: [Nada agendado, Nada agendado, Nothing booked]
empty_text:
  - Las reservas que lleguen por WhatsApp aparecerán aquí al instante.
  - As reservas feitas pelo WhatsApp aparecem aqui na hora.
  - Bookings made on WhatsApp appear here straight away.
no_services: [Aún no hay nada que reservar, Ainda não há nada para reservar, There is nothing to book yet]
no_services_text:
  - Cuando haya un servicio en Ajustes, aquí verás sus reservas.
  - Quando houver um serviço em Ajustes, as reservas aparecem aqui.
  - Once there is a service in Set-up, its bookings appear here.
counts:
  - "Reservas por día; toca un número para verlas. Con *, hay tiempo bloqueado."
  - "Reservas por dia; toque em um número para vê-las. Com *, há horário bloqueado."
  - "Bookings per day; tap a number to see them. A * marks blocked time."
first_only: ["Se muestran las primeras {count}.", "Aparecem as primeiras {count}.", "The first {count} are shown."]

seats: ["{taken} de {seats} lugares", "{taken} de {seats} vagas", "{taken} of {seats} seats"]
waiting: ["{count} en espera", "{count} na espera", "{count} waiting"]
roster: [Inscritos, Inscritos, Roster]
empty_roster: [Nadie se ha inscrito aún, Ninguém se inscreveu ainda, Nobody has signed up yet]
waitlist: [Lista de espera, Lista de espera, Waitlist]
held_until: ["lugar guardado hasta: {time}", "vaga guardada até: {time}", "place held until {time}"]
add_someone: [Inscribir a alguien, Inscrever alguém, Add someone]
class_off: [Clase suspendida, Aula suspensa, Class called off]

booking: [Reserva, Reserva, Booking]
open_booking: [Ver la reserva, Ver a reserva, Open the booking]
chat_with: ["Chat con {name}", "Conversa com {name}", "Chat with {name}"]
nameless: [Sin nombre, Sem nome, No name]
for: ["Para {name}", "Para {name}", "For {name}"]
no_phone: ["Sin teléfono: no recibe avisos", "Sem telefone: não recebe avisos", "No phone, so gets no messages"]
opted_out: [Pidió no recibir mensajes, Pediu para não receber mensagens, Asked for no messages]
by_customer: [Reservó por WhatsApp, Reservou pelo WhatsApp, Booked on WhatsApp]
by_waitlist: [Entró por la lista de espera, Entrou pela lista de espera, Came from the waitlist]
by_staff: [Anotada por el equipo, Anotada pela equipe, Entered by staff]
confirmed: [Confirmó, Confirmou, Confirmed]
cancelled: [Cancelada, Cancelada, Cancelled]
displaced: [Por reubicar, A remarcar, Needs a new time]
displaced_text: [Esta hora quedó bloqueada., Este horário foi bloqueado., This time has been blocked.]
attendance: [Asistencia, Presença, Attendance]
attended: [Asistió, Compareceu, Attended]
no_show: [No vino, Faltou, No-show]
no_show_text:
  - Si no vino, a los 15 minutos se le ofrece otra hora. Toca de nuevo para quitar la marca.
  - Se faltou, em 15 minutos oferecemos outro horário. Toque de novo para desmarcar.
  - After a no-show, they are offered a new time in 15 minutes. Tap again to clear a mark.
unconfirmed: [Sin confirmar, Sem confirmar, Not confirmed]
unconfirmed_text:
  - Reservas de hoy, mañana y pasado mañana cuyo cliente aún no ha dicho que vendrá.
  - Reservas de hoje, amanhã e depois de amanhã cujo cliente ainda não disse que vem.
  - Bookings today and in the next two days whose customer has not yet said that they will come.
all_confirmed: [No falta nadie por confirmar, Não falta ninguém confirmar, Nobody is left to confirm]

book: [Reservar, Reservar, Book]
new: [Nueva reserva, Nova reserva, New booking]
service: [Servicio, Serviço, Service]
with: [Con, Com, With]
anyone: [Cualquiera, Qualquer um, Anyone free]
people: [Personas, Pessoas, People]
free_on: ["Horas libres: {day}", "Horários livres: {day}", "Free on {day}"]
no_times: [No quedan horas libres. Prueba otro día., Não há horários livres. Tente outro dia., No times are free. Try another day.]
no_seats:
  - Ese día no hay clase, o no quedan lugares suficientes.
  - Nesse dia não há aula, ou não restam vagas suficientes.
  - The class does not run that day, or has too few seats left.
other_time: [O escribe otra hora, Ou digite outro horário, Or type another time]
name: [Nombre, Nome, Name]
phone: [Teléfono (opcional), Telefone (opcional), Phone (optional)]
phone_hint:
  - Para sus recordatorios. Si ya es cliente, la reserva va a su ficha.
  - Para os lembretes. Se já for cliente, a reserva vai para o cadastro.
  - For reminders. If the number is known, the booking goes to that contact.
save_booking: [Guardar reserva, Salvar reserva, Save booking]
entered: [Reserva guardada., Reserva salva., Booking saved.]
move: [Cambiar la hora, Remarcar, Move]
move_yes: [Mover la reserva, Remarcar a reserva, Move the booking]
moved: [Reserva movida., Reserva remarcada., Booking moved.]
tell: [Avisarle por WhatsApp, Avisar pelo WhatsApp, Tell them on WhatsApp]
cancel: [Cancelar reserva, Cancelar reserva, Cancel booking]
cancel_sure:
  - Su lugar quedará libre para otra persona.
  - A vaga fica livre para outra pessoa.
  - Their place will be free for someone else.
cancel_yes: ["Sí, cancelarla", "Sim, cancelar", "Yes, cancel it"]
cancel_done: [Reserva cancelada., Reserva cancelada., Booking cancelled.]

block: [Bloquear, Bloquear, Block]
block_title: [Bloquear tiempo, Bloquear horário, Block time]
block_class: [Suspender esta clase, Suspender esta aula, Call off this class]
block_and_tell: [Bloquear y avisarles, Bloquear e avisar, Block and tell them]
block_done: [Bloqueado., Bloqueado., Blocked.]
blocked: [Tiempo bloqueado, Horário bloqueado, Blocked time]
see_block: [Ver el bloqueo, Ver o bloqueio, See the block]
who_is_away: ["¿Quién no estará?", "Quem não vai estar?", "Who is away?"]
whole_business: [Todo el negocio, Todo o negócio, The whole business]
last_day: [Último día, Último dia, Last day]
since: [Desde las, Das, From]
until: [Hasta las, Até as, Until]
block_hint:
  - Con solo la fecha, se bloquea ese día entero.
  - Só com a data, o dia inteiro fica bloqueado.
  - With only a date, that whole day is blocked.
only_a_class: ["O solo una clase:", "Ou só uma aula:", "Or just one class:"]
affected:
  - "Afecta a {count} reservas. A cada persona se le ofrecerá una alternativa por WhatsApp."
  - "Afeta {count} reservas. Cada pessoa vai receber uma alternativa pelo WhatsApp."
  - "{count} bookings are affected. Each person will be offered an alternative on WhatsApp."
affected_one:
  - Afecta a una reserva. Se le ofrecerá una alternativa por WhatsApp.
  - Afeta uma reserva. A pessoa vai receber uma alternativa pelo WhatsApp.
  - One booking is affected. They will be offered an alternative on WhatsApp.
nobody_affected: [No afecta a ninguna reserva., Não afeta nenhuma reserva., No booking is affected.]
note: [Nota (opcional), Nota (opcional), Note (optional)]
note_hint: [Solo la ve tu equipo., Só a sua equipe vê., Only your team sees it.]
unanswered: [Aún sin respuesta, Ainda sem resposta, Not answered yet]
unanswered_text:
  - Su reserva sigue en pie hasta que elijan otra hora o cancelen. También puedes moverla tú.
  - A reserva continua valendo até escolherem outro horário ou cancelarem. Você também pode remarcar.
  - Each booking stands until they choose another time or cancel. You can also move it yourself.
all_answered: [Nadie está pendiente, Ninguém está pendente, Nobody is left waiting]
all_answered_text:
  - No queda ninguna reserva por reubicar.
  - Não resta nenhuma reserva para remarcar.
  - No booking still needs a new time.
undo: [Deshacer bloqueo, Desfazer bloqueio, Undo block]
undo_sure:
  - "¿Liberar este tiempo? Quien ya cambió o canceló queda como está. A los demás se les avisa que su reserva sigue en pie."
  - "Liberar este horário? Quem já remarcou ou cancelou fica como está. Os demais são avisados de que a reserva continua valendo."
  - "Free this time? Those who moved or cancelled stay as they are. The rest are told that their booking stands."
undone: [Bloqueo deshecho., Bloqueio desfeito., Block undone.]

pick_a_time: [Elige una hora., Escolha um horário., Choose a time.]
name_or_phone: [Escribe un nombre o un teléfono., Digite um nome ou um telefone., Enter a name or a phone number.]
bad_phone:
  - Ese teléfono no parece válido. Revísalo, o déjalo en blanco.
  - Esse telefone não parece válido. Confira, ou deixe em branco.
  - That phone number does not look right. Check it, or leave it empty.
refused_gone: [Esa reserva ya se canceló o ya pasó., Essa reserva já foi cancelada ou já passou., That booking is cancelled or over.]
refused_not_yet: [Esa reserva aún no empieza., Essa reserva ainda não começou., That booking has not begun yet.]
refused_unreadable:
  - No se puede leer el calendario, así que no sabemos si esa hora está libre. Inténtalo en un momento.
  - Não foi possível ler o calendário para saber se o horário está livre. Tente daqui a pouco.
  - The calendar cannot be read, so that time may not be free. Try again in a moment.
refused_closed: [El negocio no abre ese día., O negócio não abre nesse dia., The business is closed that day.]
refused_hours: [Eso no cabe en el horario de atención., Isso não cabe no horário de atendimento., That does not fit within the opening hours.]
refused_no_session: [No hay clase a esa hora., Não há aula nesse horário., The class does not run at that time.]
refused_not_offered: [Ese servicio ya no se ofrece así., Esse serviço não é mais oferecido assim., That service is no longer offered that way.]
refused_not_working: [A esa hora no atiende. Elige otra., Não atende nesse horário. Escolha outro., They do not work at that time. Choose another.]
refused_taken: [Esa hora ya está ocupada. Elige otra., Esse horário já está ocupado. Escolha outro., That time is taken. Choose another.]
refused_full: [No quedan lugares suficientes en esa clase., Não restam vagas suficientes nessa aula., That class has too few seats left.]
refused_party: [No hay lugar para tantas personas., Não há lugar para tantas pessoas., There is no room for that many people.]
refused_span:
  - El final debe ser después del inicio, y a menos de un año.
  - O fim deve ser depois do início, e em menos de um ano.
  - It must end after it starts, and within a year.
