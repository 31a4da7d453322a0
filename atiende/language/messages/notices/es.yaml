# Messages that the desk sends first. Each `template` is also submitted to WhatsApp for approval,
# so a change here needs a new TEMPLATE_VERSION. A placeholder may not open or close one.

template:
  reminder: "Te recordamos tu reserva en {business}: {service}, el {when}. ¿Nos confirmas que vienes?"
  freed: "Se liberó el lugar que esperabas en {business}: {service}, el {when}. Te lo guardamos por ahora (límite: {until}). ¿Lo quieres?"
  absence: "Lo sentimos: no podremos atender tu reserva en {business}: {service}, el {when}. ¿Buscamos una alternativa?"
  back_on: "Buenas noticias: sí podremos atender tu reserva en {business}: {service}, el {when}. ¿Nos confirmas que vienes?"
  moved: "Tuvimos que cambiar tu reserva en {business}. Ahora es: {service}, el {when}. ¿Te viene bien?"
  cancelled: "Lo sentimos: tuvimos que cancelar tu reserva en {business}: {service}, el {when}. ¿Buscamos otro horario?"
  no_show: "No pudimos verte en tu reserva en {business}: {service}, el {when}. ¿Quieres cambiarla para otro día?"
  reopen: "Hola, te escribimos de {business} por tu consulta pendiente. Responde a este mensaje para continuar."

notice_button:
  attend: "Confirmo"
  move: "Cambiar"
  cancel: "Cancelar"
  take: "Sí, lo quiero"
  pass: "No, gracias"
  times: "Ver horarios"
  reply: "Continuar"
  waitlist: "Lista de espera"

notice:
  absence: "Lo sentimos: no podremos atender tu reserva de *{service}* del {when}."
  no_show: "No pudimos verte en tu reserva de *{service}* del {when}."
  follow_up: "¡Hola! ¿Todavía quieres reservar *{service}*? Si quieres, miro de nuevo qué horarios hay."
  attending: "¡Gracias por confirmar! Te esperamos:\n\n{booking}"
  displaced: "Ten en cuenta que no podremos atender tu reserva de *{service}* del {when}."
  times_or_cancel: "¿Buscamos otro horario o prefieres cancelarla?"
  over: "Tu reserva de *{service}* del {when} ya pasó. ¿Quieres hacer una nueva?"
  cutoff: "Como falta poco para tu reserva, ese cambio lo decide el equipo. Por ahora sigue igual."
  calendar: "Ahora mismo no puedo consultar la agenda, así que todavía no he reservado ni cambiado nada."

waitlist:
  hint: "También puedo anotarte en la lista de espera."
  ask_day: "¿Para qué día quieres que te anote en la lista de espera?"
  joined: "Listo, te anoté en la lista de espera de *{service}* para el {when}. Todavía no tienes reserva: te aviso si se libera un lugar."
  declined: "De acuerdo, libero ese lugar."
  left: "Listo, te saqué de la lista de espera de:\n{entries}"
  yours: "Estás en la lista de espera de:\n{entries}"
  none: "No estás en ninguna lista de espera."
  not_that: "No te encuentro en esa lista de espera."
  booking_stands: "Tu reserva actual sigue igual."
  opted_out: "Para avisarte necesito poder escribirte. Responde ALTA y pídemelo de nuevo."
