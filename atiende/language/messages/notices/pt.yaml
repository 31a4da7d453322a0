# Messages that the desk sends first. Each `template` is also submitted to WhatsApp for approval,
# so a change here needs a new TEMPLATE_VERSION. A placeholder may not open or close one.

template:
  reminder: "Lembrete do seu agendamento em {business}: {service}, {when}. Você confirma a presença?"
  freed: "Abriu a vaga que você esperava em {business}: {service}, {when}. Ela fica guardada por enquanto (limite: {until}). Você quer?"
  absence: "Sentimos muito: não vamos conseguir atender seu agendamento em {business}: {service}, {when}. Vamos buscar uma alternativa?"
  back_on: "Boa notícia: vamos conseguir atender seu agendamento em {business}: {service}, {when}. Você confirma a presença?"
  moved: "Precisamos alterar seu agendamento em {business}. Agora é: {service}, {when}. Fica bom para você?"
  cancelled: "Sentimos muito: precisamos cancelar seu agendamento em {business}: {service}, {when}. Vamos buscar outro horário?"
  no_show: "Sentimos sua falta no agendamento em {business}: {service}, {when}. Quer remarcar para outro dia?"
  reopen: "Olá, aqui é de {business}, sobre o seu atendimento pendente. Responda a esta mensagem para continuar."

notice_button:
  attend: "Confirmo"
  move: "Remarcar"
  cancel: "Cancelar"
  take: "Sim, eu quero"
  pass: "Não precisa"
  times: "Ver horários"
  reply: "Continuar"
  waitlist: "Lista de espera"

notice:
  absence: "Sentimos muito: não vamos conseguir atender seu agendamento de *{service}* ({when})."
  no_show: "Sentimos sua falta no agendamento de *{service}* ({when})."
  follow_up: "Olá! Você ainda quer agendar *{service}*? Se quiser, vejo de novo os horários."
  attending: "Presença confirmada! Esperamos você:\n\n{booking}"
  displaced: "Lembre que não vamos conseguir atender seu agendamento de *{service}* ({when})."
  times_or_cancel: "Vamos buscar outro horário ou você prefere cancelar?"
  over: "Seu agendamento de *{service}* ({when}) já passou. Quer marcar outro?"
  cutoff: "Como falta pouco para o seu horário, essa mudança depende da equipe. Por enquanto ele continua igual."
  calendar: "Não consigo consultar a agenda agora, então ainda não agendei nem alterei nada."

waitlist:
  hint: "Também posso colocar você na lista de espera."
  ask_day: "Para que dia você quer entrar na lista de espera?"
  joined: "Pronto, você está na lista de espera de *{service}* para {when}. Ainda não é um agendamento: aviso se abrir uma vaga."
  declined: "Tudo bem, vou liberar essa vaga."
  left: "Pronto, tirei você da lista de espera de:\n{entries}"
  yours: "Você está na lista de espera de:\n{entries}"
  none: "Você não está em nenhuma lista de espera."
  not_that: "Não encontrei você nessa lista de espera."
  booking_stands: "Seu agendamento atual continua igual."
  opted_out: "Para avisar, preciso poder escrever para você. Responda VOLTAR e peça de novo."
