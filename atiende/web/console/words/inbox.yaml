someone: [Sin nombre, Sem nome, No name]
search: ["Nombre, teléfono o mensaje", "Nome, telefone ou mensagem", "Name, phone or message"]
all: [Todos los chats, Todas as conversas, All conversations]
people: [Personas, Pessoas, People]
more_people: [Ver más en Contactos, Ver mais em Contatos, See more in Contacts]
messages: [Mensajes, Mensagens, Messages]
group_waiting: [Esperan a una persona, Esperando uma pessoa, Waiting for a person]
group_flagged: [Para revisar, Para conferir, Worth a look]
group_recent: [Recientes, Recentes, Recent]
empty: [Aún no hay chats, Ainda não há conversas, No conversations yet]
empty_text:
  - Cuando alguien escriba a tu WhatsApp, aparecerá aquí al instante.
  - Quando alguém escrever para o seu WhatsApp, vai aparecer aqui na hora.
  - When someone writes to your WhatsApp, they will appear here at once.
nothing_found: [Sin resultados, Nada encontrado, Nothing found]
nothing_found_text:
  - Prueba con menos palabras o con una parte del teléfono.
  - Tente com menos palavras ou com uma parte do telefone.
  - Try fewer words, or part of the phone number.
choose: [Elige un chat, Escolha uma conversa, Choose a conversation]
choose_text:
  - Quienes esperan a una persona siempre aparecen primero.
  - Quem espera por uma pessoa sempre aparece primeiro.
  - Those who are waiting for a person always come first.

pause_all: [Pausar asistente, Pausar assistente, Pause assistant]
pause_all_sure:
  - ¿Pausar el asistente para todos? No responderá ni enviará recordatorios hasta que lo reanudes.
  - Pausar o assistente para todos? Ele não vai responder nem enviar lembretes até você retomar.
  - Pause the assistant for everyone? It will not reply or send reminders until you resume it.
all_paused: [El asistente está en pausa, O assistente está pausado, The assistant is paused]
all_paused_text:
  - Los mensajes llegan aquí y los recordatorios esperan. Solo atiende emergencias y bajas.
  - As mensagens chegam aqui e os lembretes esperam. Ele só atende emergências e descadastros.
  - Messages arrive here and reminders wait. It handles only emergencies and opt-outs.
resume: [Reanudar, Retomar, Resume]
resumed: [El asistente vuelve a responder., O assistente voltou a responder., The assistant is replying again.]
pause_one: [Pausar para esta persona, Pausar para esta pessoa, Pause for this person]
paused: [En pausa, Pausado, Paused]
paused_text:
  - No le responderá ni le enviará recordatorios hasta que lo reanudes.
  - Ele não vai responder nem enviar lembretes a esta pessoa até você retomar.
  - It will not reply to them or remind them until you resume it.
returns:
  - "Si nadie escribe, retoma este chat el {when}."
  - "Se ninguém escrever, ele retoma esta conversa em {when}."
  - "If nobody writes, it takes this conversation back on {when}."

review: [Revisar, Conferir, Review]
tell_owner: [Avisa a quien administra el negocio., Avise quem administra o negócio., Let the owner know.]
alert_channel:
  - Los mensajes de WhatsApp no están saliendo; se seguirá intentando.
  - As mensagens do WhatsApp não estão saindo; vamos continuar tentando.
  - WhatsApp messages are not going out; we keep trying.
alert_model:
  - La IA no está disponible; el asistente sigue con lo básico.
  - A IA está indisponível; o assistente continua com o básico.
  - The AI is unavailable; the assistant carries on with the basics.
alert_transcription: [No se pueden transcribir las notas de voz., Não é possível transcrever os áudios., Voice notes cannot be transcribed.]
alert_calendar: [Hay un problema con el calendario., Há um problema com o calendário., There is a problem with the calendar.]
alert_crm: [Los contactos no se están guardando en tu CRM., Os contatos não estão sendo salvos no seu CRM., Contacts are not being saved to your CRM.]
alert_media: [Algunos archivos de clientes no se pudieron descargar., Alguns arquivos de clientes não puderam ser baixados., Some customers' files could not be fetched.]
alert_alert: [Los avisos al negocio no están llegando., Os avisos ao negócio não estão chegando., Alerts to the owner are not getting through.]
alert_other: [Hay algo que revisar en los ajustes., Há algo para conferir nos ajustes., Something in the set-up needs a look.]

reason_human: [Pide hablar con alguien, Quer falar com alguém, Asks for a person]
reason_complaint: [Tiene una queja, Tem uma reclamação, Has a complaint]
reason_emergency: [Posible emergencia, Possível emergência, Possible emergency]
reason_media: [Envió un archivo, Enviou um arquivo, Sent a file]
reason_misunderstood: [El asistente no entendió, O assistente não entendeu, The assistant did not understand]
reason_unanswered: [Pregunta sin respuesta, Pergunta sem resposta, Unanswered question]
reason_guard: [Pregunta sin respuesta, Pergunta sem resposta, Unanswered question]
reason_loop: [Pregunta sin respuesta, Pergunta sem resposta, Unanswered question]
reason_cutoff: [Cambio de última hora, Mudança de última hora, Last-minute change]
reason_calendar: [Reserva por confirmar, Reserva a confirmar, Booking to confirm]
reason_arrived: [Ya llegó, Já chegou, Has arrived]
reason_wrong_number: [Número equivocado, Número errado, Wrong number]
reason_late: [Llegará tarde, Vai se atrasar, Running late]
reason_unread: [Espera tu respuesta, Espera sua resposta, Awaits your reply]
reason_paused: [Escribió durante la pausa, Escreveu durante a pausa, Wrote during the pause]
reason_delayed: [Un mensaje está demorado, Uma mensagem está atrasada, A message is delayed]
reason_undelivered: [Un mensaje no llegó, Uma mensagem não chegou, A message did not arrive]
reason_window_closed: [Un mensaje no se envió, Uma mensagem não foi enviada, A message was not sent]
reason_unconfirmed: [Entrega sin confirmar, Entrega não confirmada, Delivery not confirmed]
reason_untold: [No sabe del cambio en su reserva, Não sabe da mudança na reserva, Not told of a booking change]
reason_restored: [Revisar tras restaurar una copia, Conferir após restaurar um backup, Check after a restore]
reason_calendar_conflict: [Cambio del calendario rechazado, Mudança no calendário recusada, Calendar change refused]
reason_error: [Falla técnica, Falha técnica, Technical fault]
reason_agent: [Solicitud especial, Pedido especial, Special request]
reason_other: [Necesita a alguien, Precisa de alguém, Needs someone]
send_trouble: ["Esto es lo que se sabe del envío:", "O que se sabe sobre o envio:", "This is what is known of the attempt:"]

with_team: [Con el equipo, Com a equipe, With the team]
state_bot: [Responde el asistente, O assistente responde, The assistant replies]
state_waiting: [Espera a una persona, Espera uma pessoa, Waiting for a person]
state_staff: [Responde el equipo, A equipe responde, The team replies]
state_paused: [Asistente en pausa, Assistente pausado, Assistant paused]
take_over: [Atender yo, Assumir, Take over]
hand_back: [Pasar al asistente, Passar ao assistente, Hand back]
done: [Resuelto, Resolvido, Resolved]

by_bot: [Asistente, Assistente, Assistant]
by_staff: [Equipo, Equipe, Team]
by_note: [Nota, Nota, Note]
private: [Nota privada, Nota privada, Private note]
older: [Mensajes anteriores, Mensagens anteriores, Older messages]
newer: [Siguientes, Seguintes, Newer]
latest: [Ir al final y responder, Ir ao fim e responder, Go to the end and reply]
no_messages: [Aún no hay mensajes, Ainda não há mensagens, No messages yet]
transcript: ["Transcripción:", "Transcrição:", "Transcript:"]
kind_audio: [Nota de voz, Áudio, Voice note]
kind_image: [Foto, Foto, Photo]
kind_video: [Video, Vídeo, Video]
kind_document: [Documento, Documento, Document]
kind_sticker: [Sticker, Figurinha, Sticker]
kind_location: [Ubicación, Localização, Location]
kind_contact: [Contacto, Contato, Contact]
kind_reaction: [Reacción, Reação, Reaction]
kind_revoked: [Mensaje eliminado, Mensagem apagada, Deleted message]
kind_renumbered: [Cambió de número, Mudou de número, Changed their number]
kind_restored:
  - Se restauró una copia de seguridad. Pueden faltar mensajes y reservas; confirma si espera algo.
  - Um backup foi restaurado. Podem faltar mensagens e reservas; confira se a pessoa espera algo.
  - A backup was restored. Messages and bookings may be missing; check whether they await anything.
kind_expired: [Mensajes antiguos eliminados, Mensagens antigas apagadas, Old messages deleted]
kind_other: [Mensaje que no se puede mostrar, Mensagem que não pode ser exibida, A message that cannot be shown]
file_coming: [descargando…, baixando…, fetching…]
file_too_large: [pesa más de 16 MB, tem mais de 16 MB, larger than 16 MB]
file_lost: [no se pudo descargar, não foi possível baixar, could not be fetched]
file_expired: [eliminado por antigüedad, apagado por ser antigo, deleted because of its age]
delivery_pending: [Enviando…, Enviando…, Sending…]
delivery_sending: [Enviando…, Enviando…, Sending…]
delivery_sent: [Enviado, Enviada, Sent]
delivery_delivered: [Entregado, Entregue, Delivered]
delivery_read: [Leído, Lida, Read]
delivery_unknown: [Sin confirmar, Não confirmada, Not confirmed]
delivery_failed: [No llegó, Não chegou, Not delivered]
delivery_withdrawn: [No se envió, Não enviada, Not sent]
delivery_window_closed: ["No se envió: pasaron 24 horas", "Não enviada: passaram 24 horas", "Not sent: 24 hours had passed"]

write: [Escribe un mensaje o una nota, Escreva uma mensagem ou nota, Write a message or a note]
send: [Enviar, Enviar, Send]
add_note: [Nota privada, Nota privada, Private note]
open_until: ["Puedes responder hasta el {when}", "Você pode responder até {when}", "You can reply until {when}"]
closed:
  - No ha escrito en las últimas 24 horas, así que WhatsApp solo permite enviarle un mensaje aprobado.
  - Esta pessoa não escreveu nas últimas 24 horas, então o WhatsApp só permite uma mensagem aprovada.
  - They have not written in the last 24 hours, so WhatsApp allows only an approved message.
no_phone_to_write:
  - Esta persona no tiene teléfono registrado, así que no se le puede escribir.
  - Esta pessoa não tem telefone cadastrado, então não dá para escrever para ela.
  - They have no phone on record, so they cannot be written to.
invite: [Invitar a responder, Convidar a responder, Invite them to reply]
invite_sure:
  - "¿Enviar este mensaje? WhatsApp puede cobrarlo.\n\n{text}"
  - "Enviar esta mensagem? O WhatsApp pode cobrar por ela.\n\n{text}"
  - "Send this message? WhatsApp may charge for it.\n\n{text}"
invited:
  - Ya le invitaste a responder. Podrás escribirle en cuanto lo haga.
  - O convite já foi enviado. Você poderá escrever assim que houver resposta.
  - They have been invited to reply. You can write as soon as they do.
write_something: [Escribe algo primero., Escreva algo primeiro., Write something first.]
too_long: [El mensaje es demasiado largo., A mensagem é longa demais., That message is too long.]
not_sent_stale:
  - "Aún no se envió: alguien del equipo ya respondió. Lee su respuesta y envía la tuya si hace falta."
  - "Ainda não foi enviada: alguém da equipe já respondeu. Leia a resposta e envie a sua se for preciso."
  - "Not sent yet: a colleague has already replied. Read their reply, then send yours if it is still needed."
not_sent_window_closed:
  - "No se envió: pasaron 24 horas desde su último mensaje. Puedes invitarle a responder."
  - "Não foi enviada: passaram 24 horas desde a última mensagem. Você pode enviar um convite para responder."
  - "Not sent: 24 hours have passed since their last message. You can invite them to reply."
not_sent_window_open:
  - Acaba de escribir, así que ya puedes responderle.
  - Esta pessoa acabou de escrever, então você já pode responder.
  - They have just written, so you can reply as usual.
not_sent_opted_out:
  - Pidió no recibir más mensajes. Podrás responderle si vuelve a escribir.
  - Esta pessoa pediu para não receber mais mensagens. Você poderá responder se ela escrever de novo.
  - They asked for no more messages. You can reply if they write again.
not_sent_channel:
  - "No se envió: la conexión de WhatsApp por la que escribió está apagada."
  - "Não foi enviada: a conexão do WhatsApp usada por esta pessoa está desligada."
  - "Not sent: the WhatsApp connection that they wrote through is off."

about: [Sobre esta persona, Sobre esta pessoa, About this person]
open_contact: [Ver contacto, Ver contato, Open contact]
summary: [Resumen, Resumo, Summary]
bookings: [Próximas reservas, Próximas reservas, Upcoming bookings]
no_bookings: [Ninguna por ahora., Nenhuma por enquanto., None for now.]
files: [Fotos y archivos, Fotos e arquivos, Photos and files]
